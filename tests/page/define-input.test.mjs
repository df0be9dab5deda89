// A defined figure under the reader's hand: `drag`, keys of its own, a finger's reach, and its stepper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./reading.mjs";
import { drag, onScreen, open, PHONE, snapshot, tag, visit } from "./support.mjs";

function openWith(t, keys, attributes, { child, ...options } = {}) {
  const script = `<script>const ball = (more) => ({ shape: "circle", r: 20, x: 100, y: 150, ...more });
    CollisionWidgets.define("my-f", { title: "Test", scene: { bodies: [ball()] }, ${keys} })</script>`;
  return open(t, script + tag(`demo="my-f" ${attributes}`, child), options);
}

const call = (page, method, value) =>
  page.evaluate(([it, value]) => first().widget[it](value), [method, value]);
const body = async (page) => (await snapshot(page)).bodies[0];

test("drag corrects a move, a turn and a resize, and may keep state", async (t) => {
  const keys = `handles: ["move", "turn", "resize"], state: { calls: 0 }, values: ["calls"],
    drag(b, { state }) { Object.assign(b, { y: 150, angle: 0, r: 20 }); state.calls++ },
    draw: (_, { state }) => state`;
  const page = await openWith(t, keys, "");
  await drag(page, { x: 100, y: 150 }, { x: 200, y: 60 });
  const { calls } = (await snapshot(page)).values;
  for (const key of ["ArrowUp", "q", "d"]) await page.keyboard.press(key);
  const { x, y, angle, r } = await body(page);
  assert.deepEqual(
    [Math.round(x), y, angle, r, (await snapshot(page)).values.calls],
    [200, 150, 0, 20, calls + 3],
  );
  assert.equal(await page.getByRole("button", { name: /Pause|Play/ }).count(), 0);
});

test("keys turn back at once from the end of a rail, and get past a wide notch", async (t) => {
  const page = await openWith(t, "drag(b) { b.x = Math.min(50 * Math.round(b.x / 50), 200) }", "");
  for (let i = 0; i < 20; i++) await page.locator("canvas").press("ArrowRight");
  assert.equal((await body(page)).x, 200);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");
  assert.equal((await body(page)).x, 150);
});

test("while a body is held, drag comes before each step; one that throws leaves the last good frame", async (t) => {
  const keys = `drag(b) { if (b.x > 300) throw new Error("mine"); b.y = 150 },
    step({ bodies: [b] }) { (window.heights ??= new Set()).add(b.y) }`;
  const page = await openWith(t, keys, "", { noisy: true });
  const moveTo = async (point) => page.mouse.move(...Object.values(await onScreen(page, point)));
  await moveTo({ x: 100, y: 150 });
  await page.mouse.down();
  await moveTo({ x: 250, y: 40 });
  await page.waitForFunction(() => first().widget.snapshot().bodies[0].x > 249);
  await moveTo({ x: 400, y: 40 });
  await page.getByText(/drag failed at frame \d+: mine/).waitFor();
  assert.deepEqual([await page.evaluate("[...heights]"), Math.round((await body(page)).x)], [[150], 250]);
});

const KEYED = `params: [{ name: "go", label: "Go", default: false, key: "ArrowRight" }, { name: "up", default: false, key: "W" }],
  step({ bodies: [b], params }) { b.x += params.go; b.y -= params.up }`;
const held = async (page) => Object.values((await snapshot(page)).params);

test("a key is true while it is down, loses its built-in use, and is replayed", async (t) => {
  const page = await openWith(t, KEYED, "paused");
  await page.locator("canvas").focus();
  for (const [event, key, params] of [
    ["down", "ArrowRight", [true, false]],
    ["down", "w", [true, true]],
    ["up", "ArrowRight", [false, true]],
    ["up", "w", [false, false]],
  ]) {
    await page.keyboard[event](key);
    assert.deepEqual(await held(page), params);
    await call(page, "step", 10);
  }
  const last = await snapshot(page);
  assert.deepEqual([last.bodies[0].x, last.bodies[0].y], [120, 130]);
  assert.match(await page.locator(".keys").innerText(), /^→: Go\. W: up\. Space/);

  await call(page, "seek", 15);
  assert.deepEqual(await held(page), [true, true]);
  await page.keyboard.up("ArrowRight");
  await page.evaluate(() => (first().widget.set("go", false), canvasOf(first()).blur()));
  await call(page, "step", 25);
  assert.deepEqual(await snapshot(page), last);
});

