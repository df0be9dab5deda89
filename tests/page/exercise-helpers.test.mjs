// An author's helpers, and code as learners paste it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, tag, visit, www } from "./support.mjs";

const HELPERS = `
  const NOTHING = null;
  function gap(a, b) {
    return Math.hypot(b.x - a.x, b.y - a.y);
  }
  function collide(a, b) {
    const d = gap(a, b), depth = a.r + b.r - d;
    return depth > 0 ? { normal: d ? [(b.x - a.x) / d, (b.y - a.y) / d] : [1, 0], depth } : NOTHING;
  }
  const theirs = collide;`;
const exercise = (helpers) =>
  tag('demo="check-your-code"', `<script type="text/plain" slot="helpers">${helpers}</script>`);

async function verdictOn(figure, code) {
  await figure.locator("textarea").first().fill(code);
  await figure.getByRole("button", { name: "Run the check" }).click();
  return figure.locator(".verdict", { hasText: /^[✓✗]/ }).textContent();
}

test("helpers can be called or declared again, are never the answer, and shift no line", async (t) => {
  const page = await open(t, exercise(HELPERS));
  for (const [code, verdict] of [
    ["function mine(a, b) { return theirs(a, b) ?? NOTHING }", /^✓.*mine/],
    ["const gap = 1; class NOTHING {} function collide(a, b) { return theirs(a, b) }", /^✓/],
    ["// collide, gap and theirs", /There is no collide to call/],
    ["function mine(a, b) { return null } // not collide", /^✗.*mine/],
    ["function collide(a, b) {\n\n  return gap(a);\n}", /Line 3 threw/],
    ["function collide(a, b) {\n  return * 2;\n}", /Line 2: SyntaxError/],
    ["/** Mine. */ export function collide(a, b) { return theirs(a, b) }", /^✓/],
    ["function collide(a, b) {\n  return (hit: true);\n}", /Line 2: SyntaxError/],
    ["const collide = (a: Shape, b: Shape) => null;", /Line 1: This looks like TypeScript/],
  ])
    assert.match(await verdictOn(page, code), verdict, code);
});

test("a mistake in the helpers is not put down to the learner", async (t) => {
  const page = await open(t, exercise("const a = 1;\nconst b = ;"));
  assert.match(await verdictOn(page, "function collide(a, b) {}"), /helpers have a mistake on their line 2/);
});

for (const [chapter, id, pasted, answers] of [
  ["impulse", "bounce-exercise", [["bounceBalls"]], ["bounce"]],
  ["correction", "correction-exercise", [["resolve"]], ["separate"]],
  [
    "detection",
    "collide-exercise",
    [
      ["collideAabbs", "aabbs"],
      ["collide", "boxes"],
      ["collide", "polygons"],
      ["gjk", "circles"],
      ["gjk", "boxes"],
    ],
    ["collideCircles", "collideAabbs", "collide", "gjk"],
  ],
  ["games", "circle-box-exercise", [["collideCircleBox"]], ["collideCircleBox", "collide", "gjk"]],
]) {
  test(`one listing of ${chapter}, pasted alone, passes its exercise, whose helpers lack the answer`, async (t) => {
    const page = await visit(t, new URL(`${chapter}.html`, www).href, { reducedMotion: "reduce" });
    const figure = page.locator(`#${id}`);
    await figure.scrollIntoViewIfNeeded();
    for (const [name, shapes] of pasted) {
      if (shapes) await figure.evaluate(({ widget }, shapes) => widget.set("shapes", shapes), shapes);
      const listing = await page.locator(".listing code", { hasText: `function ${name}(` }).textContent();
      assert.match(await verdictOn(figure, listing), /^✓/, `${name} for ${shapes}`);
    }
    const helpers = await figure.locator("[slot=helpers]").textContent();
    assert.deepEqual(
      answers.filter((name) => helpers.includes(`function ${name}(`)),
      [],
    );
  });
}
