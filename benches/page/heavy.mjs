// The heaviest input that is within the stated limits, and how long it blocks the page.

import { setTimeout as sleep } from "node:timers/promises";
import { control, EVERY_CONTROL } from "../../tests/support/controls.mjs";
import { widgetScript } from "./contestants.mjs";
import { inNewPage, longestBlock, withWidgets } from "./measure.mjs";

export const LIMIT_SECONDS = 120;

const list = (length, item) => Array.from({ length }, (_, index) => item(index));

/** Single precision halves their share of a link. */
const VERTICES = list(256, (i) => [Math.cos, Math.sin].map((f) => Math.fround(20 * f((i * Math.PI) / 128))));
const POLYGON = { shape: "polygon", vertices: VERTICES };
const BOX = { shape: "box", w: 20, h: 20 };

const BALLS = list(200, (i) => ({
  shape: "circle",
  r: 5,
  x: 215 + 12 * (i % 15),
  y: 12 * Math.floor(i / 15),
}));

const ballStack = (attributes) =>
  `<collision-widget demo="ball-stack" iterations="50" ${attributes} ${EVERY_CONTROL}>
    <script type="application/json">${JSON.stringify({ bodies: BALLS })}</script>
  </collision-widget>`;

/** Runs in the page. */
function show(html) {
  document.body.innerHTML = html;
  window.widget = document.body.firstChild.widget;
  if (!window.widget) throw new Error(document.body.firstChild.shadowRoot.textContent);
}

const click = (page, label) => longestBlock(page, (label) => control(label).click(), label);

async function openLink(page, count, shape) {
  await page.evaluate(show, '<collision-widget demo="broad-phase" paused></collision-widget>');
  const share = ({ count, body }) => {
    const options = { scene: { bodies: Array(count).fill(body) }, paused: true };
    window.shared = CollisionWidgets.mount(document.createElement("canvas"), "broad-phase", options).share();
  };
  await page.evaluate(share, { count, body: { ...shape, x: 300, y: 150 } });
  const ms = await longestBlock(page, () => void (location.hash = `shared=${window.shared}`));
  const opened = await page.evaluate(() => document.body.firstChild.widget.snapshot().bodies.length);
  if (opened !== count) throw new Error(`the link opened ${opened} bodies of ${count}`);
  return ms;
}

/** Gives the block that opening the stepper caused. */
async function openStepper(page, frame) {
  await page.evaluate(show, ballStack("paused"));
  await page.evaluate((frame) => window.widget.step(frame), frame);
  const open = () => void (control("Step through the algorithm").closest("details").open = true);
  return longestBlock(page, open);
}

/** Each gives the longest block, in ms. By frame 120 the balls are a pile. */
export const HEAVY_CASES = {
  "A link to 2,000 boxes on one spot": (page) => openLink(page, 2000, BOX),
  "A link to 200 polygons of 256 vertices on one spot": (page) => openLink(page, 200, POLYGON),
  async "200 balls, 50 iterations: a stepper click"(page) {
    return Math.max(await openStepper(page, 120), await click(page, "Next step"));
  },
  async "200 balls, 50 iterations: Next collision"(page) {
    await openStepper(page, 0);
    return Math.max(await click(page, "Next collision"), await click(page, "Next collision"));
  },
  async "200 balls, 50 iterations: a seek"(page) {
    await page.evaluate(show, ballStack("paused"));
    await page.evaluate(() => window.widget.step(300));
    const blocks = [];
    // Each of these is just short of a round number, at which a frame may be stored.
    for (const frame of [119, 299, 127, 239, 255]) {
      blocks.push(await longestBlock(page, (frame) => window.widget.seek(frame), frame));
    }
    return Math.max(...blocks);
  },
  async "200 balls, 50 iterations: loading under reduced motion"(page) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    return longestBlock(page, show, ballStack(""));
  },
};

/** Gives `undefined` if the case, with its preparation, outlasts the limit. */
export function heavyCase(browser, name) {
  return inNewPage(browser, async (page) => {
    await page.addScriptTag({ content: `${widgetScript}\n${control}` });
    return Promise.race([HEAVY_CASES[name](page), sleep(LIMIT_SECONDS * 1000, undefined, { ref: false })]);
  });
}

/** Milliseconds to read a scene of polygons that do not touch, headless and into a widget. */
export function readingTimes(browser, count) {
  function read({ count, polygon }) {
    const place = (_, i) => ({
      ...structuredClone(polygon),
      x: 25 + 50 * (i % 50),
      y: 25 + 50 * Math.floor(i / 50),
    });
    const scene = { width: 2500, height: 2500, bodies: Array.from({ length: count }, place) };
    const options = { scene, paused: true };
    const time = (make) => {
      const begin = performance.now();
      make().destroy();
      return performance.now() - begin;
    };
    time(() => new CollisionWidgets.World({ bodies: scene.bodies.slice(0, 5) })); // Compiles the reader.
    return {
      "new World": time(() => new CollisionWidgets.World(scene)),
      sandbox: time(() => CollisionWidgets.mount(document.createElement("canvas"), "sandbox", options)),
    };
  }
  return withWidgets(browser, read, { count, polygon: POLYGON });
}
