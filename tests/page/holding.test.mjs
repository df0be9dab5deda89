// What the reader holds keeps its place on the screen, whatever the prose does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { value, when } from "./reading.mjs";
import { onScreen, open, PHONE, snapshot, tag } from "./support.mjs";

const WIDTHS = [320, 360, 390, 414];
const WORDS = "These words take two or three lines of a phone, and come and go with the figure. ";
const GAP = '<div style="height: 1500px"></div>';
const PAIR = tag('id="pair" demo="aabb-overlap" controls="false"');
const SHOT = tag('id="shot" demo="tunnelling" show="wall-overlap" controls="speed" paused');
const SHRINKS = `<p>Boxes. ${when('for="pair" name="hit"', WORDS)}</p>`;
const GROWS = `<p>Boxes. ${when('for="pair" name="hit" not hidden', WORDS)}</p>`;

const place = (locator) => locator.evaluate((it) => it.getBoundingClientRect().toJSON());
const speedOf = async (page) => (await snapshot(page)).params.speed;

function assertStays(now, before, message) {
  const moved = Math.hypot(now.x - before.x, now.y - before.y);
  assert.ok(moved < 1, `${message}: it moved ${moved} px`);
}

/** Drags a finger from `start` by each of `moves`, and calls `look` after each. */
async function touchDrag(page, start, moves, look) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", start);
  for (const [x, y] of moves) {
    await send("touchMove", { x: start.x + x, y: start.y + y });
    await page.evaluate(() => nextFrames(2));
    await look();
  }
  await send("touchEnd");
}

const settled = (page) => page.evaluate(() => new Promise((done) => setTimeout(done, 500)));

/** Pulls B clear of A. Returns where the canvas was. */
async function pullApart(page, message) {
  const canvas = page.locator("canvas");
  const before = await place(canvas);
  const [, b] = (await snapshot(page)).bodies;
  const moves = [20, 45, 70].map((x) => [x, 0]);
  await touchDrag(page, await onScreen(page, b), moves, async () =>
    assertStays(await place(canvas), before, message),
  );
  const { bodies, values } = await snapshot(page);
  assert.ok(!values.hit && Math.abs(bodies[1].y - b.y) < 1, message);
  await settled(page);
  return before;
}

test("a body stays under the finger, and after it, at any phone's width", async (t) => {
  const page = await open(t, `<body style="overflow-anchor: none">${GAP}${SHRINKS}${PAIR}${GAP}`, PHONE);
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 740 });
    await page.evaluate(() => (first().widget.reset(), first().scrollIntoView({ block: "center" })));
    const before = await pullApart(page, `at ${width} px`);
    assertStays(await place(page.locator("canvas")), before, "on release");
  }
});

test("it stays in a scroller, under smooth scrolling, and when a script rewrites the prose", async (t) => {
  const rewrite = `<script>addEventListener("update", () => (words.hidden = !pair.widget.snapshot().values.hit))</script>`;
  for (const [name, body] of [
    ["smooth", `<style>* { scroll-behavior: smooth; transition: all 1s }</style>${GAP}${GROWS}${PAIR}${GAP}`],
    ["scroller", `<div style="height: 500px; overflow: auto">${GAP}${GROWS}${PAIR}${GAP}</div>`],
    ["script", `${GAP}<p id="words">${WORDS}</p>${PAIR}${GAP}${rewrite}`],
  ]) {
    const page = await open(t, body, PHONE);
    await page.evaluate(() => first().scrollIntoView({ block: "center", behavior: "instant" }));
    const before = await pullApart(page, name);
    assertStays(await place(page.locator("canvas")), before, `${name}, on release`);
    await page.close();
  }
});

test("at either end of a page it stays while held, and then the page is as it was found", async (t) => {
  const layout = () => [
    document.documentElement.scrollHeight,
    canvasOf(first()).getBoundingClientRect().top + scrollY,
    getComputedStyle(document.body).padding,
    document.getAnimations().length,
  ];
  for (const [name, body] of [
    ["top", SHRINKS + PAIR + GAP],
    ["bottom", GAP + PAIR + SHRINKS + "<p>End</p>"],
  ]) {
    const page = await open(t, body, PHONE);
    if (name === "bottom") await page.evaluate(() => first().scrollIntoView());
    const found = await page.evaluate(layout);
    await pullApart(page, name);
    await page.waitForFunction(() => !first().shadowRoot.querySelector(".frame").getAnimations().length);
    await page.evaluate(() => (first().widget.reset(), nextFrames(2)));
    assert.deepEqual(await page.evaluate(layout), found, name);
  }
});

