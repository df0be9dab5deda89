// What a reader does and sees on a site that embeds widgets.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "../support/browser.mjs";

const browser = await launch({ preferShell: true });
after(() => browser.close());

/** Runs before a page's own scripts. */
function instrument() {
  const request = window.requestAnimationFrame.bind(window);
  window.probe = { requests: 0, canvases: new Set(), nextFrame: () => new Promise(request) };
  window.requestAnimationFrame = (callback) => {
    window.probe.requests++;
    return request(callback);
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    window.probe.canvases.add(this);
    return getContext.apply(this, args);
  };
}

/** Opens `url` and hands the page to `read`. Any error, or request to another machine, fails the test. */
export async function visit(url, read) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1600 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.route(
    ({ protocol, hostname }) => protocol !== "file:" && hostname !== "127.0.0.1",
    (route) => {
      problems.push(`a request for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.addInitScript(instrument);
  try {
    await page.goto(url);
    await read(page);
  } finally {
    await page.close();
    // Also after another failure, because an error in the page is its likeliest cause.
    assert.deepEqual(problems, []);
  }
}

/**
 * Asserts that the one canvas in (or at) `host` is visible, shows a picture, and that it moves.
 * `fromStart` is for a figure that soon comes to rest: it is reset in the task that begins to watch it.
 */
export async function assertAnimates(host, { fromStart = false } = {}) {
  const canvas = host.locator("canvas").or(host.and(host.page().locator("canvas")));
  await canvas.first().waitFor();
  const moves = await canvas.first().evaluate(async (element, fromStart) => {
    if (fromStart) element.getRootNode().host.widget.reset();
    // Three different pictures, because being cleared and then drawn once makes two.
    const pictures = new Set();
    for (let frame = 0; frame < 300 && pictures.size < 3; frame++) {
      pictures.add(element.toDataURL());
      await window.probe.nextFrame();
    }
    return pictures.size === 3;
  }, fromStart);
  assert.ok(moves, "the picture stands still");
}

export const snapshot = (element) => element.evaluate(({ widget }) => widget.snapshot());

/** Waits for the page to ask for exactly `expected` animation frames in each frame. */
export async function assertLoops(page, expected) {
  const loops = await page.evaluate(async (expected) => {
    let rate;
    // A site's own transitions ask for frames too, but they end.
    for (let attempt = 0; attempt < 20 && rate !== expected; attempt++) {
      await window.probe.nextFrame();
      const before = window.probe.requests;
      for (let frame = 0; frame < 10; frame++) await window.probe.nextFrame();
      rate = (window.probe.requests - before) / 10;
    }
    return rate;
  }, expected);
  assert.equal(loops, expected, "animation loops");
}

/** Presses `keys` on everything in `widget` that Tab reaches, and asserts that the site hears none. */
export async function assertKeysStayInside(widget, keys) {
  const page = widget.page();
  const address = page.url();
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => key !== "Tab" && window.heard.push(key));
  });
  await widget.locator("[tabindex='0'], button, input").first().focus();
  const visited = new Set();
  const focused = () => widget.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.localName);
  for (let stop = 0, tag; stop < 50 && (tag = await focused()); stop++) {
    visited.add(tag);
    for (const key of keys) await page.keyboard.press(key);
    await page.keyboard.press("Tab");
  }
  assert.ok(visited.has("button") && visited.has("input"), `Tab reached only ${[...visited]}`);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  assert.equal(page.url(), address);
}

/** Checks the sentence that every example has beside its figure `#pile`. */
export async function assertProseFollows(page) {
  const [pile, numbers] = [page.locator("#pile"), page.locator("collision-value")];
  await pile.evaluate(({ widget }) => (widget.pause(), widget.step(120)));
  const { params, values } = await snapshot(pile);
  assert.deepEqual(await numbers.allInnerTexts(), [String(params.iterations), values.deepest.toFixed(1)]);

  const address = page.url();
  await numbers.first().press("ArrowRight");
  assert.equal((await snapshot(pile)).params.iterations, params.iterations + 1);
  assert.equal(page.url(), address);

  const picture = () => pile.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const plain = await picture();
  await page.locator("collision-highlight").hover();
  assert.ok((await picture()) !== plain, "nothing is highlighted");
}

/** Checks the chapter "A start of your own", which both Markdown examples have. */
export async function assertSceneChapter(page) {
  await assertAnimates(page.locator("#two-balls"));
  const { bodies } = await snapshot(page.locator("#two-balls"));
  assert.deepEqual(
    bodies.map((body) => body.r),
    [30, 15],
  );
  await assertAnimates(page.locator("#unclosed"));
  assert.ok(await page.getByText("The rest of the chapter.").isVisible());
}

/** Checks the listing `#fall` and its figure, which the examples have. */
export async function assertListingRuns(page) {
  const [listing, drop] = [page.locator("#fall"), page.locator("#drop")];
  const speedAfterAStep = () =>
    drop.evaluate(
      ({ widget }) => (widget.pause(), widget.reset(), widget.step(1), widget.snapshot().bodies[0].vy),
    );
  await listing.getByRole("button", { name: "Edit" }).click();
  const code = await listing.locator("textarea").inputValue();
  assert.equal(
    code,
    `const GRAVITY = 500;

function fall(ball, dt) {
  ball.vy += GRAVITY * dt;
  ball.y += ball.vy * dt;
  if (ball.y > 280 && 0 < ball.vy) ball.vy *= -1;
}`,
  );
  const address = page.url();
  for (const key of ["ArrowRight", "n", "s"]) await page.keyboard.press(key);
  assert.equal(page.url(), address);
  assert.ok((await listing.locator("textarea").inputValue()).startsWith("cnsonst"));
  await listing.locator("textarea").fill(code.replace("500", "60"));
  await page.keyboard.press("Control+Enter");
  assert.equal(await speedAfterAStep(), 1);
  await listing.getByRole("button", { name: "Restore" }).click();
  assert.equal(await speedAfterAStep(), 500 / 60);
}
