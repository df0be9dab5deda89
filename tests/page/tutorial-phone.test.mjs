// The tutorial as a learner with a finger meets it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS } from "../support/chapters.mjs";
import { PHONE, visit, www } from "./support.mjs";

const chapter = (t, path, options) => visit(t, new URL(path, www).href, { ...PHONE, ...options });
const STILL = { reducedMotion: "reduce" };
const snapshot = (figure) => figure.evaluate(({ widget }) => widget.snapshot());
const toMiddle = (locator) => locator.evaluate((element) => element.scrollIntoView({ block: "center" }));

/** Moves a finger through points of a picture that is `width` units wide, and calls `each` at every one. */
async function stroke(figure, width, points, each = () => {}) {
  const page = figure.page();
  await toMiddle(figure.locator("canvas"));
  const box = await figure.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of points.entries()) {
    const touchPoints = [{ x: box.x + (x * box.width) / width, y: box.y + (y * box.width) / width }];
    await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    await page.evaluate(() => nextFrames(2));
    await each();
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("ticking As printed, or opening the stepper, leaves that control under the finger", async (t) => {
  for (const [name, ids] of [
    ["correction", ["sinking", "pile", "listing"]],
    ["detection", ["box-stack", "spinning", "simplex"]],
  ]) {
    const page = await chapter(t, `${name}.html`, STILL);
    for (const id of ids) {
      const figure = page.locator(`#${id}`);
      await toMiddle(figure);
      await figure.locator("canvas").waitFor();
      for (const more of await figure.locator('[data-icon="more"]').all()) await more.tap();
      for (const control of await figure.locator('[name="as-printed"], .stepper summary').all()) {
        for (let taps = 0; taps < 2; taps++) {
          await toMiddle(control);
          const { x, y, height } = await control.boundingBox();
          await page.touchscreen.tap(x + 10, y + height / 2);
          await page.evaluate(() => nextFrames(4));
          const moved = (await control.boundingBox()).y - y;
          assert.ok(Math.abs(moved) < 2, `a control of ${id} moved ${moved} px`);
        }
      }
    }
  }
});

test("the navigation is one row, at 320 px and on a desktop", async (t) => {
  for (const viewport of [
    { width: 320, height: 640 },
    { width: 1200, height: 800 },
  ]) {
    const page = await chapter(t, "index.html", { ...STILL, viewport, isMobile: viewport.width < 400 });
    for (const path of ["index.html", ...CHAPTERS].flatMap((name) => [
      `${name}?lang=ja`,
      `${name}?lang=en`,
    ])) {
      await page.goto(new URL(path, www).href, { waitUntil: "domcontentloaded" });
      const boxes = await page
        .locator("header nav a")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      assert.equal(new Set(boxes.map(({ top }) => top)).size, 1, path);
      assert.ok(
        boxes.every(({ width, right }) => width >= 24 && right <= viewport.width),
        path,
      );
    }
  }
});

test("every figure of chapters 5 and 6 has a link, and a cut-off one to the finale fails there", async (t) => {
  const page = await chapter(t, "games.html", STILL);
  for (const name of ["games", "finale"]) {
    await page.goto(new URL(`${name}.html`, www).href);
    for (const figure of await page.locator("collision-widget").all()) {
      await toMiddle(figure);
      await figure.locator("canvas").waitFor();
      for (const more of await figure.locator('[data-icon="more"]').all()) await more.tap();
      assert.equal(await figure.getByRole("button", { name: "Copy link" }).count(), 1);
    }
  }
  const shared = await page.locator("#finale").evaluate(({ widget }) => widget.share());
  const cut = await chapter(t, `finale.html#shared=${shared.slice(0, 60)}`, { ...STILL, noisy: true });
  await cut.locator("#finale .error:visible").waitFor();
  assert.equal(await cut.locator(".error:visible").count(), 1);
});

test("a revealed answer's button offers to hide it", async (t) => {
  const page = await chapter(t, "games.html", STILL);
  assert.equal(await page.getByText("A real jump would reach").isVisible(), false);
  await page.getByRole("button", { name: "Show the answer" }).tap();
  await page.getByText("A real jump would reach").waitFor();
  await page.getByRole("button", { name: "Hide the answer" }).tap();
  await page.getByRole("button", { name: "Show the answer" }).waitFor();
});

test("a ball of five-shots is caught by doing as the text says", async (t) => {
  const page = await chapter(t, "correction.html");
  const figure = page.locator("#five-shots");
  await toMiddle(figure);
  for (const name of ["Pause", "Reset"]) await figure.getByRole("button", { name, exact: true }).tap();
  const { x, y } = (await snapshot(figure)).bodies[2];
  await stroke(
    figure,
    600,
    [0, 20, 60].map((by) => [x + 15 + by, y + 10]),
  );
  assert.ok(Math.abs((await snapshot(figure)).bodies[0].x - x - 60) < 2);
});

test("a box that is dragged down into the stack stays on top of it", async (t) => {
  const page = await chapter(t, "finale.html");
  const figure = page.locator("#stack");
  await toMiddle(figure);
  await figure.evaluate(({ widget }) => widget.step(240));
  const { x, y } = (await snapshot(figure)).bodies[2];
  let deepest = 0;
  const path = [0, 3, 6, 40, 80, 110, 110, 110, 110].map((down) => [x, y + down]);
  await stroke(figure, 600, path, async () => {
    const { bodies } = await snapshot(figure);
    const depths = await page.evaluate(
      ([a, b, c]) => [a, b].map((it) => CollisionWidgets.collide(it, c)?.depth ?? 0),
      bodies,
    );
    deepest = Math.max(deepest, ...depths);
  });
  assert.ok(deepest > 0 && deepest < 10, `${deepest} px`);
});

test("the mended brick never holds the ball, wherever it is dragged", async (t) => {
  const page = await chapter(t, "games.html", STILL);
  const figure = page.locator("#brick");
  for (const to of [
    [110, 45],
    [490, 250],
    [120, 160],
    [300, 245],
  ]) {
    await figure.evaluate(({ widget }) => (widget.pause(), widget.reset()));
    await stroke(figure, 600, [[300, 160], [310, 160], to]);
    const { values, bodies } = await figure.evaluate(({ widget }) => (widget.step(1800), widget.snapshot()));
    assert.ok(Math.hypot(bodies[1].x - to[0], bodies[1].y - to[1]) < 50);
    assert.equal(values.longest, 0);
  }
});
