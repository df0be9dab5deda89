// Runs a test in Firefox and in WebKit, on a page that is used with a real pointer and real keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../support/browser.mjs";
import { control, EVERY_CONTROL } from "../support/controls.mjs";
import { ENGINE_NAMES, poll, startSession } from "../support/webdriver.mjs";

const engines = process.env.COLLISION_WIDGETS_ENGINE?.split(",") ?? ENGINE_NAMES;
const routes = {};
const site = await serve(new URL("../../www/", import.meta.url), { routes });
const sessions = {};
after(() =>
  Promise.allSettled([site.close(), ...Object.values(sessions).map(async (it) => (await it).close())]),
);

/** The same server, under a name that a browser takes for another site. */
export const anotherSite = site.url.replace("127.0.0.1", "localhost");

export const tag = (attributes, child = "") =>
  `<collision-widget ${attributes} ${EVERY_CONTROL}>${child}</collision-widget>`;

/** Runs in the page before the widgets' script. */
function instrument() {
  window.problems = [];
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
  window.first = () => document.querySelector("collision-widget");
  window.canvasOf = (element) => element.shadowRoot.querySelector("canvas");
}

/** The helpers act on the page's first widget, and find its controls by their labels. */
class Page {
  constructor(engine, send) {
    Object.assign(this, { engine, send });
  }

  /** Opens a page with the script and this body. */
  open(body, { headers } = {}) {
    const path = `/page-${Object.keys(routes).length}.html`;
    const scripts = '<script src="/instrument.js"></script><script src="/pkg/collision-widgets.js"></script>';
    routes["/instrument.js"] = `(${instrument})(); ${control}`;
    routes[path] = {
      body: `<!doctype html><html lang="en"><title>Test</title>${scripts}<body>${body}`,
      headers,
    };
    return this.visit(site.url + path);
  }

  /** Loads afresh, even where only the fragment differs. */
  async visit(url) {
    await this.assertNoErrors();
    await this.send("/url", { url: "about:blank" });
    await this.send("/url", { url });
  }

  async assertNoErrors() {
    assert.deepEqual(await this.evaluate(() => window.problems?.splice(0) ?? []), []);
  }

  /** Runs `fn` in the page. Its result comes as JSON text, because drivers round numbers. */
  async evaluate(fn, ...args) {
    const script = `return Promise.resolve((${fn})(...arguments)).then((it) => JSON.stringify(it ?? null))`;
    return JSON.parse(await this.send("/execute/sync", { script, args }));
  }

  /** Runs `fn` in the page until its result is truthy. */
  until(fn, ...args) {
    return poll(`${fn} of ${JSON.stringify(args)}`, () => this.evaluate(fn, ...args));
  }

  snapshot() {
    return this.evaluate(() => first().widget.snapshot());
  }

  /** Waits for a line of the widget's text that matches, and gives it. */
  line(pattern) {
    const find = (source, flags) =>
      [...first().shadowRoot.children]
        .flatMap((child) => child.innerText.split("\n"))
        .find((line) => new RegExp(source, flags).test(line));
    return this.until(find, pattern.source, pattern.flags);
  }

  /** Presses the mouse at the first point of the viewport, and lets go at the last. */
  #stroke(...points) {
    const [start, ...rest] = points.map(({ x, y }) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
    }));
    const actions = [start, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async click(label) {
    const centre = (label) => {
      control(label)?.scrollIntoView({ block: "nearest" });
      const box = control(label)?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    await this.#stroke(await this.until(centre, label));
  }

  /** Opens the folded section with this title. */
  async unfold(title) {
    if (!(await this.evaluate((title) => control(title)?.closest("details").open, title)))
      await this.click(title);
  }

  /** Types over what a field holds. */
  async fill(label, text) {
    await this.click(label);
    await this.evaluate((label) => control(label).select(), label);
    const keys = [...text.replaceAll("\n", "\uE007")];
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Drags between two points of the stage. */
  async drag(from, to) {
    const onScreen = (points) => {
      canvasOf(first()).scrollIntoView({ block: "nearest" });
      const box = canvasOf(first()).getBoundingClientRect();
      const scale = box.width / first().widget.snapshot().width;
      return points.map(({ x, y }) => ({ x: box.x + x * scale, y: box.y + y * scale }));
    };
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await this.#stroke(...(await this.evaluate(onScreen, [from, halfway, to])));
  }
}

/** Declares a test for each engine. It fails if the page throws. */
export function inEachEngine(name, body) {
  for (const engine of engines) {
    test(`${engine}: ${name}`, async () => {
      const { send } = await (sessions[engine] ??= startSession(engine));
      const page = new Page(engine, send);
      await body(page);
      await page.assertNoErrors();
    });
  }
}
