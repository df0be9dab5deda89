// One Chromium and one server for a test file, and pages that record what a widget does to them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launch, serve } from "../support/browser.mjs";

export const www = new URL("../../www/", import.meta.url);
export const routes = {};
export const browser = await launch({ preferShell: true });
export const site = await serve(www, { routes });
after(() => Promise.all([browser.close(), site.close()]));

export const SCRIPT = '<script src="/pkg/collision-widgets.js"></script>';
export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
export const tag = (attributes, child = "") => `<collision-widget ${attributes}>${child}</collision-widget>`;

/** Runs in the page before its own scripts. */
function instrument() {
  const seen = (window.seen = { frames: 0, listeners: 0, instances: [] });
  const frame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (seen.frames++, frame(callback));
  for (const [name, change] of [
    ["addEventListener", 1],
    ["removeEventListener", -1],
  ]) {
    const original = EventTarget.prototype[name];
    EventTarget.prototype[name] = function (...args) {
      seen.listeners += change;
      return original.apply(this, args);
    };
  }
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => seen.instances[seen.instances.push(new Instance(...args)) - 1],
  });
  window.nextFrames = async (count) => {
    while (count--) await new Promise(frame);
  };
  window.all = () => [...document.querySelectorAll("collision-widget")];
  window.first = () => all()[0];
  window.canvasOf = (element) => element.shadowRoot.querySelector("canvas");
  window.shownError = (element) => element.shadowRoot.querySelector(".error:not([hidden])")?.textContent;
  window.refusal = (call) => {
    try {
      call();
    } catch (error) {
      return { isError: error instanceof Error, code: error.code, message: error.message };
    }
  };
}

/** Opens an address. The test fails if the page throws or logs an error, unless it is `noisy`. */
export async function visit(t, url, { noisy, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 616, height: 900 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => !noisy && message.type() === "error" && problems.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.addInitScript(instrument);
  await before?.(page);
  await page.goto(url);
  return page;
}

/** Opens a page with the script and this body. */
export function open(t, body, { headers, script = SCRIPT, ...options } = {}) {
  const path = `/page-${Object.keys(routes).length}.html`;
  const head = '<meta name="viewport" content="width=device-width"><title>Test</title>';
  routes[path] = { body: `<!doctype html><html lang="en">${head}${script}<body>${body}`, headers };
  return visit(t, site.url + path, options);
}

/** Opens a figure's folded controls, as a reader does. */
export async function unfold(figure) {
  const more = figure.locator('[data-icon="more"]');
  if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
}

export const picture = (page) => page.evaluate(() => canvasOf(first()).toDataURL());
export const snapshot = (page, index = 0) => page.evaluate((i) => all()[i].widget.snapshot(), index);

/** Where a point of the first widget's stage is in the viewport. */
export async function onScreen(page, { x, y }) {
  const box = await page.locator("canvas").first().boundingBox();
  const { width, height } = await snapshot(page);
  return { x: box.x + (x * box.width) / width, y: box.y + (y * box.height) / height };
}

export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

/** How many animation frames the page asks for over a short while, once observers have reported. */
export function framesAskedFor(page) {
  return page.evaluate(async () => {
    await nextFrames(4);
    const before = seen.frames;
    await nextFrames(6);
    return seen.frames - before;
  });
}

export function assertNear(actual, expected, within) {
  const off = Math.hypot(actual.x - expected.x, actual.y - expected.y);
  assert.ok(off <= within, `(${actual.x}, ${actual.y}) is ${off} from (${expected.x}, ${expected.y})`);
}
