// The definitions of examples/figures/, each against a calculation of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../support/browser.mjs";
import { PHONE, visit } from "./support.mjs";

const checkout = await serve(new URL("../../", import.meta.url));
after(() => checkout.close());
const ADDRESS = `${checkout.url}/examples/figures/`;

/** Opens the page at one figure. Points are in the figure's own units. */
async function example(t, id, { area = [0, 0, 600, 300], ...options } = {}) {
  const page = await visit(t, ADDRESS, { reducedMotion: "reduce", ...options });
  const element = page.locator(`#${id}`);
  const call = (method, ...values) =>
    element.evaluate((it, [method, values]) => it.widget[method](...values), [method, values]);
  await call("pause");
  await element.evaluate((it) => it.scrollIntoView({ block: "center" }));

  async function onScreen([x, y]) {
    const box = await element.locator("canvas").boundingBox();
    const [left, top, right, bottom] = area;
    return [
      box.x + ((x - left) / (right - left)) * box.width,
      box.y + ((y - top) / (bottom - top)) * box.height,
    ];
  }
  const moveTo = async (point) => page.mouse.move(...(await onScreen(point)));
  async function drag(from, to, beforeRelease) {
    await moveTo(from);
    await page.mouse.down();
    await moveTo(to);
    await beforeRelease?.();
    await page.mouse.up();
  }
  const sentence = async () => (await page.locator(`#${id} + p`).innerText()).replace(/\s+/g, " ");
  return { page, element, call, drag, onScreen, sentence, snapshot: () => call("snapshot") };
}

/** The first of many small steps from one point to another at which `isIn` holds. */
function firstTime(from, to, isIn) {
  for (let t = 0; t <= 1; t += 1e-4)
    if (isIn(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t)) return t;
  return null;
}

function assertTime(actual, expected) {
  assert.equal(actual === null, expected === null);
  assert.ok(Math.abs(actual - expected) < 2e-4, `${actual} is not ${expected}`);
}

test("the ray's time follows both of its ends, even when it is level, and the box stays put", async (t) => {
  const { drag, snapshot, sentence } = await example(t, "ray");
  const moves = [
    [
      [310, 110],
      [100, 250],
    ],
    [
      [70, 40],
      [70, 150],
    ],
    [
      [540, 265],
      [540, 150],
    ],
    [
      [540, 150],
      [150, 20],
    ],
  ];
  const times = [];
  for (const move of moves) {
    await drag(...move);
    const {
      bodies: [box, from, to],
      values,
    } = await snapshot();
    assert.deepEqual([box.x, box.y], [310, 150]);
    assertTime(
      values.time,
      firstTime(from, to, (x, y) => Math.abs(x - 310) < 90 && Math.abs(y - 150) < 55),
    );
    assert.ok((await sentence()).includes(values.time === null ? "misses" : `t = ${values.time.toFixed(2)}`));
    times.push(values.time);
  }
  assert.equal(new Set(times.slice(2)).size, 2);
  assert.equal(times[3], null);
});

