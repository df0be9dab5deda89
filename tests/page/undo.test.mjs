// The Undo button. tests/widgets/undo.rs has the rules of what it keeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { controlsInView, press } from "./reading.mjs";
import { framesAskedFor, onScreen, open, snapshot, tag } from "./support.mjs";

const SCENE = JSON.stringify({ bodies: [{ shape: "circle", r: 9, x: 50, y: 50 }] });

async function clickEmptySpace(page) {
  const { x, y } = await onScreen(page, { x: 540, y: 40 });
  await page.mouse.click(x, y);
}

async function build(page) {
  for (let body = 0; body < 2; body++) {
    await page.evaluate(() => first().widget.step(40));
    await clickEmptySpace(page);
  }
  await page.evaluate(() => first().widget.step(5));
  return snapshot(page);
}

test("it brings the scene back after each control that takes it away", async (t) => {
  const page = await open(t, tag('demo="sandbox" preset="ramp" controls="all" paused'));
  await page.getByText("Scene as JSON").click();
  const rewind = () => page.getByLabel("Timeline").fill("3");
  const choosePreset = () => page.getByLabel("Preset").selectOption("dominoes");
  const typeScene = () => page.getByRole("textbox").fill(SCENE);
  async function openFile() {
    const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(SCENE) };
    await page.locator('[type="file"]').setInputFiles(file);
    await page.waitForFunction(() => first().widget.snapshot().bodies.length === 1);
  }
  const reset = () => press(page, "Reset");
  for (const actions of [
    [choosePreset],
    [openFile],
    [typeScene, () => press(page, "Load this JSON")],
    [rewind, () => clickEmptySpace(page)],
    [rewind, reset],
    [reset, choosePreset],
  ]) {
    await page.evaluate(() => ((first().demo = "gjk"), (first().preset = null)));
    await page.evaluate(() => Object.assign(first(), { demo: "sandbox", preset: "ramp" }));
    const built = await build(page);
    assert.ok(!(await controlsInView(page)).includes("Undo"));
    for (const action of actions) await action();
    assert.notDeepEqual((await snapshot(page)).bodies, built.bodies);
    await press(page, "Undo");
    assert.deepEqual(await snapshot(page), built, String(actions));
    assert.deepEqual(JSON.parse(await page.getByRole("textbox").inputValue()).bodies, built.bodies);
  }
});

test("the focus goes to Reset when there is nothing more to undo, and the frame is shown paused", async (t) => {
  const page = await open(t, tag('demo="sandbox" preset="ramp" paused'));
  const built = await build(page);
  for (const name of ["Reset", "Play", "Undo"]) await press(page, name);
  assert.deepEqual([await framesAskedFor(page), await snapshot(page)], [0, built]);
  assert.equal(await page.evaluate(() => first().shadowRoot.activeElement.ariaLabel), "Reset");
});

test("a figure with no controls has a small Undo after its small Reset", async (t) => {
  const page = await open(t, tag('demo="sandbox" preset="ramp" controls="false" paused'));
  const built = await build(page);
  await press(page, "Reset");
  assert.deepEqual(await controlsInView(page), ["Undo"]);
  await press(page, "Undo");
  assert.deepEqual([await snapshot(page), await controlsInView(page)], [built, ["Reset"]]);
});
