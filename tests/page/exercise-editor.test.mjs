// What the editor of both exercises keeps, and what it tells the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EVERY_CONTROL } from "../support/controls.mjs";
import { open, tag } from "./support.mjs";

const KEY = "collision-widgets:v1:code:circles";
const exercise = (attributes = "", child = "") => tag(`demo="check-your-code" ${attributes}`, child);
const starter = (code) => `<script type="text/plain" slot="starter">${code}</script>`;
const texts = (page) => page.locator(".editor").evaluateAll((areas) => areas.map(({ value }) => value));
const press = (page, name) => page.getByRole("button", { name }).click();

test("Start again can be undone, and never comments a comment", async (t) => {
  const page = await open(t, exercise());
  const field = page.locator(".editor");
  const fresh = await field.inputValue();
  const mine = fresh.replace("[dx, dy]", "[mine]");
  await field.fill(mine);
  await press(page, "Start again");
  const once = await field.inputValue();
  assert.ok(once.startsWith(fresh) && /^\/\/.*\[mine\]/m.test(once));
  await press(page, "Start again");
  assert.equal(await field.inputValue(), once);
  await press(page, "Undo");
  assert.equal(await field.inputValue(), mine);

  await field.fill(once.replace("[dx, dy]", "[again]"));
  await press(page, "Start again");
  assert.match(await field.inputValue(), /\[again\].*\[mine\]/s);
  assert.doesNotMatch(await field.inputValue(), /^\/\/ *\/\//m);
  await page.keyboard.press("Control+z");
  await page.reload();
  assert.equal(await field.inputValue(), once.replace("[dx, dy]", "[again]"));
});

test("each exercise on a page has its own starter and draft, and the draft of format 1 stays", async (t) => {
  const body = [
    exercise('id="one"', starter("\n    function one(a, b) {\n      return a < b;\n    }\n  ")),
    exercise('id="two"'),
    exercise("", starter("// three")),
  ];
  const before = (page) => page.addInitScript((key) => (localStorage[key] ??= "// released"), KEY);
  const page = await open(t, body.join(""), { before });
  assert.deepEqual(await texts(page), [
    "function one(a, b) {\n  return a < b;\n}\n",
    "// released",
    "// three\n",
  ]);
  for (const i of [0, 1, 2]) await page.locator(".editor").nth(i).fill(`// ${i}`);
  await page.reload();
  assert.deepEqual(await texts(page), ["// 0", "// 1", "// 2"]);
  assert.equal(await page.evaluate((key) => localStorage[key], KEY), "// released");
});

test("a check event bubbles, with the result", async (t) => {
  const page = await open(t, `<main>${exercise('id="one"')}</main>`);
  await page.evaluate(() => {
    window.heard = new Promise((resolve) =>
      document.addEventListener("check", ({ target, detail }) => resolve([target.id, detail])),
    );
  });
  await press(page, "Run the check");
  const [id, detail] = await page.evaluate(() => window.heard);
  const direct = await page.evaluate(
    (code) => CollisionWidgets.checkCollide(new Function(`${code}; return collide`)(), { shapes: "circles" }),
    await page.locator(".editor").inputValue(),
  );
  assert.deepEqual([id, detail.mistake, detail], ["one", "not-unit", direct]);
});

test("an older tab never saves over newer code", async (t) => {
  const page = await open(t, exercise());
  const older = await page.context().newPage();
  await older.goto(page.url());
  await page.locator(".editor").fill("// newer");
  await older.waitForFunction(
    () =>
      document.querySelector("collision-widget").shadowRoot.querySelector("textarea").value === "// newer",
  );
  await older.locator(".editor").press("Control+End");
  await older.locator(".editor").press("Space");
  await page.reload();
  assert.deepEqual(await texts(page), ["// newer "]);

  // A tab hears nothing of its own writes, like one that was frozen while another wrote.
  await older.evaluate((key) => (localStorage[key] = "// newest"), KEY);
  await older.keyboard.press("x");
  assert.deepEqual(await texts(older), ["// newest"]);
  await press(older, "Undo");
  assert.deepEqual(await texts(older), ["// newer x"]);
});

test("a reload returns to the kind of shape last worked on, unless a link says otherwise", async (t) => {
  const page = await open(t, exercise(EVERY_CONTROL));
  await press(page, "Copy link");
  const link = await page.locator(".copied").inputValue();
  const shapes = page.getByRole("combobox", { name: "Shapes" });
  await shapes.selectOption("boxes");
  await page.locator(".editor").fill("// boxes");
  await page.reload();
  assert.deepEqual([await shapes.inputValue(), await texts(page)], ["boxes", ["// boxes"]]);
  await page.goto(link);
  await page.reload();
  assert.equal(await shapes.inputValue(), "circles");
});
