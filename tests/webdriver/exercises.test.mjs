// Each engine reports a learner's errors in its own way.

import { inEachEngine, tag } from "./support.mjs";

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
