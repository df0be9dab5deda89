// The gallery, opened from disk.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { GALLERY, look } from "./making.mjs";
import { fixture, visit, www } from "./support.mjs";

const ARTICLES = ["correction-compare", "ball-stack", "aabb-stack", "sat-boxes"];

test("the site's source takes nothing from the library but the types of its entries", async () => {
  const files = (await readdir(new URL("site", www), { recursive: true })).filter((it) => /\.tsx?$/.test(it));
  const sources = await Promise.all(files.map((file) => readFile(new URL(`site/${file}`, www), "utf8")));
  const uses = sources.flatMap((source) => source.match(/^.*from "(.*\/src\/|#).*/gm) ?? []);
  assert.ok(uses.length > 0);
  for (const line of uses) assert.match(line, /^(import|export) type .*\/src\/(shell|listing)\/index.ts";$/);
});

test("it opens with the four article demos running as bare dark canvases, and has every demo", async (t) => {
  const page = await visit(t, GALLERY, { colorScheme: "light" });
  const shown = await page.evaluate(() => all().map(({ widget }) => widget.snapshot().demo));
  assert.deepEqual(shown.slice(0, 4), ARTICLES);
  assert.deepEqual(
    shown.toSorted(),
    demos()
      .map(({ id }) => id)
      .toSorted(),
  );
  assert.equal(await page.getByRole("button", { name: "Make your own figure" }).count(), shown.length);
  for (const { id, title, hint } of demos()) {
    const introduction = await page.locator(`#${id} > :is(h3, p) > span`).allTextContents();
    const texts = introduction.map((text) => text.replace(/\s+/g, " "));
    assert.deepEqual(texts, [title.ja, title.en, hint.ja, hint.en], "www/index.html has the first four");
  }
  for (const id of ARTICLES) {
    const figure = page.locator(`#${id} collision-widget`);
    await figure.scrollIntoViewIfNeeded();
    await page.waitForFunction(
      (element) => element.widget.snapshot().frame > 5,
      await figure.elementHandle(),
    );
    // The quiet button over the picture, which any figure that moves has.
    assert.deepEqual((await look(figure)).controls, ["Pause"]);
    const corner = (element) => [...canvasOf(element).getContext("2d").getImageData(2, 80, 1, 1).data];
    assert.deepEqual(await figure.evaluate(corner), [0x0d, 0x11, 0x17, 255]);
  }
  assert.equal(await page.locator("#gjk collision-widget").getAttribute("theme"), "light");

  await page.locator("#ball-stack").getByRole("button", { name: "Show the controls" }).click();
  assert.ok((await look(page.locator("#ball-stack collision-widget"))).controls.includes("iterations"));
});

test("an entry's address scrolls to it", async (t) => {
  const page = await visit(t, `${GALLERY}#finale`);
  await page.waitForFunction(
    () => Math.abs(document.getElementById("finale").getBoundingClientRect().top) < 50,
  );
});

test("a released link opens its frame in a full figure", async (t) => {
  const released = fixture("shared-v1.jsonl").match(/v1_[\w-]+/g);
  const linkTo = (id) => `${GALLERY}#shared=${released.find((shared) => shared.startsWith(`v1_${id}_`))}`;
  // The first is followed as the page loads, and the others from within it.
  const page = await visit(t, linkTo("ball-stack"));
  for (const id of ["ball-stack", "aabb-stack", "sat-axes", "finale"]) {
    await page.goto(linkTo(id));
    await page.evaluate(() => nextFrames(5));
    const figure = page.locator(`#${id} collision-widget`);
    const { snapshot, controls, error } = await look(figure);
    const expected = await page.evaluate((id) => {
      const shared = location.hash.replace("#shared=", "");
      return CollisionWidgets.mount(document.createElement("canvas"), id, { shared }).snapshot();
    }, id);
    assert.deepEqual([snapshot, error], [expected, undefined], id);
    assert.ok(controls.includes("More controls"), id);
    assert.equal(await figure.getAttribute("hide"), null);
    const { y } = await figure.boundingBox();
    assert.ok(y >= 0 && y < 600, `${id} is at ${y}`);
  }
});
