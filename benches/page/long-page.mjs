// What a long article pays for the widgets that its reader is not looking at.

import { widgetScript } from "./contestants.mjs";
import { inNewPage, longestBlock } from "./measure.mjs";

export const WIDGETS = 200;

/** Runs in the page. The widgets are paused, so that anything drawn later was asked for. */
function fill(count) {
  const demos = CollisionWidgets.demos();
  const tag = (_, i) => `<collision-widget demo="${demos[i % demos.length].id}" paused></collision-widget>`;
  document.body.style = "width: 800px; margin: auto";
  document.body.innerHTML = `<a id="here" href="#here">Here</a>${Array.from({ length: count }, tag).join("")}`;
}

/** Runs in the page: MiB, once observers have reported. */
async function canvasMemory() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const elements = [...document.querySelectorAll("collision-widget")];
  const canvases = elements.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("canvas")]);
  return canvases.reduce((bytes, { width, height }) => bytes + 4 * width * height, 0) / 2 ** 20;
}

/** Runs in the page. The link leads to itself, so nothing new comes into view. */
function followLink() {
  window.redrawn = new Set();
  const { prototype } = CanvasRenderingContext2D;
  for (const name of ["fill", "fillRect", "stroke"]) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      window.redrawn.add(this.canvas);
      return original.apply(this, args);
    };
  }
  document.querySelector("a").click();
  if (location.hash !== "#here") throw new Error("the link was not followed");
}

/** Runs in the page: whether there was any further to go. */
function scrollOn() {
  const before = scrollY;
  scrollBy(0, 5 * innerHeight);
  return scrollY > before;
}

export function longPage(browser) {
  async function use(page) {
    await page.addScriptTag({ content: widgetScript });
    await page.evaluate(fill, WIDGETS);
    const loaded = await page.evaluate(canvasMemory);
    const blocked = await longestBlock(page, followLink);
    const redrawn = await page.evaluate(() => window.redrawn.size);
    let scrolled = loaded;
    while (await page.evaluate(scrollOn)) scrolled = Math.max(scrolled, await page.evaluate(canvasMemory));
    return { loaded, scrolled, blocked, redrawn };
  }
  return inNewPage(browser, use, { viewport: { width: 1280, height: 900 }, deviceScaleFactor: 2 });
}
