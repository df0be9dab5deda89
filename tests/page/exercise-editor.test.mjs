// What the editor of both exercises keeps, and what it tells the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { EVERY_CONTROL } from "../support/controls.mjs";
import { open, PHONE, routes, SCRIPT, site, tag } from "./support.mjs";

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

test("a long text is replaced in one edit, letter for letter", async (t) => {
  const mine = `\n${"  if (a.x<b.x && '<b>&amp;')\tmine();\n".repeat(100)}\n`;
  const before = (page) => page.addInitScript(([key, code]) => (localStorage[key] = code), [KEY, mine]);
  const page = await open(t, exercise(), { before });
  await page.evaluate(() => addEventListener("input", () => (window.edits = (window.edits ?? 0) + 1), true));
  await press(page, "Start again");
  const [fresh] = await texts(page);
  await press(page, "Undo");
  assert.deepEqual([await texts(page), await page.evaluate(() => window.edits)], [[mine], 2]);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await texts(page), [fresh]);

  const headers = { "content-security-policy": "require-trusted-types-for 'script'" };
  const strict = await open(t, exercise(), { before, headers, noisy: true });
  await press(strict, "Start again");
  assert.deepEqual(await texts(strict), [fresh]);
});

test("every kind of key that version 0.1 wrote still opens", async (t) => {
  const released = {
    "collision-widgets:v1:code:circles": "// plain",
    "collision-widgets:v1:code:circles#ex1": "// by id",
    "collision-widgets:v1:code:circles#ex2": "// by id, with a starter",
    "collision-widgets:v1:code:circles\n// three\n": "// by starter",
    "collision-widgets:v1:code:resolve-bounce#ex3": "// resolve",
  };
  const body = [
    exercise(),
    exercise('id="ex1"'),
    exercise('id="ex2"', starter("// two")),
    exercise("", starter("// three")),
    tag('id="ex3" demo="your-resolve" task="bounce"'),
  ];
  const before = (page) => page.addInitScript((all) => Object.assign(localStorage, all), released);
  const page = await open(t, body.join(""), { before });
  assert.deepEqual(await texts(page), Object.values(released));

  await page.locator(".editor").nth(2).fill("// later");
  await republish(page, "// two", "// 2");
  assert.equal((await texts(page))[2], "// later");
});

test("pages share a draft only where both the id and the starter are the same", async (t) => {
  const page = await open(t, exercise('id="ex1"', starter("// circles")));
  const first = page.url();
  const goTo = (name, child) => {
    routes[`/${name}.html`] = SCRIPT + exercise('id="ex1"', child);
    return page.goto(`${site.url}/${name}.html`);
  };
  await page.locator(".editor").fill("// first");
  for (const [name, child] of Object.entries({ bare: "", unlike: starter("let quite = different;") })) {
    await goTo(name, child);
    assert.doesNotMatch((await texts(page))[0], /\/\/ (first|bare)/);
    await page.locator(".editor").fill(`// ${name}`);
  }
  await goTo("same", starter("// circles"));
  assert.deepEqual(await texts(page), ["// first"]);

  await page.goto(first);
  await republish(page, "// circles", "function rewritten() {}");
  assert.deepEqual(await texts(page), ["// first"]);
  await page.locator(".editor").fill("// second");
  await republish(page, "rewritten", "again");
  assert.deepEqual(await texts(page), ["// second"]);
});

test("code that storage had no room for neither replaces another tab's, nor is lost", async (t) => {
  const page = await open(t, exercise());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2)
      refusal(() => (localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size)));
  });
  await page.locator(".editor").fill("unsaved();");
  await page.getByText("cannot save your code").waitFor();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await other.waitForFunction(() => !localStorage.filler);
  await other.locator(".editor").fill("saved();");
  await page.getByText("What could not be saved here").waitFor();
  await page.locator(".editor").press("End");
  await page.keyboard.press("x");
  await page.reload();
  assert.deepEqual(await texts(page), ["saved();x"]);
  await page.getByRole("combobox", { name: "Other saved code" }).selectOption({ label: "unsaved();" });
  assert.match((await texts(page))[0], /^unsaved\(\);\s+\/\/ saved\(\);x/);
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

test("the editor fits every starter, and each number stands by its line however it wraps", async (t) => {
  for (const options of [{}, PHONE]) {
    const page = await open(t, exercise('shapes="boxes"') + tag('demo="your-resolve" lang="ja"'), options);
    await page.evaluate(() => nextFrames(2));
    for (const area of await page.locator(".editor").all()) {
      const { hidden, below, numbers, lines } = await area.evaluate((area) => {
        const rows = [...area.nextElementSibling.children];
        return {
          hidden: [area.scrollHeight - area.clientHeight, area.scrollWidth - area.clientWidth],
          below: area.getBoundingClientRect().bottom - rows.at(-1).getBoundingClientRect().bottom,
          numbers: rows.map((row) => Number(row.textContent)),
          lines: area.value.split("\n").map((_, i) => i + 1),
        };
      });
      // Only the padding and the border lie below the last line.
      assert.deepEqual([hidden, Math.round(below), numbers], [[0, 0], 9, lines]);
    }
  }
});

