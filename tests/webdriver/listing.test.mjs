// A listing's mistakes, which each engine words in its own way.

import assert from "node:assert/strict";
import { DROP, FALL, falling } from "../support/listings.mjs";
import { inEachEngine } from "./support.mjs";

/** Runs in the page. */
function runAndStep(code) {
  const { shadowRoot } = document.getElementById("fall");
  const part = (name) => shadowRoot.querySelector(`[part~=${name}]`);
  part("edit").click();
  part("editor").select();
  document.execCommand("insertText", false, code);
  part("run").click();
  first().widget.reset();
  first().widget.step(1);
  return { message: part("message").textContent, vy: first().widget.snapshot().bodies[0].vy };
}

inEachEngine("a listing is edited and run, names each mistake's line, and keeps its draft", async (page) => {
  await page.open(DROP);
  for (const [line, said] of [
    ["  ball.x = * 2;", /^Line 4: \* cannot come here/],
    ["  bal.x = 1;", /^Line 4: bal is not defined/],
    ["  ball.a.b = 1;", /^Line 4: It stopped with an error/],
    ["  try { while (true) {} } catch {}", /^Line 4: .*endless loop/],
    ["  fall(ball, dt);", /^Line 4: The calls go too deep/],
  ])
    assert.match((await page.evaluate(runAndStep, falling(line))).message, said);
  const mine = FALL.replace("500", "60");
  assert.deepEqual(await page.evaluate(runAndStep, mine), { message: "", vy: 1 });

  await page.visit(await page.evaluate(() => location.href));
  const draft = () => document.getElementById("fall").shadowRoot.querySelector("textarea").value;
  assert.equal(await page.evaluate(draft), mine);
  assert.equal(await page.evaluate(() => window.names.GRAVITY), 500);
});