test("a finger moves the ray's end", async (t) => {
  const { page, onScreen, snapshot } = await example(t, "ray", PHONE);
  const session = await page.context().newCDPSession(page);
  for (const [type, point] of [
    ["touchStart", [70, 40]],
    ["touchMove", [120, 200]],
  ]) {
    const [x, y] = await onScreen(point);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const { x, y } = (await snapshot()).bodies[1];
  assert.ok(Math.hypot(x - 120, y - 200) < 3, `${x}, ${y}`);
});

test("the swept box stops where it first overlaps an obstacle", async (t) => {
  const { drag, snapshot, element, sentence } = await example(t, "swept-box");
  let goal = [550, 70];
  for (const [next, hits] of [
    [[560, 60], true],
    [[200, 20], true],
    [[580, 240], true],
    [[250, 280], false],
  ]) {
    await drag(goal, (goal = next));
    const {
      bodies: [mover, to, ...boxes],
      values,
    } = await snapshot();
    const overlaps = (x, y) =>
      boxes.some(
        (box) => Math.abs(x - box.x) * 2 < box.w + mover.w && Math.abs(y - box.y) * 2 < box.h + mover.h,
      );
    assertTime(values.time, firstTime(mover, to, overlaps));
    assert.equal((await element.locator("canvas").getAttribute("aria-label")).includes("normal"), hits);
  }
  assert.match(await sentence(), /Nothing is in its way/);
  await drag([60, 230], [140, 80]);
  assert.match(await sentence(), /obstacles\. It starts inside an obstacle[^.]*\.$/);
});

test("the Minkowski difference's corners are the differences of the boxes' corners", async (t) => {
  const { drag, snapshot, element } = await example(t, "minkowski", { area: [-8, 8, 8, -8] });
  assert.equal((await snapshot()).values.hit, false);
  await drag([6, 2], [5, 5]);
  const description = await element.locator("canvas").getAttribute("aria-label");
  // A covers 3 to 6 and 5 to 7. B now covers 4 to 6 and 4 to 6.
  for (const corner of ["(-3, -1)", "(-3, 3)", "(2, -1)", "(2, 3)"])
    assert.ok(description.includes(corner), description);
  assert.equal((await snapshot()).values.hit, true);

  for (const to of [
    [-7, -7],
    [7, -7],
    [-7, 7],
  ]) {
    const [, { x, y, w, h }] = (await snapshot()).bodies;
    await drag([x + w / 2, y - h / 2], [7.5, -7.5]);
    await drag([x, y - h / 4], to);
    const [a, b] = (await snapshot()).bodies;
    assert.ok(Math.abs(a.x - b.x) + (a.w + b.w) / 2 < 8 && Math.abs(a.y - b.y) + (a.h + b.h) / 2 < 8);
  }
});

test("the stepper walks through sort and sweep's tests, each once and with its code", async (t) => {
  const { element, sentence, drag } = await example(t, "sort-and-sweep");
  const expected = [
    [/order is A, B, C, D, E/, /sort/],
    [/A and B overlap.*They collide/, /collide/],
    [/C begins past the end of A/, /break/],
    [/C begins past the end of B/, /break/],
    [/C and D overlap.*do not collide/, /collide/],
    [/E begins past the end of C/, /break/],
    [/E begins past the end of D/, /break/],
  ];
  assert.equal(await element.getByRole("slider").getAttribute("max"), String(expected.length));
  for (const [caption, code] of expected) {
    assert.match(await element.locator(".caption").innerText(), caption);
    assert.match(await element.locator('[slot="code"]:visible').innerText(), code);
    await element.getByRole("slider").press("ArrowRight");
  }
  assert.match(await sentence(), /tests 2 of/);
  // E then covers 265 to 335, which overlaps C's 250 to 330 and D's 295 to 385.
  await drag([500, 120], [300, 210]);
  assert.match(await sentence(), /tests 4 of/);
});

test("the point stays on its circle and picks the support vertex, by mouse, touch, tap and key", async (t) => {
  const area = [-5, 3.4, 5, -3.4];
  const { page, element, drag, onScreen, snapshot } = await example(t, "support", { area, ...PHONE });
  const session = await page.context().newCDPSession(page);
  async function swipe(...points) {
    for (const [i, point] of points.entries()) {
      const [x, y] = await onScreen(point);
      await session.send("Input.dispatchTouchEvent", {
        type: i ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  async function tapTwice(...points) {
    for (const point of points) await page.touchscreen.tap(...(await onScreen(point)));
  }
  // A key moves it 10 of the picture's 600 px, along the tangent at the circle's bottom.
  const byKey = 270 + (Math.atan(10 / 60 / 2.6) * 180) / Math.PI;
  for (const [move, to, degrees] of [
    [drag, [-3, 3], 135],
    [swipe, [-1, -1], 225],
    [tapTwice, [0, -3.2], 270],
    [() => element.locator("canvas").press("ArrowRight"), undefined, byKey],
  ]) {
    const [from] = (await snapshot()).bodies;
    await move([from.x, from.y], to);
    const {
      bodies: [point, { vertices }],
      values,
    } = await snapshot();
    assert.ok(
      Math.abs(Math.hypot(point.x, point.y) - 2.6) < 1e-9 && Math.abs(values.degrees - degrees) < 2,
      `${values.degrees}°`,
    );
    const angle = (values.degrees * Math.PI) / 180;
    const reach = ([x, y]) => Math.hypot(x, y) * Math.cos(Math.atan2(y, x) - angle);
    const best = vertices.reduce((one, other) => (reach(other) > reach(one) ? other : one));
    assert.ok(Math.abs(values.reach - reach(best)) < 1e-9);
    assert.ok((await element.locator("canvas").getAttribute("aria-label")).includes(`(${best.join(", ")})`));
  }
  assert.deepEqual(await element.getByRole("button").evaluateAll((all) => all.map((it) => it.ariaLabel)), [
    "Reset",
  ]);
});

test("the outlines cross as often as a walk along one goes in and out of the other", async (t) => {
  const { page, drag, snapshot, sentence } = await example(t, "outlines");
  /** Runs in the page, where a canvas can tell what is inside a path. */
  function countByWalking(bodies) {
    const [walked, other] = bodies.map(({ x, y, angle, outline }) => {
      const place = new DOMMatrix().translate(x, y).rotate((angle * 180) / Math.PI);
      return outline.map(([u, v]) => place.transformPoint({ x: u, y: v }));
    });
    const context = document.createElement("canvas").getContext("2d");
    for (const { x, y } of other) context.lineTo(x, y);
    const inside = walked.flatMap((from, i) => {
      const to = walked[(i + 1) % walked.length];
      const at = (share) => [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      return Array.from({ length: 1000 }, (_, k) => context.isPointInPath(...at(k / 1000)));
    });
    return inside.filter((isIn, i) => isIn !== inside.at(i - 1)).length;
  }
  const counts = new Set();
  for (const to of [
    [350, 140],
    [250, 151],
    [510, 100],
    [301, 211],
  ]) {
    const [, { x, y }] = (await snapshot()).bodies;
    await drag([x, y], to);
    const count = await page.evaluate(countByWalking, (await snapshot()).bodies);
    assert.ok((await sentence()).includes(`edges: ${count}.`), `${count}, but ${await sentence()}`);
    counts.add(count);
  }
  assert.ok(counts.size >= 3);
});

test("a ball is thrown, the throw is rewound and replayed, and a link opens that frame", async (t) => {
  const { page, element, call, drag, snapshot } = await example(t, "balls");
  await call("step", 240);
  const top = (await snapshot()).bodies.reduce((a, b) => (b.y - b.r < a.y - a.r ? b : a));
  await drag([top.x, top.y], [top.x, top.y - 12], () => call("step"));
  await call("step", 15);
  const thrown = await snapshot();
  assert.ok(thrown.bodies.find(({ hue }) => hue === top.hue).y < top.y - 100);

  await call("seek", 100);
  await call("step", 156);
  assert.deepEqual(await snapshot(), thrown);

  await element.locator('[data-icon="more"]').click();
  await element.getByRole("button", { name: "Copy link" }).click();
  const link = await element.locator("textarea").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  assert.deepEqual(await snapshot(), thrown);
});

test("the score is the points of the bricks that are gone, and a rewind brings both back", async (t) => {
  const { call, drag, snapshot, sentence } = await example(t, "bricks");
  const points = ({ bodies }) => bodies.reduce((sum, body) => sum + (body.points ?? 0), 0);
  const start = await snapshot();
  await drag([300, 275], [400, 150], () => call("step"));
  await call("step", 600);
  const later = await snapshot();
  assert.ok(later.bodies.length < 24);
  assert.deepEqual([Math.round(later.bodies[1].x), later.bodies[1].y], [400, 275]);
  assert.ok((await sentence()).includes(`score is ${points(start) - points(later)}.`));
  await call("seek", 0);
  assert.deepEqual(await snapshot(), start);
  assert.match(await sentence(), /score is 0\./);
});

test("the paddle moves by key and by a held button, the serve follows the seed, and a rewind repeats the game", async (t) => {
  const { page, element, call, snapshot } = await example(t, "bricks", PHONE);
  const paddle = async () => Math.round((await snapshot()).bodies[1].x);
  await element.locator("canvas").focus();
  await page.keyboard.down("ArrowLeft");
  await call("step", 60);
  await page.keyboard.up("ArrowLeft");
  assert.equal(await paddle(), 55);

  const session = await page.context().newCDPSession(page);
  const { x, y } = await element.getByRole("button", { name: "Right" }).boundingBox();
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 20, y: y + 20 }],
  });
  await call("step", 20);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await call("step", 900);
  assert.equal(await paddle(), 55 + 140);
  const last = await snapshot();
  await call("seek", 1);
  const serve = (await snapshot()).bodies[0].vx;
  await call("step", last.frame - 1);
  assert.deepEqual(await snapshot(), last);
  await element.evaluate((it) => ((it.seed = 2), it.widget.step()));
  assert.notEqual((await snapshot()).bodies[0].vx, serve);
});

test("the notes give the speed of a ball that moves exactly as in the sandbox", async (t) => {
  const { page, call, snapshot, sentence } = await example(t, "notes");
  await call("reset");
  const { bodies } = await snapshot();
  await call("step", 60);
  const ball = await page.evaluate((bodies) => {
    const world = new CollisionWidgets.World({ bodies });
    world.step(60);
    return world.bodies()[1];
  }, bodies);
  assert.deepEqual((await snapshot()).bodies[1], { ...ball, role: "hero" });
  assert.ok((await sentence()).includes(`at ${Math.hypot(ball.vx, ball.vy).toFixed(0)} px/s`));
});