test("a key is released by a loss of focus, by new input after a rewind, and in a link", async (t) => {
  const page = await openWith(t, KEYED, "paused");
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await page.keyboard.down("ArrowRight");
  await call(page, "step", 10);
  assert.deepEqual(await held(page), [true, false]);
  const shared = await call(page, "share");
  await page.evaluate(() => first().shadowRoot.activeElement.blur());
  assert.deepEqual(await held(page), [false, false]);
  await page.keyboard.up("ArrowRight");

  await call(page, "seek", 5);
  await page.locator("canvas").focus();
  await page.keyboard.down("w");
  assert.deepEqual(
    [await held(page), await page.getByLabel("Timeline").getAttribute("max")],
    [[false, true], "5"],
  );
  await page.evaluate((it) => (first().shared = it), shared);
  assert.deepEqual([await held(page), (await body(page)).x], [[false, false], 110]);
});

test("two fingers hold two buttons, and a key holds one too", async (t) => {
  const page = await openWith(t, KEYED, "paused", PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const buttons = ["Go", "up"].map((name) => page.getByRole("button", { name, exact: true }));
  const boxes = await Promise.all(buttons.map((button) => button.boundingBox()));
  assert.ok(boxes.every(({ width, height }) => width >= 44 && height >= 44));
  const [go, up] = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
  await touch("touchStart", go);
  await touch("touchStart", go, up);
  assert.deepEqual([await held(page), await buttons[0].getAttribute("aria-pressed")], [[true, true], "true"]);
  await touch("touchEnd");
  assert.deepEqual(await held(page), [false, false]);
  await buttons[1].focus();
  await page.keyboard.down("Space");
  assert.deepEqual(await held(page), [false, true]);
  await page.keyboard.up("Space");
  assert.deepEqual(await held(page), [false, false]);
});

test("a finger has a target of 44 px on a small body, and takes the nearest", async (t) => {
  const keys = "scene: { bodies: [ball({ r: 4 }), ball({ r: 4, x: 160 })] }";
  const page = await openWith(t, keys, 'controls="false"', PHONE);
  const session = await page.context().newCDPSession(page);
  const { x, y } = await onScreen(page, { x: 100, y: 150 });
  for (const [dx, dy, expected] of [
    [-21, 0, 0],
    [0, 21, 0],
    [15, 0, 0],
    [20, 0, 1],
    [-24, 0, -1],
  ]) {
    await call(page, "reset");
    for (const [type, down] of [["touchStart", 0], ["touchMove", 30], ["touchEnd"]]) {
      const touchPoints = down === undefined ? [] : [{ x: x + dx, y: y + dy + down }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.equal(
      (await snapshot(page)).bodies.findIndex((it) => it.y > 170),
      expected,
      `${dx}, ${dy}`,
    );
  }
});

test("explain has the usual stepper, with the author's code, and follows a drag and a link", async (t) => {
  const keys = `values: ["x"], draw: (_, { bodies: [b] }) => ({ x: b.x }), steps: ["across", "down"],
    *explain(pen, { bodies: [b] }) {
      yield { step: "across", caption: "x is " + Math.round(b.x) };
      yield { step: "down", caption: "y is " + Math.round(b.y) };
    }`;
  const child = '<pre slot="code" data-step="down">read(b.y)</pre>';
  const page = await openWith(t, keys, 'controls="stepper link"', { child });
  await page.getByText("Step through the algorithm").click();
  await page.locator(".caption", { hasText: "x is 100" }).waitFor();
  assert.equal(await page.getByText("read(b.y)").isVisible(), false);
  await press(page, "Next step");
  assert.match(await page.locator(".unseen").textContent(), /2 \/ 2 y is 150/);
  assert.ok(await page.getByText("read(b.y)").isVisible());
  await drag(page, { x: 100, y: 150 }, { x: 100, y: 80 });
  await press(page, "Copy link");
  const linked = await visit(t, await page.locator("textarea").inputValue());
  assert.match(await linked.locator("canvas").getAttribute("aria-label"), /y is 80/);
  assert.equal(Math.round((await snapshot(linked)).values.x), 100);
});

test("an author's text runs as the page's dir says, and a demo's own does not", async (t) => {
  const page = await openWith(
    t,
    'base: "ball-stack", draw: (pen) => pen.text([300, 90], "שלום 12!")',
    "paused",
  );
  const directions = await page.evaluate(async () => {
    const context = canvasOf(first()).getContext("2d");
    const written = {};
    context.fillText = (text) => (written[text] = context.direction);
    document.documentElement.dir = "rtl";
    await nextFrames(2);
    return written;
  });
  const { "שלום 12!": authors, ...others } = directions;
  assert.deepEqual([authors, [...new Set(Object.values(others))]], ["rtl", ["ltr"]]);
});
