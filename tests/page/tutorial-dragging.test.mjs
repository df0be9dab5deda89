// The chapters' sentences, after a reader has dragged every figure about.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS } from "../support/chapters.mjs";
import { visit, www } from "./support.mjs";

const DRAGS = 5;
/** Only these values may be below 0. */
const SIGNED = [
  "closing-speed",
  "torque",
  "alpha",
  "arm",
  "direction",
  "a-left",
  "b-left",
  "a-top",
  "b-top",
  "rx",
  "ry",
  "omega",
  "turn-x",
  "turn-y",
  "sum-x",
  "sum-y",
  "lever",
];

/** What the numbers of a figure's visible sentences must satisfy, as they are rounded there. */
const SUMS = {
  restitution: (n) => Math.abs(n.restitution * n["closing-speed"] - n["parting-speed"]) < 1e-9,
  momentum: (n) => !(n["energy-kept"] > 100),
  percent: (n) => Math.abs(n.depth * (1 - n.percent) - n.remaining) < 1e-9,
  "x-range": (n) => {
    const shared = Math.min(n["a-right"], n["b-right"]) - Math.max(n["a-left"], n["b-left"]);
    return Math.max(shared, 0) === (n["overlap-x"] ?? 0);
  },
  nested: (n) => {
    const onX = Math.min(n["a-right"] - n["b-left"], n["b-right"] - n["a-left"]);
    const onY = Math.min(n["a-bottom"] - n["b-top"], n["b-bottom"] - n["a-top"]);
    return Math.max(Math.min(onX, onY), 0) === (n.depth ?? 0);
  },
  stride: (n) => n["safe-stride"] === n.thickness + 14,
  arm: (n) => n.arm * n.force === n.torque,
  direction: (n) => Math.abs(6000 * Math.sin((n.direction * Math.PI) / 180) - n.torque) <= 0.5,
  disc: (n) => n.inertia === 5000 * n.mass && Math.abs(n.torque / n.inertia - n.alpha) < 0.0051,
  ring: (n) => n.inertia === 20000,
  "point-velocity": (n) =>
    n["turn-x"] === -n.omega * n.ry && n["turn-y"] === n.omega * n.rx && n["sum-x"] === n["turn-x"] + 80,
  lever: (n) => Math.abs(n.moving + n.turning - n.gain) < 1e-9,
  "two-boxes": (n) => !n.closing || (n.parting === n.closing && n.energy === 100),
  nearest: (n) => !n.distance || Math.max(60 - n.distance, 0) === (n.depth ?? 0),
};

function seeded(seed) {
  return () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}

/** Runs in the page: what a reader of English sees of a figure's live numbers. */
function shownValues(id) {
  const values = [...document.querySelectorAll(`collision-value[for="${id}"]`)];
  return values.filter((it) => it.checkVisibility()).map((it) => [it.getAttribute("name"), it.textContent]);
}

async function checkProse(page, id) {
  await page.evaluate(() => nextFrames(2));
  const shown = await page.evaluate(shownValues, id);
  for (const [name, text] of shown) {
    assert.doesNotMatch(text, /^$|–|NaN|∞|Infinity/, `${id}: ${name}`);
    assert.ok(!(Number(text) < 0) || SIGNED.includes(name), `${id}: ${name} is ${text}`);
  }
  const numbers = Object.fromEntries(shown.map(([name, text]) => [name, Number(text)]));
  assert.ok(SUMS[id]?.(numbers) ?? true, `${id}: ${JSON.stringify(numbers)}`);
}

/** Runs in the page. Hovers over a grid, from a share of the way through it, until something can be held. */
function findHold(canvas, share) {
  const spacing = 12;
  // A prime stride visits every point, in a scattered order.
  const stride = 7919;
  canvas.scrollIntoView({ block: "center" });
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const columns = Math.floor(width / spacing);
  const count = columns * Math.floor(height / spacing);
  for (let tried = 0; tried < count; tried++) {
    const index = (Math.floor(share * count) + tried * stride) % count;
    const x = left + ((index % columns) + 0.5) * spacing;
    const y = top + (Math.floor(index / columns) + 0.5) * spacing;
    canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y, pointerType: "mouse" }));
    if (canvas.style.cursor === "grab") return { x, y, box: { left, top, width, height } };
  }
  return null;
}

/** Returns whether there was anything to drag. */
async function dragSomething(page, canvas, random) {
  const hold = await canvas.evaluate(findHold, random());
  if (!hold) return false;
  const { x, y, box } = hold;
  // Half the drags are short, so that shapes also end up touching in new ways.
  const share = random() < 0.5 ? 0.2 : 1;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(
    x + (box.left + random() * box.width - x) * share,
    y + (box.top + random() * box.height - y) * share,
  );
  await page.mouse.up();
  return true;
}

for (const chapter of CHAPTERS) {
  test(`the prose of ${chapter} stays true as its figures are dragged and its numbers changed`, async (t) => {
    const page = await visit(t, new URL(chapter, www).href, { reducedMotion: "reduce" });
    const random = seeded(20240607);
    for (const button of await page.locator("[reveal]").all()) {
      await button.scrollIntoViewIfNeeded();
      await button.and(page.getByRole("button")).click();
    }
    let drags = 0;
    for (const id of await page.evaluate(() => all().map(({ id }) => id))) {
      const figure = page.locator(`#${id}`);
      await figure.scrollIntoViewIfNeeded();
      const canvas = figure.locator("canvas").first();
      for (let count = 0; count < DRAGS && (await dragSomething(page, canvas, random)); count++) {
        drags++;
        await checkProse(page, id);
      }
      for (const number of await page.locator(`[lang=en] .adjustable[for="${id}"]`).all()) {
        for (const key of ["Home", "ArrowUp", "End"]) {
          await number.press(key);
          await checkProse(page, id);
        }
      }
    }
    assert.ok(drags >= DRAGS, `${drags} drags`);
  });

  test(`a prediction of ${chapter} is locked until it is answered, and again when the answer is hidden`, async (t) => {
    const page = await visit(t, new URL(chapter, www).href, { reducedMotion: "reduce" });
    for (const prediction of await page.locator(".prediction").all()) {
      const canvas = prediction.locator("canvas");
      const button = prediction.getByRole("button", { name: /(Show|Hide) the answer/ });
      const state = () =>
        prediction.locator("collision-widget").evaluate(({ widget }) => {
          const { bodies, params } = widget.snapshot();
          return { bodies, params };
        });
      await prediction.scrollIntoViewIfNeeded();
      const asked = await state();
      assert.equal(await canvas.evaluate(findHold, 0), null);

      await button.click();
      const random = seeded(7654321);
      for (let count = 0; count < 3; count++) await dragSomething(page, canvas, random);
      const isFreed = (await prediction.locator("collision-widget").getAttribute("handles")) !== "none";
      if (isFreed) assert.notDeepEqual(await state(), asked);

      await button.click();
      assert.equal(await canvas.evaluate(findHold, 0), null);
      assert.deepEqual(await state(), asked);
    }
  });
}
