// Each edit that chapters 5 and 6 and the example article suggest has the effect that they promise.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit, www } from "./support.mjs";

const FROZEN = { reducedMotion: "reduce" };
const chapter = (t, name, options) => visit(t, new URL(`${name}.html`, www).href, { ...FROZEN, ...options });

/** Makes each replacement in a listing, and runs it. */
async function edit(page, id, ...replacements) {
  const listing = page.locator(`#${id}`);
  await listing.locator("[part=edit]").click();
  let code = await listing.locator("textarea").inputValue();
  for (const [from, to] of replacements) {
    assert.notEqual(code.replace(from, to), code, `${id} has no ${from}`);
    code = code.replace(from, to);
  }
  await listing.locator("textarea").fill(code);
  await listing.locator("[part=run]").click();
  assert.equal(await listing.locator("[part=message]").textContent(), "");
}

/** A figure's snapshot at each of its first frames. */
function film(page, id, frames = 0) {
  return page.locator(`#${id}`).evaluate(({ widget }, frames) => {
    widget.pause();
    widget.reset();
    return [widget.snapshot(), ...Array.from({ length: frames }, () => (widget.step(1), widget.snapshot()))];
  }, frames);
}

const valuesAfter = async (...what) => (await film(...what)).at(-1).values;

test("every editable listing names a figure of its page", async (t) => {
  for (const name of ["finale", "games"]) {
    const page = await chapter(t, name);
    const listings = await page.locator("collision-listing:visible").all();
    assert.ok(listings.length >= 7);
    for (const listing of listings) {
      assert.equal(await page.locator(`collision-widget#${await listing.getAttribute("for")}`).count(), 1);
      assert.ok(await listing.locator("[part=edit]").isVisible());
    }
  }
});

test("a broken bounce gains energy, and without slop the contact points flicker", async (t) => {
  const page = await chapter(t, "finale");
  const before = await valuesAfter(page, "two-boxes");
  await edit(page, "code-needed", ["e * closing", "2 * closing"]);
  const after = await valuesAfter(page, "two-boxes");
  assert.ok(Math.abs(before.energy - 100) < 1e-6 && after.energy > 150, `${after.energy}%`);
  assert.ok(Math.abs(after.j / before.j - 3 / 2) < 1e-9);

  async function flickers() {
    const counts = (await film(page, "stack", 300)).slice(180).map(({ values }) => values.points);
    return counts.filter((count, i) => i && count !== counts[i - 1]).length;
  }
  assert.equal(await flickers(), 0);
  await edit(page, "code-step", ["SLOP = 0.2", "SLOP = 0"], ["0.8", "1"]);
  assert.ok((await flickers()) > 20);
});

test("a third body appears in the figure and in the download", async (t) => {
  const page = await chapter(t, "finale");
  await edit(page, "code-start", ["[a, b]", "[a, b, makeBall(300, 40, 25)]"], [/$/, "\n// </script> $$& é"]);
  assert.equal((await film(page, "finale"))[0].bodies.length, 3);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("a[download]:visible").click(),
  ]);
  const path = `${await download.path()}.html`;
  await download.saveAs(path);
  assert.match(await readFile(path, "utf8"), /\$& é/);
  const program = await visit(t, `file://${path}`);
  assert.equal(await program.evaluate(() => window.twoBoxes().length), 3);
});

test("each of chapter 6's bugs is mended in its own listing", async (t) => {
  const page = await chapter(t, "games");
  assert.ok((await valuesAfter(page, "flip", 600)).longest > 10);
  await edit(page, "code-flip", [/if \(.*?\n {2}\}/s, "hitBrick(ball, brick);"]);
  assert.equal((await valuesAfter(page, "flip", 600)).longest, 0);

  assert.equal((await valuesAfter(page, "varying"))["high-enough"], false);
  await edit(page, "code-fall", ["tick(elapsed)", "catchUp(clock, elapsed, tick)"]);
  const jump = await valuesAfter(page, "varying");
  assert.equal(jump.reached, jump["usual-height"]);

  const walkLeft = () =>
    page.locator("#snag").evaluate((figure) => {
      figure.widget.reset();
      const [marker, hero, ...tiles] = figure.widget.snapshot().bodies;
      figure.scene = { bodies: [{ ...marker, x: 20 }, { ...hero, x: 340 }, ...tiles] };
      figure.widget.step(400);
      return figure.widget.snapshot().bodies[1].x;
    });
  assert.ok((await walkLeft()) > 60);
  await edit(page, "code-walk-by-mtv", ["!hit", "!hit || hit.normal.x"]);
  assert.ok((await walkLeft()) < 25);
});

test("a hero who never comes down does not hang the page", async (t) => {
  const page = await chapter(t, "games");
  await edit(page, "code-fall", ["2000", "0"]);
  assert.ok((await valuesAfter(page, "fixed")).reached > 1000);
});

test("the example article's pile firms up with more iterations, and sinks with the wrong sign", async (t) => {
  const page = await visit(t, new URL("../examples/article/index.html", www).href, FROZEN);
  const [start] = await film(page, "pile");
  const usual = (await valuesAfter(page, "pile", 300)).deepest;
  await edit(page, "pile-code", ["ITERATIONS = 2", "ITERATIONS = 20"]);
  assert.deepEqual((await film(page, "pile"))[0].bodies, start.bodies);
  const firm = (await valuesAfter(page, "pile", 300)).deepest;
  await page.getByRole("button", { name: "すべて戻す" }).click();
  await edit(page, "pile-code", ["closing > 0", "closing < 0"]);
  const wrong = (await valuesAfter(page, "pile", 300)).deepest;
  assert.ok(firm < 1 && usual > 1.5 && wrong > 3 * usual, `${firm}, ${usual} and ${wrong} px`);
});

test("the finale takes any number in RULES, and a rule of the learner's own", async (t) => {
  const page = await chapter(t, "finale");
  await edit(page, "code-start", ["gravity: 500,", "gravity: -500,\n  wind: 60,"], ["0.9", "1.2"]);
  await edit(page, "code-step", ["body.vy +=", "body.vx += rules.wind * dt;\n    body.vy +="]);
  const [start, next] = (await film(page, "finale", 1)).map(({ bodies }) => bodies[0]);
  assert.ok(Math.abs(next.vx - start.vx - 1) < 1e-9 && Math.abs(next.vy + 500 / 60) < 1e-9);
});

test("after a throw in the finale, Run in any listing goes back to it", async (t) => {
  const page = await chapter(t, "finale");
  const canvas = page.locator("#finale canvas");
  await page.locator("#finale").scrollIntoViewIfNeeded();
  for (const key of ["Enter", "ArrowRight"]) await canvas.press(key);
  await edit(page, "code-rub", ["old + more", "old - more"]);
  const { y } = await canvas.boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height);
});
