// The JavaScript that the chapters print, read out of their HTML and held to the library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, demos } from "../../www/pkg/collision-widgets.mjs";
import { CHAPTERS } from "../support/chapters.mjs";
import { browser, open, site, visit, www } from "./support.mjs";

const reader = await browser.newPage({ javaScriptEnabled: false });
/** Each chapter's listings, joined. */
const listings = [];
const figures = [];
for (const chapter of CHAPTERS.slice(0, 4)) {
  await reader.goto(new URL(chapter, www).href);
  listings.push((await reader.locator("pre > code").allTextContents()).join("\n"));
  figures.push(
    ...(await reader.locator("collision-widget").evaluateAll((all) =>
      all.map((figure) => ({
        id: figure.id,
        demo: figure.getAttribute("demo"),
        controls: figure.getAttribute("controls") ?? "stepper",
        steps: [...figure.querySelectorAll("[slot=code]")].flatMap((it) => it.dataset.step.split(" ")),
        code: [...figure.querySelectorAll("[slot=code]")].map((it) => it.textContent),
      })),
    )),
  );
}
await reader.close();
const source = listings.join("\n");
const names = [...source.matchAll(/^function (\w+)/gm)].map(([, name]) => name);
const printed = new Function(`"use strict"; ${source}; return { ${names} };`)();

function assertSame(actual, expected, keys, within = 1e-9) {
  for (const key of keys) {
    const off = Math.abs(actual[key] - expected[key]);
    assert.ok(off <= within, `${key} is ${actual[key]}, not ${expected[key]}`);
  }
}

/** A demo's snapshot after some frames. */
async function after(t, frames, demo, options) {
  const page = await open(t, "<canvas></canvas>");
  const run = ([frames, demo, options]) => {
    const widget = CollisionWidgets.mount(document.querySelector("canvas"), demo, options);
    widget.step(frames);
    return widget.snapshot();
  };
  return page.evaluate(run, [frames, demo, { ...options, paused: true }]);
}

for (const [index, id, choices] of [
  [0, "bounce-exercise", [undefined]],
  [1, "correction-exercise", [undefined]],
  [2, "collide-exercise", ["circles", "aabbs", "boxes", "polygons"]],
]) {
  test(`the listings up to chapter ${index + 1} pass its exercise, pasted as they are`, async (t) => {
    const page = await visit(t, new URL(CHAPTERS[index], www).href, { reducedMotion: "reduce" });
    const exercise = page.locator(`#${id}`);
    await exercise.scrollIntoViewIfNeeded();
    await page.evaluate(() => addEventListener("check", ({ detail }) => (window.result = detail)));
    for (const shapes of choices) {
      if (shapes) await exercise.evaluate(({ widget }, shapes) => widget.set("shapes", shapes), shapes);
      await exercise
        .locator("textarea")
        .first()
        .fill(listings.slice(0, index + 1).join("\n"));
      await page.evaluate(() => (window.result = undefined));
      await exercise.getByRole("button", { name: "Run the check" }).click();
      const result = await (await page.waitForFunction(() => window.result)).jsonValue();
      assert.equal(result.ok, true, `${shapes}: ${result.message}`);
    }
  });
}

test("no function is printed twice", () => {
  assert.deepEqual(names, [...new Set(names)]);
});

test("every step of every stepper shows lines that the chapters print", () => {
  const lines = (code) => code.split("\n").map((line) => line.trim());
  const withStepper = figures.filter(({ controls }) => controls.includes("stepper"));
  assert.ok(withStepper.some(({ steps }) => steps.length > 0));
  for (const { id, demo, steps, code } of withStepper) {
    assert.deepEqual(
      steps.toSorted(),
      demos()
        .find((it) => it.id === demo)
        .steps.toSorted(),
      id,
    );
    for (const line of code.flatMap(lines)) assert.ok(lines(source).includes(line), `${id}: ${line}`);
  }
});

test("Copy gives a listing's code, which is coloured", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, `${site.url}/impulse.html`, { permissions, reducedMotion: "reduce" });
  const listing = page.locator(".listing", { hasText: "function bounce(" });
  await listing.getByRole("button", { name: "Copy" }).click();
  await listing.locator(".copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(copied.startsWith(String(printed.bounce)), copied);
  const colours = await listing
    .locator("code span")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  assert.ok(new Set(colours).size >= 3);
});

test("stepBalls moves a crowd thrown at the left wall as ball-stack does", async (t) => {
  const bodies = [0, 1, 2, 3, 4].map((i) => ({
    shape: "circle",
    r: 14 + 2 * i,
    x: 18 + 27 * i,
    y: 70 + 9 * (i % 2),
    vx: -200 - 30 * i,
    vy: 0,
  }));
  const params = { bin: false, iterations: 3, restitution: 0.4 };
  const expected = await after(t, 20, "ball-stack", { scene: { bodies }, params });
  const balls = bodies.map((body) => ({ ...body, mass: 1 }));
  for (let frame = 0; frame < 20; frame++) printed.stepBalls(balls, 0.4, 3);
  balls.forEach((ball, i) => assertSame(ball, expected.bodies[i], ["x", "y", "vx", "vy"], 1e-6));
});

test("at 800 px/s the MTV sends a ball through a 4 px wall from about three starts in ten", () => {
  const wall = { shape: "box", w: 4, h: 100, x: 376, y: 0, angle: 0 };
  const goesThrough = (start, stride) => {
    for (let x = start; x < 600; x += stride) {
      const contact = printed.collide(wall, { shape: "circle", r: 7, x, y: 0 });
      if (contact) return contact.normal.x > 0;
    }
    assert.fail(`no overlap was found from ${start}`);
  };
  const starts = Array.from({ length: 128 }, (_, i) => 40.05 + i / 10);
  assert.equal(starts.filter((start) => goesThrough(start, 800 * 0.016)).length, 38);
  // Half of the wall's thickness plus the ball's width is safe.
  assert.ok(starts.every((start) => !goesThrough(start, 8.99)));
});

test("collide agrees with the library on polygons that are not boxes", () => {
  const polygon = (sides, x) =>
    Array.from({ length: sides }, (_, i) => 0.3 + (2 * Math.PI * i) / sides).map((angle) => [
      x + 50 * Math.cos(angle),
      x / 3 + 50 * Math.sin(angle),
    ]);
  for (let x = -120; x <= 120; x += 7) {
    const pair = [polygon(3, 0), polygon(5, x)].map((vertices) => ({
      shape: "polygon",
      vertices,
      x: 0,
      y: 0,
      angle: 0,
    }));
    const expected = collide(...pair);
    const found = printed.collide(...pair);
    if (!expected) assert.equal(found, null);
    else
      assertSame(
        [found.normal.x, found.normal.y, found.depth],
        [...expected.normal, expected.depth],
        [0, 1, 2],
      );
  }
});

test("invInertia is one over that of torque's bar", async (t) => {
  const { bodies, values } = await after(t, 0, "torque", { params: { mass: 3 } });
  assertSame({ inertia: 1 / printed.invInertia({ ...bodies[0], mass: 3 }) }, values, ["inertia"]);
});