test("on a page that cannot scroll it stays while held, and then settles", async (t) => {
  const slide = "height: 100vh; display: grid; align-content: center; overflow: hidden; scale: 0.8";
  for (const body of [
    GROWS + PAIR,
    `<body style="margin: 0"><div style="${slide}">${SHRINKS}${PAIR}</div>`,
  ]) {
    const page = await open(t, body, PHONE);
    const before = await pullApart(page, body);
    await page.waitForFunction(
      () => canvasOf(first()).getBoundingClientRect().y === first().getBoundingClientRect().y,
    );
    assert.ok(Math.abs((await place(page.locator("canvas"))).y - before.y) > 5, "the prose has changed");
  }
});

test("a body that the keys hold stays too", async (t) => {
  const page = await open(t, `${GAP}${SHRINKS}${PAIR}${GAP}`, PHONE);
  await page.evaluate(() => first().scrollIntoView({ block: "center" }));
  const canvas = page.locator("canvas");
  const before = await place(canvas);
  for (let i = 0; i < 8; i++) await canvas.press("ArrowLeft");
  assert.equal((await snapshot(page)).values.hit, false);
  assertStays(await place(canvas), before, "by key");
});

test("a slider keeps its place and its length", async (t) => {
  const prose = `<p>${when('for="shot" name="speed" equals="2000"', WORDS)}</p>`;
  const page = await open(t, GAP + prose + SHOT + GAP, PHONE);
  await page.evaluate(() => first().scrollIntoView({ block: "center" }));
  const slider = page.getByRole("slider");
  const before = await place(slider);
  const start = { x: before.x + before.width / 4, y: before.y + before.height / 2 };
  await touchDrag(
    page,
    start,
    [
      [20, 0],
      [60, 0],
      [-40, 0],
    ],
    async () => {
      const now = await place(slider);
      assertStays(now, before, "the slider");
      assert.ok(Math.abs(now.width - before.width) < 0.1, `${before.width} px long, then ${now.width}`);
    },
  );
  assert.ok((await speedOf(page)) < 1000);
});

test("an inline number stays while it is dragged, even inside words that have turned false", async (t) => {
  const only = (text) => when('for="shot" name="speed" equals="2000"', text);
  const page = await open(
    t,
    `${GAP}<p>${only(WORDS)}${only(value('for="shot" name="speed"'))}</p>${SHOT}${GAP}`,
    PHONE,
  );
  await page.evaluate(() => first().scrollIntoView({ block: "center" }));
  const number = page.locator("collision-value");
  const before = await place(number);
  const start = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
  await touchDrag(
    page,
    start,
    [
      [20, 0],
      [40, 0],
    ],
    async () => assertStays(await place(number), before, "the number"),
  );
  assert.ok((await speedOf(page)) > 2000);
  await number.waitFor({ state: "hidden" });
});

test("taps at one spot keep hitting an arrow, as the number and the words before it change", async (t) => {
  const words = when('for="pile" name="restitution" equals="0.3"', WORDS);
  const prose = `<p>The balls bounce with a restitution ${words} of ${value('for="pile" name="restitution"')}.</p>`;
  const page = await open(t, prose + tag('id="pile" demo="ball-stack" paused controls="false"'), PHONE);
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 740 });
    await page.evaluate(() => (first().widget.set("restitution", 0.25), nextFrames(2)));
    const { x, y, right, height } = await place(page.locator("collision-value"));
    for (const [at, expected] of [
      [right - 6, [0.3, 0.35, 0.4, 0.45]],
      [x + 6, [0.4, 0.35, 0.3, 0.25]],
    ]) {
      for (const restitution of expected) {
        await page.touchscreen.tap(at, y + height / 2);
        assert.equal((await snapshot(page)).params.restitution, restitution, `at ${width} px`);
      }
    }
  }
});

test("the reader can still scroll straight after a tap", async (t) => {
  const page = await open(t, `<p>${value('for="shot" name="speed"')}</p>${SHOT}${GAP}`, PHONE);
  await page.locator("collision-value").tap();
  const scrolled = await page.evaluate(async () => {
    scrollTo(0, 300);
    await nextFrames(2);
    first().widget.set("speed", 500);
    await nextFrames(2);
    return scrollY;
  });
  assert.equal(scrolled, 300);
});
