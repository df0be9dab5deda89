// A page pays for the widgets that it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, picture, routes, SCRIPT, tag } from "./support.mjs";

const STILL = tag('demo="ball-stack" paused');
const GAP = '<div style="height: 5000px"></div>';
const MIB = 2 ** 20;

/** Runs in the page. Every picture begins by clearing its canvas. */
function watchCanvases() {
  window.draws = [];
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    window.draws.push(this.canvas);
    clearRect.apply(this, args);
  };
  window.isDrawn = (canvas) =>
    canvas.width >= 300 && canvas.getContext("2d").getImageData(canvas.width - 2, 2, 1, 1).data[3] === 255;
  window.canvasBytes = () =>
    all().reduce((sum, one) => sum + 4 * canvasOf(one).width * canvasOf(one).height, 0);
}

const watched = (t, body, options) =>
  open(t, body, { before: (page) => page.addInitScript(watchCanvases), ...options });
const settled = (page, expression) => page.evaluate(`nextFrames(4).then(() => ${expression})`);
const FIRST_IS_DRAWN = "isDrawn(canvasOf(first()))";

test("200 widgets hold under 100 MiB of canvas, however they are visited", async (t) => {
  const column = `<main style="width: 800px">${tag('demo="ball-stack" paused controls="false"').repeat(200)}</main>`;
  const page = await watched(t, column, { viewport: { width: 900, height: 1200 }, deviceScaleFactor: 2 });
  assert.ok((await settled(page, "draws.length")) <= 6, "three are in view");
  const { most, blank, heights } = await page.evaluate(async () => {
    const found = { most: window.canvasBytes(), blank: [], heights: new Set() };
    for (let index = 0; index < 200; index += 4) {
      all()[index].scrollIntoView();
      await nextFrames(3);
      if (canvasOf(all()[index]).width !== 1600) found.blank.push(index);
      found.most = Math.max(found.most, window.canvasBytes());
      found.heights.add(document.querySelector("main").offsetHeight);
    }
    for (const { widget } of all().slice(0, 40)) widget.step();
    return { ...found, most: Math.max(found.most, window.canvasBytes()), heights: [...found.heights] };
  });
  assert.ok(most < 100 * MIB, `${most / MIB} MiB`);
  assert.deepEqual([blank, heights], [[], [200 * 400]]);
});

test("a far widget draws nothing until a method is called, and then what a near one draws", async (t) => {
  const calls = ["step(0)", "reset()", "pause()", "seek(0)", "snapshot()", "share()"];
  const page = await watched(t, STILL + GAP + STILL.repeat(calls.length));
  assert.deepEqual(await settled(page, "[draws.length, all().every((one) => one.widget)]"), [1, true]);
  assert.equal(await page.evaluate(() => new Set(all().map((one) => one.offsetHeight)).size), 1);
  const near = await picture(page);
  for (const [index, call] of calls.entries()) {
    const far = `all()[${index + 1}]`;
    assert.equal(await page.evaluate(`${far}.widget.${call}, canvasOf(${far}).toDataURL()`), near, call);
    assert.equal(await settled(page, `canvasOf(${far}).toDataURL()`), near, call);
  }
});

test("a widget in view is drawn as it is created, once, and so is a canvas outside the page", async (t) => {
  const page = await watched(t, GAP + STILL.repeat(20));
  const drawn = await page.evaluate((html) => {
    document.body.insertAdjacentHTML(
      "beforeend",
      `${html.repeat(20)}<p style="position: fixed; top: 0">${html}`,
    );
    const canvas = document.createElement("canvas");
    CollisionWidgets.mount(canvas, "gjk");
    return [canvasOf(all().at(-1)), canvas].map(window.isDrawn);
  }, STILL);
  assert.deepEqual(drawn, [true, true]);
  assert.equal(await settled(page, "draws.length"), 2);
});

test("following a link within the page redraws nothing", async (t) => {
  const page = await watched(t, `<a id="top" href="#top">Top</a>${STILL.repeat(10)}`);
  await settled(page, "draws.length = 0");
  await page.getByRole("link").click();
  assert.deepEqual(await settled(page, "[location.hash, draws.length]"), ["#top", 0]);
});

test("it is drawn when it comes into view, and released when it leaves", async (t) => {
  routes["/framed.html"] = `<!doctype html>${SCRIPT}${STILL}`;
  const scroller = `<div id="box" style="height: 400px; overflow: auto">${GAP}${STILL}</div>`;
  const inFrame = 'isDrawn(canvasOf(frames[0].document.querySelector("collision-widget")))';
  const bare = `${GAP}<canvas></canvas><script>CollisionWidgets.mount("canvas", "gjk")</script>`;
  for (const [body, show, hide, isDrawn = FIRST_IS_DRAWN] of [
    [`<div id="box" hidden>${STILL}</div>`, "box.hidden = false", "box.hidden = true"],
    [`<details id="box">${STILL}</details>`, "box.open = true", "box.open = false"],
    [scroller, "box.scrollTop = 5000", "box.scrollTop = 0"],
    [
      `${GAP}<iframe src="/framed.html" width="500"></iframe>`,
      "scrollTo(0, 5000)",
      "scrollTo(0, 0)",
      inFrame,
    ],
    [bare, "scrollTo(0, 5000)", "scrollTo(0, 0)", 'isDrawn(document.querySelector("canvas"))'],
  ]) {
    const page = await watched(t, body);
    const states = [await settled(page, isDrawn)];
    for (const action of [show, hide, show]) {
      await page.evaluate(action);
      states.push(await settled(page, isDrawn));
    }
    assert.deepEqual(states, [false, true, false, true], body);
  }
});

test("far widgets are in a printed page, and are released afterwards", async (t) => {
  const page = await watched(t, GAP + STILL);
  assert.equal(await page.evaluate(`dispatchEvent(new Event("beforeprint")), ${FIRST_IS_DRAWN}`), true);
  assert.equal(await page.evaluate(`dispatchEvent(new Event("afterprint")), ${FIRST_IS_DRAWN}`), false);

  // A picture is in a PDF either as an image or as curves, and 15 balls take kilobytes of both.
  const printed = await page.pdf();
  assert.equal(await settled(page, FIRST_IS_DRAWN), false);
  await page.evaluate(() => (canvasOf(first()).style.opacity = 0));
  const without = await page.pdf();
  assert.ok(printed.length > without.length + 2000, `${printed.length} against ${without.length} bytes`);
});

test("after a lost context is restored, still and playing figures are drawn whole", async (t) => {
  const page = await watched(t, STILL + tag('demo="sat-boxes"'), { deviceScaleFactor: 2 });
  const before = await settled(page, "canvasOf(first()).toDataURL()");
  await page.evaluate(() => {
    for (const canvas of all().map(canvasOf)) {
      canvas.dispatchEvent(new Event("contextlost"));
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    }
  });
  assert.equal(await settled(page, "isDrawn(canvasOf(all()[1]))"), true);
  assert.equal(await picture(page), before);
});
