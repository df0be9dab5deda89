// The JavaScript that the chapters print, read out of their HTML and held to the library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCollide, checkResolve, collide, World } from "../../www/pkg/collision-widgets.mjs";
import { browser, open, www } from "./support.mjs";

const reader = await browser.newPage({ javaScriptEnabled: false });
const [listings, stepperCode] = [[], []];
for (const chapter of ["impulse", "correction", "detection", "rotation"]) {
  await reader.goto(new URL(`${chapter}.html`, www).href);
  listings.push(...(await reader.locator("pre > code").allTextContents()));
  stepperCode.push(...(await reader.locator("pre[slot=code]").allTextContents()));
}
await reader.close();
const source = listings.join("\n");
const names = [...source.matchAll(/function (\w+)/g)].map(([, name]) => name);
const printed = new Function(`"use strict"; ${source}; return { ${names} };`)();

function assertPasses(result) {
  assert.equal(result.ok, true, result.message);
}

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

test("bounce and separate pass the exercises, alone and together", () => {
  const { bounce, separate } = printed;
  assertPasses(checkResolve(bounce, { task: "bounce" }));
  assertPasses(checkResolve((a, b) => separate(a, b, 0.8), { task: "correction" }));
  assertPasses(checkResolve((a, b, e) => (bounce(a, b, e), separate(a, b, 1)), { task: "both" }));
});

test("the code beside the stepper is the chapter's own", () => {
  const squeezed = (code) => code.replace(/\s+/g, " ");
  assert.equal(stepperCode.length, 4);
  assert.ok(squeezed(String(printed.bounce)).includes(squeezed(stepperCode.join(" "))));
});

test("step moves a crowd thrown at the left wall as ball-stack does", async (t) => {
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
  for (let frame = 0; frame < 20; frame++) printed.step(balls, 0.4, 3);
  balls.forEach((ball, i) => assertSame(ball, expected.bodies[i], ["x", "y", "vx", "vy"], 1e-6));
});

test("aabbHit and sat pass the exercise", () => {
  const { aabbHit, corners, sat } = printed;
  const yesOrNo = checkCollide(aabbHit, { shapes: "aabbs", lenient: true });
  assertPasses(yesOrNo);
  assert.deepEqual(yesOrNo.conventions, ["yes-or-no"]);
  for (const shapes of ["aabbs", "boxes"])
    assertPasses(checkCollide((a, b) => sat(corners(a), corners(b)), { shapes }));
});

test("sat agrees with collide on polygons that are not boxes", () => {
  const polygon = (sides, x) =>
    Array.from({ length: sides }, (_, i) => 0.3 + (2 * Math.PI * i) / sides).map((angle) => [
      x + 50 * Math.cos(angle),
      x / 3 + 50 * Math.sin(angle),
    ]);
  for (let x = -120; x <= 120; x += 7) {
    const pair = [polygon(3, 0), polygon(5, x)];
    const expected = collide(...pair.map((vertices) => ({ shape: "polygon", vertices })));
    const found = printed.sat(...pair);
    if (!expected) assert.equal(found, null);
    else assertSame([...found.normal, found.depth], [...expected.normal, expected.depth], [0, 1, 2]);
  }
});

test("inertia is that of torque's bar", async (t) => {
  const { bodies, values } = await after(t, 0, "torque", { params: { mass: 3 } });
  assertSame({ inertia: printed.inertia({ ...bodies[0], mass: 3 }) }, values, ["inertia"]);
});

test("bounceOffWall sends a box off the floor as the rigid solver does", () => {
  for (const [angle, omega, restitution] of [
    [0.4, 0, 1],
    [-0.7, 1, 0.5],
    [1.1, -2, 0.8],
  ]) {
    const shape = { shape: "box", w: 130, h: 60, angle, x: 0, y: 0 };
    const [x, y] = printed.corners(shape).sort((p, q) => q[1] - p[1])[0];
    const box = { ...shape, x: 300, y: 300 - y, vx: 40, vy: 150, omega, mass: 3, restitution, friction: 0 };
    const world = new World({ gravity: [0, 0], bodies: [box] });
    world.step();
    printed.bounceOffWall(box, { x, y }, { x: 0, y: -1 }, restitution);
    // The solver iterates towards the answer that the formula gives outright.
    assertSame(box, world.bodies()[0], ["vx", "vy", "omega"], 1e-4);
    world.destroy();
  }
});
