// A defined figure shows no frame that the reader never saw, and carries on when it is defined again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./reading.mjs";
import { drag, framesAskedFor, open, picture, snapshot, tag } from "./support.mjs";

/** `redefine(keys)` defines `my-f`, with one ball unless the keys say otherwise. */
function openWith(t, keys, attributes = "paused") {
  const script = `<script>
    const ball = (more) => ({ shape: "circle", r: 20, x: 100, y: 150, ...more });
    const redefine = (keys) => CollisionWidgets.define("my-f", { title: "Test", scene: { bodies: [ball()] }, ...keys });
    redefine({ ${keys} });
  </script>`;
  return open(t, script + tag(`demo="my-f" ${attributes}`), { noisy: true });
}

const run = (page, source) => page.evaluate(`{ const { widget } = first(); ${source}; widget.snapshot() }`);
const error = (page) => page.evaluate(() => shownError(first()));

test("Math.random repeats in a rewind, a link and a reset, and is the page's own again afterwards", async (t) => {
  const keys = `scene: () => ({ bodies: [ball({ y: 100 * Math.random() })] }), values: ["noise"],
    step({ bodies: [b] }) { b.x += Math.random(); if (window.fail) throw new Error("mine"); },
    draw: () => ({ noise: Math.random() })`;
  const page = await openWith(t, keys);
  const start = await snapshot(page);
  const seen = await run(page, "window.usual = Math.random; widget.step(50); window.shared = widget.share()");
  const last = await run(page, "widget.step(50)");
  const moved = last.bodies[0].x - 100;
  assert.ok(moved > 40 && moved < 60 && last.values.noise !== seen.values.noise, `it moved ${moved}`);
  assert.deepEqual(await run(page, "widget.seek(50)"), seen);
  assert.deepEqual(await run(page, "widget.reset()"), start);
  assert.notEqual((await run(page, "first().seed = 2")).bodies[0].y, start.bodies[0].y);
  assert.deepEqual(await run(page, "first().shared = shared; widget.step(50)"), last);
  assert.ok(await page.evaluate("window.fail = true, first().widget.step(), Math.random === usual"));
});

test("a step that does not repeat plays forward, and then stops on a frame that was seen", async (t) => {
  for (const step of ["b.x += outer += 0.01", "state.count = outer++", "b.own = { n: outer++ }"]) {
    const page = await openWith(t, `step({ bodies: [b], state }) { window.outer ??= 0; ${step} }`);
    const atCheckpoint = await run(page, "widget.step(30)");
    const last = await run(page, "widget.step(70)");
    assert.deepEqual([last.frame, await error(page)], [100, undefined]);
    assert.deepEqual(await run(page, "widget.seek(50)"), last, step);
    assert.match(await error(page), /frame 31 did not repeat.*world\.state/);

    await run(page, "outer = 0; widget.reset(); widget.step(100)");
    assert.deepEqual(await run(page, "widget.seek(30); widget.step(5)"), atCheckpoint, step);
    assert.match(await error(page), /did not repeat/);
    await page.close();
  }
});

test("a drag that does not repeat is caught too, and one that repeats survives new input", async (t) => {
  const page = await openWith(t, "step({ bodies: [b] }) { b.y++ }, drag(b) { b.x += window.outer ?? 0 }");
  await run(page, "widget.step(40); widget.seek(10)");
  await drag(page, { x: 100, y: 160 }, { x: 200, y: 160 });
  const last = await run(page, "widget.step(60)");
  assert.deepEqual(
    [await run(page, "widget.seek(5); widget.step(65)"), await error(page)],
    [last, undefined],
  );
  assert.deepEqual(await run(page, "outer = 1; widget.seek(10)"), last);
  assert.match(await error(page), /did not repeat/);
});

test("a link shows the reader's colours after a step has removed or copied bodies", async (t) => {
  for (const keys of [
    "scene: { bodies: [ball(), ball({ x: 200 }), ball({ x: 300 })] }, step({ bodies, frame }) { if (frame === 2) bodies.pop() }",
    "scene: { bodies: [ball(), ball({ x: 200 })] }, step(world) { world.bodies = world.bodies.map((b) => ({ ...b })) }",
  ]) {
    const page = await openWith(t, keys);
    const second = () =>
      page.evaluate(() => [...canvasOf(first()).getContext("2d").getImageData(200, 150, 1, 1).data]);
    const atFirst = await second();
    await run(page, "widget.step(5)");
    const seen = await picture(page);
    assert.deepEqual(await second(), atFirst);
    await run(page, "first().shared = widget.share()");
    assert.equal(await picture(page), seen);
  }
});

