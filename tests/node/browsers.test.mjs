// The project's ESLint configuration refuses what the browsers that the manual names lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { read, root } from "../support/manual.mjs";

const eslint = new ESLint({ cwd: fileURLToPath(root) });

/** Lints the lines as if they were that file, and gives those that a browser lacks. */
async function refused(filePath, lines) {
  const [{ messages }] = await eslint.lintText(lines.join("\n"), { filePath });
  const ours = messages.filter(({ ruleId }) => ruleId?.startsWith("browsers/"));
  return lines.filter((_, i) => ours.some(({ line }) => line === i + 1));
}

test("CSS that is too new is refused, unless it is guarded or prefixed", async () => {
  const tooNew = [
    "a { color: light-dark(white, black) }",
    "a { color: oklch(from red l c h) }",
    "a { field-sizing: content }",
    "a { user-select: none }",
    "a { text-wrap: pretty }",
    "a { width: 1cap }",
    "a:state(on) { top: 0 }",
    "a { b { top: 0 } }",
    "@starting-style { a { top: 0 } }",
    "@media (scripting: none) { a { top: 0 } }",
  ];
  const fine = [
    "a:has(b) { color: color-mix(in srgb, red, blue); height: 1lh }",
    "a { user-select: none; -webkit-user-select: none }",
    "@supports (field-sizing: content) { a { field-sizing: content } }",
  ];
  for (const file of ["src/shell/panel/widget.css", "www/site/site.css"])
    assert.deepEqual(await refused(file, [...tooNew, ...fine]), tooNew, file);
});

test("a method or a global that is too new is refused, even an inherited one", async () => {
  const tooNew = [
    "document.body.checkVisibility();",
    'document.querySelector("p")?.checkVisibility();',
    "const { currentCSSZoom } = document.body;",
    'URL.parse("a");',
    "AbortSignal.any([]);",
    "requestIdleCallback(() => {});",
    "window.requestIdleCallback(() => {});",
    "new Highlight();",
  ];
  const fine = [
    "document.body.getClientRects();",
    "document.body.checkVisibility?.();",
    "({ checkVisibility: 1 }).checkVisibility;",
  ];
  for (const file of ["src/shell/dom.ts", "www/site/dom.ts"])
    assert.deepEqual(await refused(file, [...tooNew, ...fine]), tooNew, file);
});

test("the manual names the browsers of the list", () => {
  const oldest = Object.fromEntries(
    JSON.parse(read("package.json")).browserslist.map((it) => it.split(" >= ")),
  );
  const { chrome, edge, firefox, safari } = oldest;
  assert.equal(chrome, edge);
  for (const page of ["README.md", "docs/embedding.md"])
    for (const claim of [`Edge ${edge}`, `Firefox ${firefox}`, `Safari ${safari}`])
      assert.match(read(page), new RegExp(`${claim}[ ,.](?!\\d)`), page);
});
