// The editor of `check-your-code`. The checker itself is tested in tests/node.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, open, picture, snapshot, tag, visit } from "./support.mjs";

const WIDGET = tag('demo="check-your-code"');
const RIGHT = `export function collide(a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y], d = Math.hypot(dx, dy), depth = a.r + b.r - d;
  return depth > 0 ? { normal: d ? [dx / d, dy / d] : [1, 0], depth } : null;
}`;

async function run(page, code) {
  if (code !== undefined) await page.locator("textarea").fill(code);
  await page.locator(".primary").click();
  return page.locator(".verdict").filter({ hasText: /^[✓✗]/ }).textContent();
}

test("right code passes, and every starter fails with a pair to look at", async (t) => {
  const page = await open(t, WIDGET);
  assert.match(await run(page, RIGHT), /^✓ Right on all \d+ pairs/);
  for (const shapes of ["aabbs", "boxes", "polygons"]) {
    await page.getByRole("combobox").selectOption(shapes);
    assert.match(await run(page), /^✗/);
    await page
      .locator(".example")
      .filter({ hasText: shapes === "polygons" ? "vertices" : "w:" })
      .waitFor();
  }
});

test("the failing pair can be dragged, and their code is asked about it again", async (t) => {
  const page = await open(t, tag('demo="check-your-code" lang="ja"'));
  const pictures = new Set([await picture(page)]);
  assert.match(
    await run(page, RIGHT.replace("d ? [dx / d, dy / d] : [1, 0]", "[dx / d, dy / d]")),
    /^✗ .*中心/,
  );
  const example = page.locator(".example");
  const before = await example.filter({ hasText: "circle" }).textContent();
  pictures.add(await picture(page));
  const [, b] = (await snapshot(page)).bodies;
  await drag(page, b, { x: b.x + 50, y: b.y });
  await example.filter({ hasNotText: before }).waitFor();
  assert.match(await example.textContent(), /b = .* x: 0\.\d/);
  assert.equal(pictures.add(await picture(page)).size, 3, "each stage of that was drawn");
});

test("broken code gets a message that helps, and cannot reach the page", async (t) => {
  const page = await open(t, WIDGET);
  for (const [code, message] of [
    ["function collide(a, b) {\n  return )\n}", /Line 2: SyntaxError/],
    ["function collide(a, b) { throw new Error('<b>oops</b>') }", /Line 1 threw: Error: <b>oops<\/b>/],
    ["function collide(a, b) { document.title = 'mine' }", /document is not defined/],
    ["function collide(a, b) { for (;;); }", /Stopped after 3 s/],
    ["function collide(a, b) { return true }", /returned true.*normal/],
    ["class Hit {\n  test(a, b) {}\n}", /no collide to call/],
    ["function collide(a, b) {\n  return null;\n", /Line 2: SyntaxError/],
    ["const size = W / 2;\nfunction collide(a, b) {}", /Line 1: ReferenceError: W/],
    ["const far = (p) =>\n  p.q.r;\nfunction collide(a, b) {\n  far(a);\n}", /Line 2 threw: TypeError/],
    ["// A test.\nfunction hit(a: Circle, b: Circle): boolean {}", /Line 2: This looks like TypeScript/],
    ['\nimport { vec2 } from "gl-matrix";\nfunction hit(a, b) {}', /Line 2: import and require cannot/],
    ['const SAT = require("sat");', /Line 1: import and require cannot/],
    ["function hit(x1, y1, r1, x2, y2, r2) {}", /must take two shapes.*checked was hit/],
  ]) {
    assert.match(await run(page, code), message);
    assert.equal(await page.locator("textarea").inputValue(), code);
  }
  assert.equal(await page.title(), "Test");
  assert.match(await run(page, RIGHT), /^✓/);
});

test("the function may have any name, among helpers, in a script or a module", async (t) => {
  const page = await open(t, WIDGET);
  const body = RIGHT.slice(RIGHT.indexOf("(a, b)"));
  const [wrong, arrow] = ["function dot(p, q) { return 7 }", body.replace(") {", ") => {")];
  for (const [code, ending] of [
    [`${wrong}\nfunction 判定${body}\nfunction draw(x) {}\n// function last(a, b) {}`, "was 判定."],
    [
      `${wrong}\nconst touch = ${arrow};\nclass Pair { constructor(a, b) {} }\nexport { touch as hit };`,
      "was touch.",
    ],
    [`function collide${body}\n${wrong}`, "pairs."],
    [`${wrong}\nexport default ${arrow}`, "pairs."],
    [`module.exports = function circles${body}`, "was circles."],
    [
      `function collide${body.replace("const [dx, dy]", "[dx, dy]")}\nonmessage = null; postMessage(1);`,
      "pairs.",
    ],
  ]) {
    const verdict = await run(page, code);
    assert.ok(verdict.startsWith("✓") && verdict.endsWith(ending), `${code}\n${verdict}`);
  }
});

test("what was typed outlives a reload, another kind of shape and a fresh start, and never runs unasked", async (t) => {
  let workers = 0;
  const page = await open(t, WIDGET, { before: (page) => page.on("worker", () => workers++) });
  const field = page.locator("textarea");
  await field.fill("// 私のコード");
  await page.getByRole("combobox").selectOption("boxes");
  await page.reload();
  assert.equal(await field.inputValue(), "// 私のコード");
  await page.getByRole("button", { name: "Start again" }).click();
  assert.match(await field.inputValue(), /function collide.*私のコード/s);
  await page.getByRole("button", { name: "Copy link" }).click();
  const other = await visit(t, await page.locator(".copied").inputValue());
  assert.doesNotMatch(await other.locator("textarea").inputValue(), /私のコード/);
  assert.equal(workers, 0);
});

test("code saved in format 1 opens", async (t) => {
  const before = (page) =>
    page.addInitScript(() => localStorage.setItem("collision-widgets:v1:code:aabbs", "// kept"));
  const page = await open(t, tag('demo="check-your-code" shapes="aabbs"'), { before });
  assert.equal(await page.locator("textarea").inputValue(), "// kept");
});

test("it needs only worker-src blob:, and says so where that is missing", async (t) => {
  const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  for (const [policy, message] of [
    [`${strict}; worker-src blob:`, /^✓/],
    [strict, /policy forbids the Worker/],
    [`${strict}; worker-src blob:; require-trusted-types-for 'script'`, /policy forbids the Worker/],
  ]) {
    const page = await open(t, WIDGET, { headers: { "content-security-policy": policy }, noisy: true });
    assert.match(await run(page, RIGHT), message);
  }
});
