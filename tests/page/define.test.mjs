// A defined figure on a page: arriving late, being replaced, failing, and being held.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, drag, onScreen, open, routes, snapshot, tag } from "./support.mjs";

/** A script that defines a demo. `keys` is source text. */
const defining = (id, keys = "") =>
  `<script>CollisionWidgets.define("${id}", { title: "Test",
    scene: { bodies: [{ shape: "circle", r: 30, x: 100, y: 100 }] }, ${keys} })</script>`;
const GLIDE = "step({ bodies }) { for (const body of bodies) body.x++; }";

test("an element and its prose wait for a definition, and recover from one that comes after loading", async (t) => {
  let release;
  routes["/slow.js"] = (_, response) => (release = () => response.end(""));
  const body = `${tag('id="f" demo="my-late" x-max="4"', '<img slot="still" alt="" width="9" height="9">')}
    <collision-value for="f" name="twice">old</collision-value><script src="/slow.js" async></script>`;
  const before = (page) => {
    const { goto } = page;
    page.goto = (url) => goto.call(page, url, { waitUntil: "domcontentloaded" });
  };
  const page = await open(t, body, { before });
  const state = () =>
    page.evaluate(() => [shownError(first()) ?? null, document.querySelector("collision-value").textContent]);
  assert.deepEqual(await state(), [null, "old"]);
  assert.ok(await page.locator("img").isVisible());
  while (!release) await page.evaluate(() => nextFrames(1));
  release();
  await page.waitForFunction(() => /my-late/.test(shownError(first())));
  await page.evaluate(() =>
    CollisionWidgets.define("my-late", {
      title: "Late",
      params: [{ name: "x-max", default: 1, min: 0, max: 9 }],
      values: ["twice"],
      draw: (_, { params }) => ({ twice: 2 * params["x-max"] }),
    }),
  );
  assert.deepEqual(await state(), [null, "8"]);
  await page.evaluate(() => (first()["x-max"] = 3));
  assert.deepEqual(await state(), [null, "6"]);
});

test("a parameter that looks like a framework's attribute is claimed by its own demo alone", async (t) => {
  const keys = `params: ["markdown", "x-data"].map((name) => ({ name, default: 0, min: 0, max: 9 }))`;
  const figures = ["my-marked", "my-plain", "gjk"].map((demo) =>
    tag(`demo="${demo}" markdown="1" x-data="2"`),
  );
  const page = await open(t, defining("my-marked", keys) + defining("my-plain") + figures.join(""));
  assert.deepEqual((await snapshot(page)).params, { markdown: 1, "x-data": 2 });
  assert.deepEqual(await page.evaluate(() => all().filter(shownError).length), 0);
});

test("defining a demo again restarts its elements and its mounted widgets, and no others", async (t) => {
  const page = await open(
    t,
    defining("my-a", GLIDE) + defining("my-b", GLIDE) + tag('demo="my-a" paused') + tag('demo="my-b" paused'),
  );
  const after = await page.evaluate(() => {
    const widgets = [
      ...all().map(({ widget }) => widget),
      CollisionWidgets.mount(document.body, "my-a", { paused: true }),
    ];
    for (const widget of widgets) widget.step(5);
    CollisionWidgets.define("my-a", { title: "New" });
    return widgets.map((widget) => widget.snapshot()).map(({ frame, bodies }) => [frame, bodies.length]);
  });
  assert.deepEqual(after, [
    [0, 0],
    [5, 1],
    [0, 0],
  ]);
});

test("a figure that fails stops on its last good frame until Reset, and the others go on", async (t) => {
  const broken = `${GLIDE}, draw(pen, { frame }) { if (frame === 8) throw new Error("<b>mine</b>"); }`;
  const logged = [];
  const before = (page) =>
    page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  const listen =
    '<script>first().addEventListener("error", (event) => (window.code = event.error.code))</script>';
  const body =
    defining("my-broken", broken) +
    defining("my-fine", GLIDE) +
    tag('demo="my-broken"') +
    listen +
    tag('demo="my-fine"');
  const page = await open(t, body, { noisy: true, before });
  await page.waitForFunction(() => window.code && all()[1].widget.snapshot().frame > 20);
  assert.equal(await page.evaluate("code"), "author-code");
  assert.match(await page.evaluate(() => shownError(first())), /draw failed at frame 8: <b>mine<\/b>/);
  assert.equal(logged.length, 1);
  assert.match(logged[0], /mine.*\n\s+at .*draw/);
  await page.evaluate(() => first().widget.step(3));
  const { frame, bodies } = await snapshot(page);
  assert.deepEqual([frame, bodies[0].x], [7, 107]);

  await page.evaluate(() => first().widget.pause());
  await page.getByRole("button", { name: "Reset" }).first().click();
  assert.equal(await page.evaluate(() => shownError(first())), undefined);
  await page.evaluate(() => first().widget.step(2));
  assert.equal((await snapshot(page)).frame, 2);
});

test("a setting that breaks the picture is undone, and one that mends the scene starts the figure", async (t) => {
  const keys = `params: [{ name: "n", default: 1, min: 0, max: 9 }], draw(_, { params }) { if (params.n > 5) throw new Error("big"); },
    scene: ({ params }) => ({ bodies: [{ shape: "circle", r: params.n }] })`;
  const page = await open(t, defining("my-n", keys) + tag('demo="my-n" n="0"'), { noisy: true });
  const set = (n) => page.evaluate((n) => (first().widget.set("n", n), shownError(first())), n);
  assert.match(await page.evaluate(() => shownError(first())), /scene failed.*r is 0/);
  assert.equal(await set(3), undefined);
  assert.match(await set(6), /big/);
  const { params, bodies } = await snapshot(page);
  assert.deepEqual([params.n, bodies[0].r], [3, 3]);
  assert.equal(await set(4), undefined);
});

