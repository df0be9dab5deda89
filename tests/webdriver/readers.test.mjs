// What a reader does most, in the engines that tests/page does not drive.

import assert from "node:assert/strict";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { inEachEngine, tag } from "./support.mjs";

/** Runs in the page: how many colours the first widget's picture has. */
function colours() {
  const canvas = canvasOf(first());
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

const picture = (page) => page.evaluate(() => canvasOf(first()).toDataURL());

inEachEngine("every demo draws, and one plays by itself", async (page) => {
  await page.open(tag('demo="ball-stack"'));
  await page.until(() => first().widget.snapshot().frame > 5);
  for (const { id } of demos()) {
    await page.evaluate((id) => (first().setAttribute("demo", id), first().widget.step(1)), id);
    assert.equal((await page.snapshot()).demo, id);
    assert.ok((await page.evaluate(colours)) > 10, `${id} is blank`);
  }
});

inEachEngine("a dragged box follows the pointer", async (page) => {
  await page.open(tag('demo="aabb-overlap"'));
  const [[a, b], before] = [(await page.snapshot()).bodies, await picture(page)];
  await page.drag(a, { x: a.x - 60, y: a.y + 30 });
  const [moved, other] = (await page.snapshot()).bodies;
  assert.ok(Math.hypot(moved.x - (a.x - 60), moved.y - (a.y + 30)) < 2, `it is at ${moved.x}, ${moved.y}`);
  assert.deepEqual(other, b);
  await page.until((before) => canvasOf(first()).toDataURL() !== before, before);
});

inEachEngine("the stepper goes forward and back, beside its code", async (page) => {
  await page.open(tag('demo="sat-axes"'));
  await page.unfold("Step through the algorithm");
  await page.line(/^1 \/ \d+$/);
  const atFirst = await picture(page);
  await page.click("Next step");
  await page.line(/^2 \/ \d+$/);
  await page.until((atFirst) => canvasOf(first()).toDataURL() !== atFirst, atFirst);
  assert.match(await page.evaluate(() => first().shadowRoot.querySelector("pre").textContent), /[;{]/);
  await page.click("Previous step");
  await page.line(/^1 \/ \d+$/);
});

inEachEngine("a copied link opens that frame", async (page) => {
  await page.open(tag('demo="ball-stack" paused'));
  await page.evaluate(() => {
    first().widget.step(40);
    // WebDriver cannot read the clipboard.
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  const then = await page.snapshot();
  await page.click("Copy link");
  await page.visit(await page.until(() => window.copied));
  assert.deepEqual(await page.snapshot(), then);
});

inEachEngine("the checker fails the starter and passes right code", async (page) => {
  await page.open(tag('demo="check-your-code"'));
  await page.click("Run the check");
  await page.line(/^✗/);
  const code = `function collide(a, b) {
const dx = b.x - a.x, dy = b.y - a.y, d = Math.hypot(dx, dy), depth = a.r + b.r - d;
return depth > 0 ? { normal: d ? [dx / d, dy / d] : [1, 0], depth } : null; }`;
  await page.fill("Your code", code);
  await page.click("Run the check");
  await page.line(/^✓/);
});

inEachEngine(
  "a live number is selected and found with its sentence, even in a tag left open",
  async (page) => {
    await page.open(
      `${tag('id="f" demo="aabb-overlap"')}<p>It is <collision-value for="f" name="overlap-x" /> px.</p>`,
    );
    const read = () => {
      const found = window.find("is 30 px");
      getSelection().selectAllChildren(document.querySelector("p"));
      return [found, String(getSelection()).trim()];
    };
    assert.deepEqual(await page.evaluate(read), [true, "It is 30 px."]);
  },
);
