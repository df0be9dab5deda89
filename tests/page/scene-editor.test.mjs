// The sandbox's editor never loses what the reader has made.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { World } from "../../www/pkg/collision-widgets.mjs";
import { json, press } from "./reading.mjs";
import { onScreen, open, snapshot, tag } from "./support.mjs";

const BALL = { shape: "circle", r: 20, x: 100, y: 60 };
const SHELF = { shape: "box", w: 200, h: 20, x: 400, y: 200, static: true };
const TEXT = JSON.stringify({ bodies: [BALL, SHELF] });
const shapes = async (page) => (await snapshot(page)).bodies.map(({ shape }) => shape);

async function openEditor(t, child = "") {
  const page = await open(t, tag('demo="sandbox" paused', child));
  await press(page, "More controls");
  await page.getByText("Scene as JSON").click();
  return page;
}

async function load(page, text) {
  await page.getByRole("textbox").fill(text);
  await press(page, "Load this JSON");
}

async function choose(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await chooser.setFiles({ name: "scene.json", mimeType: "application/json", buffer });
}

test("Save as a file saves the stage as it is, whatever is typed, and the file opens again", async (t) => {
  const page = await openEditor(t, json({ bodies: [BALL] }));
  for (const name of ["+ Circle", "+ Box", "+ Polygon"]) await press(page, name);
  assert.equal(JSON.parse(await page.getByRole("textbox").inputValue()).bodies.length, 4);
  await page.getByRole("textbox").fill("{ not yet");
  await page.evaluate(() => first().widget.step(20));
  const { bodies } = await snapshot(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  const file = await readFile(await download.path());
  assert.deepEqual(new World(JSON.parse(file)).bodies(), bodies);

  // The second time, it is the same file again.
  for (let round = 0; round < 2; round++) {
    await press(page, "+ Box");
    await choose(page, file);
    await page.waitForFunction(() => first().widget.snapshot().bodies.length === 4);
    assert.deepEqual((await snapshot(page)).bodies, bodies);
  }
  assert.equal(await page.getByRole("textbox").inputValue(), "{ not yet");
});

test("a file that is refused can be corrected in the editor", async (t) => {
  const page = await openEditor(t);
  const before = await snapshot(page);
  const slip = TEXT.replace('"r"', '"radius"');
  await choose(page, Buffer.from(slip));
  await page.getByText(/^Not loaded/).waitFor();
  assert.deepEqual([await page.getByRole("textbox").inputValue(), await snapshot(page)], [slip, before]);
});

test("Reset returns to a loaded scene, and Preset says so until one is chosen", async (t) => {
  const page = await openEditor(t);
  const pyramid = await snapshot(page);
  await load(page, TEXT);
  const loaded = await snapshot(page);
  await page.evaluate(() => first().widget.step(30));
  await press(page, "Reset");
  assert.deepEqual(await snapshot(page), loaded);
  assert.deepEqual(await shapes(page), ["circle", "box"]);
  const preset = page.getByLabel("Preset");
  assert.equal(await preset.locator(":checked").textContent(), "(loaded scene)");
  await preset.selectOption("pyramid");
  assert.deepEqual(await snapshot(page), pyramid);
});

test("bodys is refused with a suggestion, and any other unknown key is warned of", async (t) => {
  const page = await openEditor(t);
  await page.evaluate(() => first().widget.step(10));
  const before = await snapshot(page);
  await load(page, TEXT.replace("bodies", "bodys"));
  await page.getByText(/^Not loaded.*Did you mean "?bodies"?\?/).waitFor();
  assert.deepEqual(await snapshot(page), before);
  assert.equal(await page.getByLabel("Timeline").getAttribute("max"), "10");

  await load(page, JSON.stringify({ bodies: [{ ...BALL, colour: "red" }] }));
  await page.getByText(/^Loaded\..*colour/).waitFor();
  assert.deepEqual(await shapes(page), ["circle"]);

  const authored = await open(t, tag('demo="sandbox"', json({ bodys: [BALL] })));
  assert.match(await authored.getByRole("alert").textContent(), /Did you mean "?bodies"?\?/);
});

test("typed text stays through a change of language or of controls, and through play", async (t) => {
  const page = await openEditor(t);
  await page.getByRole("textbox").fill("{ bodies: [");
  await press(page, "+ Box");
  await page.evaluate(() => {
    first().lang = "ja";
    first().controls = "all";
    first().widget.step(5);
  });
  assert.equal(await page.getByRole("textbox", { name: "シーンの JSON" }).inputValue(), "{ bodies: [");
});

test("Remove selected removes only what the reader has selected, a static body too", async (t) => {
  const page = await openEditor(t, json({ bodies: [BALL, SHELF, { ...BALL, x: 200 }] }));
  await press(page, "Remove selected");
  await page.getByText("Click a body to select it first.").waitFor();
  assert.deepEqual(await shapes(page), ["circle", "box", "circle"]);
  const shelf = await onScreen(page, SHELF);
  await page.mouse.click(shelf.x, shelf.y);
  for (let round = 0; round < 2; round++) {
    await press(page, "Remove selected");
    assert.deepEqual(await shapes(page), ["circle", "circle"]);
  }
});

test("a figure that a script paused stays paused when its JSON child is edited", async (t) => {
  const page = await open(t, tag('demo="sandbox"', json({ bodies: [BALL] })));
  await page.evaluate(async (text) => {
    first().widget.pause();
    first().firstChild.textContent = text;
    await nextFrames(8);
  }, TEXT);
  assert.deepEqual([(await snapshot(page)).frame, await shapes(page)], [0, ["circle", "box"]]);
});

test("bodies that are not under bodies are an error in the element, the editor and World", async (t) => {
  const page = await openEditor(t);
  const before = await snapshot(page);
  for (const scene of [{ objects: [BALL] }, { scene: { bodies: [BALL] } }, BALL]) {
    await load(page, JSON.stringify(scene));
    await page.getByText(/^Not loaded.*write \{"bodies"/).waitFor();
    assert.deepEqual(await snapshot(page), before);
    const authored = await open(t, tag('demo="sandbox"', json(scene)));
    assert.match(await authored.getByRole("alert").textContent(), /write \{"bodies"/);
    assert.throws(() => new World(scene), { code: "bad-scene", message: /write \{"bodies"/ });
  }
  await load(page, '{ "gravity": [0, 0], "about": { "by": "me" } }');
  await page.getByText(/^Loaded/).waitFor();
});

test("Reset can be undone, after a second Reset too, and undoing it loses nothing either", async (t) => {
  const page = await openEditor(t, json({ bodies: [BALL] }));
  const undo = page.getByRole("button", { name: "Undo" });
  await press(page, "Reset");
  assert.equal(await undo.count(), 0);
  for (const name of ["+ Circle", "+ Box", "+ Polygon", "+ Box"]) await press(page, name);
  await page.evaluate(() => first().widget.step(40));
  const built = await snapshot(page);
  for (const name of ["Reset", "Reset", "+ Polygon"]) await press(page, name);
  await undo.click();
  assert.deepEqual(await snapshot(page), built);
  await undo.click();
  assert.deepEqual(await shapes(page), ["circle", "polygon"]);
});

test("once typed text is loaded it follows the stage, so loading it again keeps what was added", async (t) => {
  const page = await openEditor(t);
  const text = page.getByRole("textbox");
  await load(page, `// mine\n${TEXT}`);
  assert.equal(await text.inputValue(), `// mine\n${TEXT}`);
  await press(page, "+ Polygon");
  await load(page, (await text.inputValue()).replace('"r":20', '"r":25'));
  assert.deepEqual(
    [await shapes(page), (await snapshot(page)).bodies[0].r],
    [["circle", "box", "polygon"], 25],
  );
});

test("Export replaces typing with a long scene in one edit", async (t) => {
  const bodies = Array.from({ length: 40 }, (_, i) => ({ shape: "circle", r: 5, x: 20 + 12 * i, y: 50 }));
  const page = await openEditor(t, json({ bodies }));
  const text = page.getByRole("textbox");
  await text.fill("{ my typing");
  await page.evaluate(() => addEventListener("input", () => (window.edits = (window.edits ?? 0) + 1), true));
  await press(page, "Export this scene");
  assert.equal(await page.evaluate(() => window.edits), 1);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await text.inputValue(), "{ my typing");
});

test("the text is that of the latest file, and typing that Export replaces comes back with undo", async (t) => {
  const page = await openEditor(t);
  const text = page.getByRole("textbox");
  const waitForText = async (part) =>
    page.waitForFunction(([it, part]) => it.value.includes(part), [await text.elementHandle(), part]);
  for (const [file, part] of [
    ["{ first", "first"],
    ["{ second", "second"],
    [TEXT, '"static":true'],
  ]) {
    await choose(page, Buffer.from(file));
    await waitForText(part);
  }
  await text.fill("{ my typing");
  await press(page, "Export this scene");
  await waitForText('"static":true');
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await text.inputValue(), "{ my typing");
});
