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
    ["function collide(a, b) { throw new Error('<b>oops</b>') }", /<b>oops<\/b>/],
    ["function collide(a, b) { document.title = 'mine' }", /document is not defined/],
    ["function collide(a, b) { for (;;); }", /Stopped after 3 s/],
    ["function collide(a, b) { return true }", /normal/],
    ["function hit(a, b) {}", /no collide to call/],
  ]) {
    assert.match(await run(page, code), message);
    assert.equal(await page.locator("textarea").inputValue(), code);
  }
  assert.equal(await page.title(), "Test");
  assert.match(await run(page, RIGHT), /^✓/);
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
