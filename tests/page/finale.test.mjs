// The finished program three ways: as the chapters print it, as the download, and as `my-finale`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { checkCollide } from "../../www/pkg/collision-widgets.mjs";
import { CHAPTERS, figuresOf } from "../support/chapters.mjs";
import { browser, open, SCRIPT, tag, visit, www } from "./support.mjs";

const FINALE = new URL("finale.html", www).href;

const reader = await browser.newPage({ javaScriptEnabled: false });
const listings = [];
for (const chapter of CHAPTERS) {
  await reader.goto(new URL(chapter, www).href);
  listings.push(...(await reader.locator(".listing .language-js").allTextContents()));
}
await reader.close();
const WITH_FIGURES = { script: SCRIPT + figuresOf("finale") };
const printed = listings.join("\n");

/** Runs in a page before its own scripts. Then `play(frames)` shows that many, at 50 a second. */
function takeOverTime() {
  let now = 0;
  let next;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (next = callback);
  window.play = (frames) => {
    while (frames--) {
      now += 20;
      next();
    }
  };
}

/** The program's canvas, after 121 steps, is painted just where `my-finale` has its boxes. */
async function assertShowsTheFinale(t, page) {
  const figure = await open(t, "<canvas></canvas>", WITH_FIGURES);
  const boxes = await figure.evaluate(() => {
    const widget = CollisionWidgets.mount(document.querySelector("canvas"), "my-finale", { paused: true });
    widget.step(121);
    return widget.snapshot().bodies;
  });
  const misplaced = await page.evaluate((boxes) => {
    window.play(101);
    const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 600, 300);
    const outside = (px, py, { x, y, w, h, angle }) => {
      const along = (px - x) * Math.cos(angle) + (py - y) * Math.sin(angle);
      const across = (py - y) * Math.cos(angle) - (px - x) * Math.sin(angle);
      return Math.max(Math.abs(along) - w / 2, Math.abs(across) - h / 2);
    };
    let count = 0;
    for (let y = 2; y < 298; y++) {
      for (let x = 2; x < 598; x++) {
        const distance = Math.min(...boxes.map((box) => outside(x + 0.5, y + 0.5, box)));
        const isPainted = data[(y * 600 + x) * 4 + 3] > 0;
        if (Math.abs(distance) > 1 && isPainted !== distance < 0) count++;
      }
    }
    return count;
  }, boxes);
  assert.equal(boxes.length, 2);
  assert.ok(boxes[1].omega !== 0, "nothing has hit the second box");
  assert.equal(misplaced, 0);
}

test("the listings of all the chapters, joined as printed, run the finale", async (t) => {
  const body = `<canvas width="600" height="300"></canvas>
    <script>${printed}; run(document.querySelector("canvas"))</script>`;
  const page = await open(t, body, { script: "", before: (page) => page.addInitScript(takeOverTime) });
  await assertShowsTheFinale(t, page);
});

test("the download is the file that the page shows, and runs from disk with nothing else", async (t) => {
  const chapter = await visit(t, FINALE, { reducedMotion: "reduce" });
  const [download] = await Promise.all([
    chapter.waitForEvent("download"),
    chapter.locator("a[download]:visible").click(),
  ]);
  assert.equal(download.suggestedFilename(), "boxes.html");
  const path = `${await download.path()}.html`;
  await download.saveAs(path);
  assert.equal(await readFile(path, "utf8"), await chapter.locator(".whole-file code").textContent());

  const requests = [];
  const page = await visit(t, `file://${path}`, {
    async before(page) {
      page.on("request", (request) => requests.push(request.url()));
      await page.addInitScript(takeOverTime);
    },
  });
  await assertShowsTheFinale(t, page);
  assert.equal(requests.length, 1);
});

test("chapter 6's listing passes its exercise as printed", () => {
  const result = checkCollide(new Function(`${printed}; return collideCircleBox`)(), {
    shapes: "circle-box",
  });
  assert.equal(result.ok, true, result.message);
});

async function afterFrames(t, frames, attributes, bodies) {
  const scene = `<script type="application/json">${JSON.stringify({ bodies })}</script>`;
  const page = await open(t, tag(`demo="my-finale" paused ${attributes}`, scene), WITH_FIGURES);
  await page.waitForFunction(() => first().widget);
  return page.evaluate((frames) => (first().widget.step(frames), first().widget.snapshot()), frames);
}

test("my-finale takes a scene's masses and densities", async (t) => {
  const { bodies, values } = await afterFrames(t, 60, 'gravity="0" restitution="1" friction="0"', [
    { shape: "box", w: 40, h: 50, x: 250, y: 150, vx: 120, mass: 2000 },
    { shape: "box", w: 40, h: 50, x: 320, y: 150, density: 3 },
  ]);
  // One part meets three, head-on.
  assert.ok(Math.abs(bodies[0].vx + 60) < 1e-3 && Math.abs(bodies[1].vx - 60) < 1e-3);
  assert.ok(Math.abs(values.energy - (2000 * 120 ** 2) / 2e6) < 1e-3);
});

test("my-finale keeps a static box still, and rests another on it at two points", async (t) => {
  const { bodies, values } = await afterFrames(t, 120, 'restitution="0" friction="1"', [
    { shape: "box", w: 200, h: 20, x: 300, y: 200, vx: 50, static: true },
    { shape: "box", w: 40, h: 40, x: 300, y: 100 },
  ]);
  assert.deepEqual([bodies[0].x, bodies[0].y], [300, 200]);
  assert.ok(Math.hypot(bodies[1].x - 300, bodies[1].y - 170) < 0.5);
  assert.equal(values.points, 2);
});

test("my-finale takes a ball, and a triangle of either winding", async (t) => {
  const vertices = [
    [0, 0],
    [80, 0],
    [40, -60],
  ];
  const { bodies, values } = await afterFrames(t, 240, 'restitution="0" friction="1"', [
    { shape: "circle", r: 25, x: 100, y: 100 },
    { shape: "polygon", vertices, x: 200, y: 200 },
    { shape: "polygon", vertices: vertices.toReversed(), x: 400, y: 200 },
  ]);
  // A triangle's centroid is a third of the way up.
  for (const [i, y] of [275, 280, 280].entries())
    assert.ok(Math.abs(bodies[i].y - y) < 0.5, `${bodies[i].y}`);
  assert.equal(values.points, 5);
});