const PARAMS = 'params: [{ name: "speed", default: 1, min: 0, max: 9 }]';
const sliding = (sign) => `${PARAMS}, step({ bodies: [b], params }) { b.x += ${sign} * params.speed }`;

test("under new code, a figure goes back to the last release, with the reader's parameters, until Reset", async (t) => {
  const page = await openWith(t, sliding(1));
  await run(page, "widget.step(20)");
  await drag(page, { x: 120, y: 150 }, { x: 300, y: 100 });
  await run(page, "widget.step(50)");
  await page.getByRole("slider", { name: "speed" }).fill("2");
  for (const sign of [-1, 3]) {
    const { frame, params, bodies } = await run(page, `redefine({ ${sliding(sign)} })`);
    assert.deepEqual([frame, params.speed, Math.round(bodies[0].x)], [20, 2, 300]);
    assert.equal(await page.getByLabel("Timeline").getAttribute("min"), "20");
    assert.equal(Math.round((await run(page, "widget.step(10)")).bodies[0].x), 300 + 20 * sign);
  }
  const { frame, params } = await run(page, `widget.reset(); widget.step(5); redefine({ ${sliding(1)} })`);
  assert.deepEqual([frame, params.speed, await framesAskedFor(page)], [0, 2, 0]);
});

test("without a release it goes back to its link's frame, and another start begins afresh", async (t) => {
  const page = await openWith(t, sliding(1), 'id="f" paused');
  await run(page, "widget.step(40); location.hash = `shared=${widget.share()}&id=f`; widget.reset()");
  await page.waitForFunction(() => first().widget.snapshot().frame === 40);
  assert.equal((await run(page, `widget.step(9); redefine({ ${sliding(2)} })`)).frame, 40);
  for (const change of [
    "scene: { bodies: [ball({ r: 21 })] }",
    "state: { n: 1 }",
    "area: [0, 300, 600, 0]",
    'params: [{ name: "speed", default: 1, min: 0, max: 8 }]',
  ]) {
    await run(page, `redefine({ ${sliding(1)} }); widget.step(3)`);
    await page.getByRole("slider", { name: "speed" }).fill("2");
    await page.locator("canvas").press("ArrowUp");
    const { frame, params } = await run(page, `redefine({ ${sliding(1)}, ${change} })`);
    assert.deepEqual([frame, params.speed], [0, 1], change);
  }
});

test("a diagram is redrawn as it stands, and a figure that had failed plays on", async (t) => {
  const page = await openWith(t, 'values: ["v"], draw: () => ({ v: 1 })', 'controls="false"');
  await run(page, 'redefine({ values: ["v"] })');
  assert.equal(await page.getByRole("button").count(), 0);
  await page.locator("canvas").press("ArrowUp");
  const { bodies, values } = await run(
    page,
    'redefine({ values: ["v"], draw: (_, { bodies: [b] }) => ({ v: b.y }) })',
  );
  assert.deepEqual([bodies[0].y, values.v], [140, 140]);
  await press(page, "Reset");
  assert.equal((await snapshot(page)).values.v, 150);

  const failing = await openWith(t, 'step({ frame }) { if (frame > 3) throw new Error("mine") }', "");
  await failing.waitForFunction(() => shownError(first()));
  await failing.locator("canvas").press("Shift");
  assert.equal(await failing.getByRole("button", { name: "Pause" }).count(), 0);
  assert.equal(await failing.locator(".keys").isVisible(), false);
  await run(failing, "redefine({ step() {} })");
  await failing.waitForFunction(() => first().widget.snapshot().frame > 10 && !shownError(first()));
});

test("a figure whose definition was refused shows the refusal, until a right one comes", async (t) => {
  const page = await open(t, tag('demo="my-f"'));
  await page.evaluate(() => refusal(() => CollisionWidgets.define("my-f", { title: "Test", layer: [] })));
  await page.getByText(/refused.*layer is unknown\. Did you mean "layers"/).waitFor();
  await page.evaluate(() => CollisionWidgets.define("my-f", { title: "Test" }));
  assert.equal(await error(page), undefined);
});
