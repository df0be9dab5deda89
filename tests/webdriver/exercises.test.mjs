// Each engine reports a learner's errors in its own way.

import assert from "node:assert/strict";
import { examples } from "../support/manual.mjs";
import { poll } from "../support/webdriver.mjs";
import { anotherSite, inEachEngine, tag } from "./support.mjs";

async function run(page, code, message) {
  await page.fill("Your code", code);
  await page.click("Run the check");
  await page.line(message);
}

inEachEngine("an error in the learner's code is given with its line", async (page) => {
  await page.open(tag('demo="check-your-code"'));
  await run(page, "function collide(a, b) {\nreturn )\n}", /^✗ Line 2: SyntaxError/);
  await run(page, "function collide(a, b) {\n\nreturn a.no.such\n}", /Line 3 threw: TypeError/);
  await run(page, "\nfunction hit(a: Box, b: Box) {}", /^✗ Line 2: This looks like TypeScript/);
  await run(page, '\n\nimport x from "x"', /^✗ Line 3: import and require/);
});

inEachEngine("a syntax error is told from a policy that forbids the Worker", async (page) => {
  const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  for (const [policy, message] of [
    [`${strict}; worker-src blob:`, /^✗ .*SyntaxError/],
    [strict, /^✗ .*policy forbids the Worker/],
  ]) {
    await page.open(tag('demo="check-your-code"'), { headers: { "content-security-policy": policy } });
    await run(page, "function collide(a, b) { ) }", message);
  }
});

inEachEngine("the learner's resolve runs a pile", async (page) => {
  await page.open(tag('demo="your-resolve" task="bounce"'));
  await page.click("Run the check");
  await page.line(/^✗ Circles that are already parting/);
  await page.until(() => first().widget.snapshot().values["deepest-yours"] !== null);
});

inEachEngine("Start again and Undo each replace a long text in one edit, letter for letter", async (page) => {
  const mine = `\n${"  if (a.x<b.x && '<b>&amp;')\tmine();\n".repeat(100)}\n`;
  await page.open(tag('id="long" demo="check-your-code"'));
  await page.evaluate((mine) => {
    window.edits = 0;
    window.control("Your code").value = mine;
    addEventListener("input", () => window.edits++, true);
  }, mine);
  await page.click("Start again");
  await page.click("Undo");
  assert.deepEqual(await page.evaluate(() => [window.control("Your code").value, window.edits]), [mine, 2]);
});

inEachEngine("the manual's iframe keeps code over a reload, in another site's page", async (page) => {
  const recipe = examples("docs/embedding.md", "html").find((html) => html.includes("allow-same-origin"));
  function swapCode(code) {
    const area = document.querySelector("collision-widget")?.shadowRoot?.querySelector("textarea");
    if (!area) return undefined;
    const before = area.value;
    area.value = code;
    area.dispatchEvent(new Event("input"));
    return before;
  }
  const typeInFrame = (code) =>
    poll("the frame's editor", async () => {
      await page.send("/frame", { id: null });
      await page.send("/frame", { id: 0 });
      return page.evaluate(swapCode, code);
    });
  await page.open(recipe.replace("https://example.com", anotherSite));
  await typeInFrame("// mine");
  await page.send("/refresh", {});
  assert.equal(await typeInFrame("// later"), "// mine");
});