test("calling the figure from its own function is an error, and it can still be reset and destroyed", async (t) => {
  const keys = "step() { window.act?.('step'); }, draw() { window.act?.('draw'); }";
  const page = await open(t, defining("my-loop", keys) + tag('demo="my-loop" paused'), { noisy: true });
  const messages = await page.evaluate(() => {
    const { widget } = first();
    const calls = [
      () => widget.snapshot(),
      () => widget.step(),
      () => widget.destroy(),
      () => first().setAttribute("seed", "2"),
    ];
    const messages = ["step", "draw"].flatMap((inside) =>
      calls.map((call) => {
        window.act = (name) => name === inside && call();
        widget.step();
        window.act = undefined;
        const message = shownError(first());
        widget.reset();
        return message;
      }),
    );
    widget.step(2);
    messages.push(widget.snapshot().frame);
    widget.destroy();
    return messages;
  });
  assert.equal(messages.pop(), 2);
  for (const message of messages)
    assert.match(message, /(step|draw) failed at frame \d: \w+\(\) was called on the figure/);
});

test("the held body is at the pointer with its velocity, stays held as others go, and is released when removed", async (t) => {
  const keys = `scene: { bodies: [{ shape: "circle", r: 9, x: 20, y: 20 }, { shape: "circle", r: 30, x: 100, y: 100, static: true, label: "b" }] },
    step(world) {
      window.held = world.held && [world.held.label, world.held.x, world.held.vx];
      if (world.frame < 2) world.bodies.shift();
      if (world.frame === 1) world.bodies.push({ shape: "circle", r: 30, x: 400, y: 100 });
    }`;
  const page = await open(t, defining("my-held", keys) + tag('demo="my-held" paused'));
  const moveTo = async (x) => page.mouse.move(...Object.values(await onScreen(page, { x, y: 100 })));
  const held = () => page.evaluate("first().widget.step(), held");
  await moveTo(100);
  await page.mouse.down();
  await moveTo(110);
  assert.deepEqual(await held(), ["b", 110, 600]);
  assert.deepEqual(await held(), ["b", 110, 0]);
  await moveTo(150);
  assert.equal(await held(), null);
  assert.equal((await snapshot(page)).bodies[0].x, 400);
});

test("in the author's units, pointer and keys move, turn and resize by the same distance on the screen", async (t) => {
  const keys = `area: [-6, 3, 6, -3], handles: ["move", "turn", "resize"], scene: { bodies: [{ shape: "box", w: 2, h: 1 }] }`;
  const page = await open(t, defining("my-units", keys) + tag('demo="my-units"'));
  // 50 px to a unit. `drag` takes fractions of the snapshot's width and height, from the top left.
  const body = async () => (await snapshot(page)).bodies[0];
  await drag(page, { x: 6, y: 3 }, { x: 4, y: 2 });
  assertNear(await body(), { x: -2, y: 1 }, 1e-6);
  await drag(page, { x: 5, y: 2.5 }, { x: 6, y: 3.5 });
  const { w, h, ...place } = await body();
  assertNear({ x: w, y: h }, { x: 3, y: 2 }, 1e-6);
  assertNear(place, { x: -1.5, y: 0.5 }, 1e-6);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("q");
  assertNear(await body(), { x: -1.5, y: 0.7 }, 1e-6);
  assert.ok(Math.abs((await body()).angle - Math.PI / 36) < 1e-9, "anticlockwise is positive with y up");
  await drag(page, { x: 4.5, y: 2.3 }, { x: -5, y: 2.3 });
  assertNear(await body(), { x: -6, y: 0.7 }, 1e-6);
});

test("a link holds the state and a body's own keys exactly, and there is no HTML to copy", async (t) => {
  const keys = `state: { log: [] }, values: ["log"], draw: (_, { state }) => ({ log: JSON.stringify(state.log) }),
    step({ bodies, state, frame }) { state.log.push("0" + frame + "ー"); bodies[0].own = { Label: " 1 ", n: frame / 3 }; }`;
  const page = await open(t, defining("my-link", keys) + tag('demo="my-link" paused controls="all"'));
  const [original, copy] = await page.evaluate(() => {
    first().widget.step(2);
    const widgets = [
      first().widget,
      CollisionWidgets.mount(document.createElement("canvas"), "my-link", { shared: first().widget.share() }),
    ];
    return widgets.map((widget) => [widget.snapshot(), (widget.step(), widget.snapshot())]);
  });
  assert.deepEqual(copy, original);
  assert.equal(copy[1].values.log, '["00ー","01ー","02ー"]');
  assert.equal(await page.getByRole("button", { name: "Copy link" }).count(), 1);
  assert.equal(await page.getByRole("button", { name: "Copy as HTML" }).count(), 0);
});

test("history keeps its bound on memory with the most data that a figure may hold", async (t) => {
  const keys = "state: Array(900).fill('x'.repeat(100)), step({ state, frame }) { state[0] = frame; }";
  const page = await open(t, defining("my-big", keys) + tag('demo="my-big" paused'));
  const { bytes, seek } = await page.evaluate(() => {
    first().widget.step(600);
    return {
      bytes: seen.instances[0].exports.memory.buffer.byteLength,
      seek: refusal(() => first().widget.seek(0)),
    };
  });
  assert.equal(seek.code, "not-remembered");
  assert.ok(bytes < 32 * 2 ** 20, `${bytes} bytes`);
});
