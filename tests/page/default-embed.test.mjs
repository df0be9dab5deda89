// With no options, every demo is a figure: a legible picture first, and a small panel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, demos } from "../../www/pkg/collision-widgets.mjs";
import { controlsInView, labels, openFigures, press } from "./reading.mjs";
import { open, PHONE, snapshot, tag } from "./support.mjs";

const EXERCISES = ["check-your-code", "your-resolve"];
const every = (attributes, list = demos()) =>
  list.map(({ id }) => tag(`demo="${id}" paused ${attributes}`)).join("");

test("at 360 px the panel is no taller than the picture", async (t) => {
  const figures = demos().filter(({ id }) => !EXERCISES.includes(id));
  const page = await open(t, every('lang="en"', figures) + every('lang="ja"', figures), PHONE);
  const tooTall = await page.evaluate(() =>
    all()
      .filter((it) => it.offsetHeight > 2 * canvasOf(it).offsetHeight)
      .map((it) => `${it.demo} ${it.lang}`),
  );
  assert.deepEqual(tooTall, []);
});

test("one button unfolds every other control, as controls=all does", async (t) => {
  const page = await open(t, every("") + every('controls="all"'), PHONE);
  for (const [i, { id, params }] of demos().entries()) {
    const names = params.map(({ name }) => name);
    const folded = await controlsInView(page, i);
    assert.ok(folded.filter((name) => names.includes(name)).length <= 2, id);
    for (const name of ["as-printed", "Copy link", "Copy as HTML"]) assert.ok(!folded.includes(name), id);

    await press(page.locator("collision-widget").nth(i), "More controls");
    const [unfolded, all] = [await controlsInView(page, i), await controlsInView(page, i + demos().length)];
    assert.deepEqual(unfolded.sort(), [...all, "More controls"].sort(), id);
    for (const name of [...names, "Reset", "Copy link", "Copy as HTML"])
      assert.ok(all.includes(name), `${id} lacks ${name}`);
  }
});

test("the fold opens by keyboard, and stays open through a change of language", async (t) => {
  const page = await open(t, tag('demo="ball-stack" paused'));
  await page.getByRole("button", { name: "More controls", expanded: false }).press("Enter");
  assert.match(await page.locator(".readout").innerText(), /overlap/);
  await page.evaluate(() => (document.documentElement.lang = "ja"));
  await page.getByRole("button", { name: "その他の操作", expanded: true }).press("Space");
  assert.equal(await page.locator(".readout").isVisible(), false);
});

test("controls that are unfolded late show the figure as it is by then, and follow it", async (t) => {
  const page = await open(t, tag('demo="ball-stack" paused'));
  const gravity = page.locator('input[name="gravity"]');
  await page.evaluate(() => first().widget.set("gravity", 700));
  assert.equal(await gravity.isVisible(), false);
  for (let i = 0; i < 3; i++) await press(page, "More controls");
  assert.equal(await gravity.inputValue(), "700");
  await page.evaluate(() => first().widget.set("gravity", 900));
  assert.equal(await gravity.inputValue(), "900");
});

const asBox = ({ left, right, top, bottom }) => ({
  shape: "box",
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  w: right - left,
  h: bottom - top,
});

test("no label covers another label or a body in an opening picture", async (t) => {
  const covered = [];
  for (const width of [360, 700]) {
    const sized = (lang) => every(`lang="${lang}" controls="false" style="width: ${width}px"`);
    const page = await openFigures(t, sized("en") + sized("ja"));
    let count = 0;
    for (let i = 0; i < 2 * demos().length; i++) {
      const { demo, bodies } = await snapshot(page, i);
      const texts = await labels(page, i);
      count += texts.length;
      for (const [n, label] of texts.entries()) {
        const others = texts.slice(n + 1).map((other) => ({ ...asBox(other), label: other.text }));
        for (const other of [...others, ...bodies].filter((it) => collide(asBox(label), it)))
          covered.push(`${demo} at ${width}: "${label.text}" covers ${other.label ?? other.shape}`);
      }
    }
    assert.ok(count > 100, `only ${count} labels were seen`);
  }
  assert.deepEqual(covered, []);
});