test("a new line keeps the indentation, and can be undone", async (t) => {
  const page = await open(t, exercise());
  await page.locator(".editor").fill("");
  await page.keyboard.type("f(() => {\nif (a) {\nb;\nc;\n}\n})");
  const typed = "f(() => {\n  if (a) {\n    b;\n    c;\n  }\n})";
  assert.deepEqual(await texts(page), [typed]);
  await page.keyboard.press("Control+z");
  assert.notDeepEqual(await texts(page), [typed]);
  await page.keyboard.press("Control+Shift+z");
  await page.reload();
  assert.deepEqual(await texts(page), [typed]);
});

test("on a phone the verdict comes into view", async (t) => {
  const page = await open(t, `${exercise('shapes="boxes"')}<p style="height: 200vh">`, PHONE);
  await page.locator(".primary").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await page.locator(".primary").tap();
  const { y, height } = await page.locator(".verdict").filter({ hasText: "✗" }).boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${y} ${height}`);
});

test("a full-width character is pointed at, unless it is in a comment or a string", async (t) => {
  const page = await open(t, exercise('lang="ja"'));
  for (const [line, says, selected] of [
    ["  return f（a);", /3 行目の 11 文字目にある （ は全角.*半角の \( /, "（"],
    ["  return a.x < ０;", /3 行目の 16 文字目.*半角の 0 /, "０"],
    ["  return ａ.x;", /3 行目の 10 文字目.*半角の a /, "ａ"],
    ["  return '（' );", /3 行目：SyntaxError/, ""],
  ]) {
    await page.locator(".editor").fill(`// 判定（円）\nfunction collide(a, b) {\n${line}\n}`);
    await page.locator(".primary").click();
    assert.match(await page.locator(".verdict").filter({ hasText: "✗" }).textContent(), says);
    const selection = ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd);
    assert.equal(await page.locator(".editor").evaluate(selection), selected);
  }
});

/** The author publishes the page again, with this change. */
async function republish(page, from, to) {
  const route = routes[new URL(page.url()).pathname];
  route.body = route.body.replace(from, to);
  await page.reload();
}

test("a draft follows its exercise when the author mends the starter or adds an id", async (t) => {
  for (const change of [
    ["cdoe", "code"],
    ["<collision-widget", '<collision-widget id="new"'],
  ]) {
    const page = await open(t, exercise("", starter("function collide(a, b) { /* Your cdoe. */ }")));
    await page.locator(".editor").fill("// mine");
    await republish(page, ...change);
    assert.deepEqual(await texts(page), ["// mine"]);
    await page.getByText("The exercise has changed.").waitFor();
  }
});

test("any other draft that was left behind is offered, and opening it loses nothing", async (t) => {
  const page = await open(
    t,
    exercise('id="old"', starter("// one")) + exercise('id="next"', starter("// two")),
  );
  await page.locator(".editor").first().fill("mine();");
  await page.reload();
  const others = page.getByRole("combobox", { name: "Other saved code" });
  assert.equal(await others.count(), 0);

  await republish(page, 'id="old"', 'id="new"');
  await page.getByText("You have code saved").first().waitFor();
  await page.locator(".editor").first().fill("newer();");
  await others.first().selectOption({ label: "#old mine();" });
  assert.match((await texts(page))[0], /^mine\(\);\s+\/\/ newer\(\);/);
});

test("the warning that storage is refused outlives a change of language", async (t) => {
  const refuse = () => (Storage.prototype.setItem = () => null.refused);
  const page = await open(t, exercise(), { before: (page) => page.addInitScript(refuse) });
  await page.locator(".editor").fill("// mine");
  await page.getByText("cannot save your code").waitFor();
  await page.evaluate(() => first().setAttribute("lang", "ja"));
  await page.getByText("保存できません").waitFor();
  assert.deepEqual(await texts(page), ["// mine"]);
});

test("a starter that Markdown has spoilt is an error that says how to write it", async (t) => {
  const spoilt = "function collide(a, b) {\n<p>return a.x &lt; b.x;\n}</p>";
  const sound = 'const html = "<p>&lt;"; // <p>';
  const listen = () => addEventListener("error", ({ detail }) => (window.code = detail.code), true);
  const before = (page) => page.addInitScript(listen);
  const page = await open(t, exercise("", starter(spoilt)) + exercise("", starter(sound)), { before });
  await page.evaluate(() => all().map(({ widget }) => widget));
  const errors = await page.evaluate(() => all().map(shownError));
  assert.match(errors[0], /"<p>".*Markdown.*no blank line/);
  assert.deepEqual([errors[1], await page.evaluate(() => window.code)], [undefined, "bad-value"]);
  assert.doesNotMatch((await texts(page))[0], /<p>|&lt;/);
});

test("Markdown spoils a starter at a blank line, and not when it is written as the error says", async (t) => {
  const markdownIt = new MarkdownIt({ html: true });
  const code = (gap) => `function collide(a, b) {\n  const d = 1;\n${gap}\n  return a.x < d;\n}\n`;
  for (const render of [(text) => markdownIt.render(text), marked.parse]) {
    for (const gap of ["", "  //"]) {
      const page = await open(t, render(`Text.\n\n${exercise("", `\n${starter(`\n${code(gap)}`)}\n`)}\n`));
      const error = await page.evaluate(() => first().widget && shownError(first()));
      if (gap) assert.deepEqual([error, await texts(page)], [undefined, [code(gap)]]);
      else assert.match(error, /no blank line/);
    }
  }
});
