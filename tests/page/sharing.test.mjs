// Share strings, links and "Copy as HTML".

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { drag, framesAskedFor, open, routes, snapshot, tag, unfold, visit, www } from "./support.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Runs in the page. */
function reopen({ demo, shared }) {
  const widget = CollisionWidgets.mount(document.createElement("canvas"), demo, { shared });
  return [widget.snapshot(), widget.share()];
}

test("every demo's share string is URL-safe and opens that very frame", async (t) => {
  const page = await open(t, tag('demo="gjk" seed="5" paused'));
  for (const { id: demo } of demos()) {
    const shared = await page.evaluate((demo) => {
      first().setAttribute("demo", demo);
      first().widget.step(77);
      return first().widget.share();
    }, demo);
    assert.equal(encodeURIComponent(shared), shared);
    assert.deepEqual(await page.evaluate(reopen, { demo, shared }), [await snapshot(page), shared]);
  }
});

test("a cut-off, altered, oversized, newer or foreign string is refused", async (t) => {
  const page = await open(t, tag('demo="sat-boxes" paused'));
  const good = await page.evaluate(() => first().widget.share());
  const refusals = (demo, strings) =>
    page.evaluate(
      ([demo, strings]) =>
        strings.map((shared) => refusal(() => CollisionWidgets.mount(document.body, demo, { shared }))),
      [demo, strings],
    );
  const cut = [...good].map((_, i) => good.slice(0, i));
  const altered = [...good].map(
    (letter, i) => good.slice(0, i) + (letter === "0" ? "1" : "0") + good.slice(i + 1),
  );
  for (const error of await refusals("sat-boxes", [...cut, ...altered]))
    assert.equal(error?.code, "bad-share");
  const [newer, huge] = await refusals("sat-boxes", [good.replace("v2", "v3"), good + "A".repeat(2e6)]);
  assert.match(newer.message, /newer format 3; update/);
  assert.match(huge.message, /the limit is 2000000/);
  assert.match((await refusals("gjk", [good]))[0].message, /belongs to the demo "sat-boxes", not "gjk"/);
});

test("Copy link opens that frame on the demo page, paused and in view", async (t) => {
  const page = await visit(t, new URL("index.html", www).href, CLIPBOARD);
  const finale = page.locator("#finale collision-widget");
  const then = await finale.evaluate(({ widget }) => (widget.pause(), widget.step(123), widget.snapshot()));
  await unfold(finale);
  await finale.getByRole("button", { name: "Copy link" }).click();
  await finale.getByText("Copied.").waitFor();
  const other = await visit(t, await page.evaluate(() => navigator.clipboard.readText()));
  await other.evaluate(() => nextFrames(10));
  const opened = other.locator("#finale collision-widget");
  assert.deepEqual(await opened.evaluate(({ widget }) => widget.snapshot()), then);
  const { y } = await opened.boundingBox();
  assert.ok(y >= 0 && y < 600, `it is at ${y}`);
});

test("a link finds the right one of two widgets, and a damaged link says so", async (t) => {
  const page = await open(t, tag('demo="ball-stack" paused controls="all"').repeat(2));
  await page.evaluate(() => all()[1].widget.step(40));
  await page.getByRole("button", { name: "Copy link" }).last().click();
  const link = await page.getByRole("textbox").inputValue();
  const other = await visit(t, link);
  assert.deepEqual([(await snapshot(other, 0)).frame, (await snapshot(other, 1)).frame], [0, 40]);
  assert.match(await (await visit(t, link.slice(0, -30))).getByRole("alert").textContent(), /cut off/);
});

test("Copy as HTML gives the tag for what was arranged", async (t) => {
  const page = await open(t, tag('demo="sat-axes" theme="light"'));
  const copy = async () => {
    await page.getByRole("button", { name: "Copy as HTML" }).click();
    return page.getByRole("textbox").inputValue();
  };
  await unfold(page);
  await page.getByLabel("Shape B").selectOption("circle");
  const [script, element] = (await copy()).split("\n");
  assert.match(script, /^<script .*src="[^"]*collision-widgets\.js"/);
  assert.equal(element, tag('demo="sat-axes" shape-b="circle" lang="en" theme="light"'));
  await drag(page, { x: 240, y: 250 }, { x: 200, y: 200 });
  routes["/collision-widgets.js"] = readFileSync(new URL("pkg/collision-widgets.js", www), "utf8");
  const other = await open(t, await copy(), { script: "" });
  assert.deepEqual(await snapshot(other), await snapshot(page));
  assert.equal(await framesAskedFor(other), 0);
});
