// What the gallery's figure maker gives is what its preview shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { demos, still } from "../../www/pkg/collision-widgets.mjs";
import { GALLERY, look, maker, paste } from "./making.mjs";
import { PHONE, snapshot, unfold, visit } from "./support.mjs";

const idOf = (html) => /<collision-widget id="([^"]*)"/.exec(html)[1];

/** The bodies that a pasted figure starts from. */
const startOf = (page) =>
  page.evaluate(() => {
    first().widget.reset();
    return first().widget.snapshot().bodies;
  });

for (const { id, layers, values, params } of demos()) {
  test(`${id}: the copied HTML and the saved SVG give the figure that was made`, async (t) => {
    const made = await maker(t, id);
    for (const [legend, named] of [
      ["Layers", layers],
      ["Live numbers", [...values, ...params]],
    ]) {
      const names = await made.group(legend).locator(".checklist code").allInnerTexts();
      assert.deepEqual(
        names,
        named.map(({ name }) => name),
      );
    }
    const slider = made.group("Settings").getByRole("slider").first();
    if (await slider.count()) await slider.press("ArrowRight");
    const paused = made.box("Settings", "paused");
    if (await paused.count()) await paused.check();
    await made.box("Controls", "reset").check();
    await made.arrange();
    const arranged = await made.snapshot();
    await made.box("Layers", layers.findLast(({ name }) => name !== "labels").name).click();

    const html = await made.copy();
    const here = await look(made.figure);
    assert.deepEqual([here.snapshot, here.controls], [arranged, ["Reset"]]);
    const there = await look((await paste(t, html)).locator("collision-widget"));
    assert.deepEqual({ ...there, picture: there.picture === here.picture }, { ...here, picture: true });

    const scene = /json">([^]*?)<\/script>/.exec(html)[1];
    const show = / show="(.*?)"/.exec(html)[1];
    const svg = still(id, { params: arranged.params, scene, show, frame: 0 });
    assert.equal(String((await made.save("SVG")).bytes), svg);
  });
}

test("a shot that was checked with Play pastes from its start, and plays", async (t) => {
  const made = await maker(t, "impulse");
  await made.arrange();
  const { bodies } = await made.snapshot();
  await made.press("Play", made.figure);
  await made.figure.evaluate(({ widget }) => widget.step(100));
  await made.press("Pause", made.figure);
  await made.dialog.getByText("drags are not kept now").waitFor();
  const pasted = await paste(t, await made.copy());
  assert.deepEqual((await made.snapshot()).bodies, bodies);
  await pasted.waitForFunction(() => first().widget.snapshot().frame > 3);
  assert.deepEqual(await startOf(pasted), bodies);
});

test("neither way back to the start drops an arrangement, whether dragged or made by key", async (t) => {
  const made = await maker(t, "impulse");
  const [, own] = (await made.snapshot()).bodies;
  await made.figure.locator("canvas").focus();
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "ArrowRight"]) await made.page.keyboard.press(key);
  await made.press("Reset", made.figure);
  assert.equal((await made.snapshot()).bodies[1].x, own.x + 20);
  await made.arrange();
  const arranged = await made.snapshot();
  await made.press("Reset", made.figure);
  assert.deepEqual(await made.snapshot(), arranged);
  await made.press("Try it");
  await made.press("Back to the start");
  await made.press("Close");
  await made.page.locator("#impulse .tools button").click();
  await made.figure.waitFor();
  assert.deepEqual(await made.snapshot(), arranged);
});

test("another Shape B keeps both bodies' places, and the form says that its menu has gone", async (t) => {
  const made = await maker(t, "sat-axes");
  await made.box("Controls", "shape-b").check();
  const notice = made.dialog.getByText("does not get the controls");
  assert.equal(await notice.isVisible(), false);
  await made.arrange();
  await notice.waitFor();
  const [a, b] = (await made.snapshot()).bodies;
  await made.group("Settings").getByRole("combobox", { name: "shape-b" }).selectOption("circle");
  const [sameA, circle] = (await made.snapshot()).bodies;
  assert.deepEqual([sameA, circle.shape, circle.x, circle.y], [a, "circle", b.x, b.y]);
  await made.press("Discard it");
  assert.deepEqual((await look(made.figure)).controls, ["shape-b"]);
});

test("another preset replaces the arrangement, Undo brings it back, and a large stage keeps its size", async (t) => {
  const made = await maker(t, "sandbox");
  await made.arrange();
  const arranged = await made.snapshot();
  const preset = made.group("Settings").getByRole("combobox", { name: "preset" });
  await preset.selectOption("ramp");
  assert.doesNotMatch(await made.copy(), /bodies/);
  await made.press("Undo");
  assert.deepEqual(await made.snapshot(), arranged);
  await preset.selectOption("pile");
  await made.arrange();
  assert.match(await made.copy(), /"width": 1200,\s+"height": 600/);
});

test("the HTML says only what was chosen, and its live numbers follow the pasted figure", async (t) => {
  const made = await maker(t, "tunnelling");
  await made.press("None", made.group("Layers"));
  for (const layer of ["wall-overlap", "path"]) await made.box("Layers", layer).check();
  await made.figure.getByRole("slider", { name: "speed" }).fill("1500");
  await made.press("None", made.group("Controls"));
  await made.box("Handles", "move").uncheck();
  for (const name of ["stride", "speed"]) await made.box("Live numbers", name).check();
  await made.dialog.getByRole("textbox", { name: "unique in your page" }).fill(' my "shot"<b> ');

  const html = await made.copy();
  assert.match(
    html,
    /^<collision-widget id="[^"]*" demo="tunnelling" speed="1500" show="wall-overlap path" controls="false" handles="none" lang="en"><\/collision-widget>\n.*>24<.*\n.*>1500</m,
  );
  const pasted = await paste(t, html);
  assert.equal(await pasted.evaluate(() => first().id), 'my-"shot"<b>');
  await pasted.evaluate(() => first().widget.set("speed", 1000));
  assert.deepEqual(await pasted.locator("collision-value").allInnerTexts(), ["16", "1000"]);
});

test("each figure that is taken has an id of its own", async (t) => {
  const made = await maker(t, "aabb-overlap");
  await made.box("Live numbers", "overlap-x").check();
  const one = await made.copy();
  assert.equal(idOf(await made.copy()), idOf(one));
  await made.arrange();
  const { values } = await made.snapshot();
  assert.equal(await made.dialog.locator("collision-value").innerText(), String(values["overlap-x"]));
  const two = await made.copy();
  assert.notEqual(idOf(two), idOf(one));
  const pasted = await paste(t, one + two);
  const shown = (await pasted.locator("collision-value").allInnerTexts()).map(Number);
  assert.deepEqual(shown, [(await snapshot(pasted, 0)).values["overlap-x"], values["overlap-x"]]);
});

test("one step can be drawn with no controls, in a theme of its own", async (t) => {
  const made = await maker(t, "sat-axes", { colorScheme: "light" });
  await made.press("None", made.group("Controls"));
  await made.dialog.getByRole("spinbutton", { name: "step" }).fill("2");
  await made.dialog.getByRole("combobox", { name: "Theme" }).selectOption("auto");
  assert.match(await made.copy(), / demo="sat-axes" controls="false" step="2" lang="en" theme="auto">/);
  await made.dialog.getByRole("spinbutton", { name: "step" }).fill("");
  assert.doesNotMatch(await made.copy(), /step=/);
});

test("on a phone the picture stays in view, and a choice that resizes it moves no field", async (t) => {
  const made = await maker(t, "tunnelling", PHONE);
  for (const box of [made.box("Layers", "wall-clamp"), made.box("Controls", "description")]) {
    await box.scrollIntoViewIfNeeded();
    const place = await box.boundingBox();
    const size = await made.figure.boundingBox();
    await box.tap();
    assert.notEqual((await made.figure.boundingBox()).height, size.height);
    assert.equal((await box.boundingBox()).y, place.y);
    const canvas = await made.figure.locator("canvas").boundingBox();
    assert.ok(canvas.y >= 0 && canvas.y + canvas.height <= place.y);
  }
});

test("it fits a phone and passes axe-core, in both languages and themes", async (t) => {
  for (const [locale, colorScheme] of [
    ["ja-JP", "light"],
    ["en-GB", "dark"],
  ]) {
    const made = await maker(t, "ball-stack", { ...PHONE, locale, colorScheme, reducedMotion: "reduce" });
    assert.equal((await made.snapshot()).frame, 0);
    await made.page.evaluate(axe.source);
    const state = await made.dialog.evaluate(async (dialog) => ({
      japanese: /[ぁ-んァ-ン]/.test(dialog.innerText),
      width: Math.max(dialog.scrollWidth, dialog.querySelector(".form").scrollWidth),
      violations: (await window.axe.run(dialog, { preload: false })).violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html}`,
      ),
    }));
    assert.deepEqual(state, { japanese: locale === "ja-JP", width: 360, violations: [] });
  }
});

test("the maker's script is loaded only when it is first opened", async (t) => {
  const page = await visit(t, GALLERY, { reducedMotion: "reduce" });
  const scripts = () => page.locator('script[src$="maker.js"]').count();
  assert.equal(await scripts(), 0);
  await page.locator("#gjk .tools button").click();
  await page.getByRole("dialog").waitFor();
  assert.equal(await scripts(), 1);
});

test("a loaded scene keeps its gravity and sleep, and ticking a layer leaves typed JSON alone", async (t) => {
  const made = await maker(t, "sandbox");
  await unfold(made.figure);
  await made.figure.getByText("Scene as JSON").click();
  const field = made.figure.locator("textarea").first();
  const json =
    '{"gravity": [30, -40], "sleep": false, "bodies": [{"shape": "circle", "r": 9, "x": 99, "y": 99}]}';
  await field.fill(json);
  await made.group("Layers").getByRole("checkbox").first().click();
  assert.equal(await field.inputValue(), json);
  await made.press("Load this JSON", made.figure);
  const { gravity, sleep, bodies } = JSON.parse(/json">([^]*?)<\/script>/.exec(await made.copy())[1]);
  assert.deepEqual([gravity, sleep, bodies.length], [[30, -40], false, 1]);
});

test("the preview's own step and playback rate are copied", async (t) => {
  for (const id of ["sat-axes", "correction-compare"]) {
    const made = await maker(t, id);
    await unfold(made.figure);
    await made.figure.getByText("Step through the algorithm").click();
    await made.press("Next step", made.figure);
    if (id !== "sat-axes") await made.figure.getByRole("combobox", { name: "Playback" }).selectOption("0.5");
    assert.match(await made.copy(), id === "sat-axes" ? / step="2"/ : /^(?=.* step="2")(?=.* rate="0.5")/m);
    assert.equal(await made.dialog.getByRole("spinbutton", { name: "step" }).inputValue(), "2");
  }
});

test("under theme auto, the image has the theme that the preview has", async (t) => {
  const made = await maker(t, "gjk", { colorScheme: "light" });
  await made.dialog.getByRole("combobox", { name: "Theme" }).selectOption("auto");
  assert.equal(String((await made.save("SVG")).bytes), still("gjk", { theme: "light" }));
});

test("the Markdown names the image that was saved, and its link sends no scene to the server", async (t) => {
  const made = await maker(t, "broad-phase");
  await made.dialog.getByRole("textbox", { name: "address" }).fill("example.com");
  assert.ok(await made.dialog.getByRole("button", { name: "Copy Markdown" }).isDisabled());
  const { name } = await made.save("PNG");
  await made.arrange();
  await made.dialog.getByText("is not of the figure that the link opens").waitFor();
  const [, image, link] = /\((.*?)\)\]\((.*)\)/.exec(await made.copy("Markdown"));
  assert.equal(image, `https://example.com/${name}`);
  assert.ok(link.indexOf("#scene=") < 200);
});

test("what was built in the gallery reaches the maker from any frame, and both outlive a reload", async (t) => {
  const page = await visit(t, GALLERY);
  const sandbox = page.locator("#sandbox collision-widget");
  const count = (figure) => figure.evaluate(({ widget }) => widget.snapshot().bodies.length);
  await sandbox.scrollIntoViewIfNeeded();
  await unfold(sandbox);
  const built = (await count(sandbox)) + 1;
  await sandbox.getByRole("button", { name: "+ Circle" }).click();
  await sandbox.evaluate(({ widget }) => (widget.step(30), widget.pause()));
  await page.locator("#sandbox .tools button").click();
  const dialog = page.getByRole("dialog");
  assert.equal(await count(dialog.locator("collision-widget")), built);
  await dialog.getByRole("group", { name: "Settings" }).locator('[value="paused"]').check();
  const html = () => dialog.getByRole("textbox", { name: "HTML" }).inputValue();
  const before = await html();

  await page.reload();
  assert.equal(await html(), before);
  await page.goBack();
  await dialog.waitFor({ state: "hidden" });
  assert.deepEqual([page.url(), await count(sandbox)], [GALLERY, built]);
  await page.goForward();
  assert.equal(await html(), before);
});

test("after a drag, each menu and count still works, and keeps the body's place", async (t) => {
  for (const [id, name, value] of [
    ["torque", "body", "disc"],
    ["check-your-code", "shapes", "aabbs"],
  ]) {
    const made = await maker(t, id);
    if (id === "torque") {
      for (const slider of ["force", "arm"])
        assert.equal(
          await made.group("Settings").locator(`label:has(code:text-is("${slider}")) [type=range]`).count(),
          1,
        );
    }
    await made.arrange();
    const before = (await made.snapshot()).bodies.at(-1);
    await made.group("Settings").getByRole("combobox", { name }).selectOption(value);
    const after = (await made.snapshot()).bodies.at(-1);
    assert.deepEqual([after.shape === before.shape, after.x, after.y], [false, before.x, before.y], id);
    await made.figure.locator(`select[name=${name}]`).selectOption({ index: 0 });
    assert.deepEqual((await made.snapshot()).bodies.at(-1), before, id);
  }
  const made = await maker(t, "broad-phase");
  await made.arrange();
  const { bodies } = await made.snapshot();
  await made.group("Settings").getByRole("slider", { name: "count" }).press("ArrowRight");
  const more = (await made.snapshot()).bodies;
  assert.ok(more.length > bodies.length);
  assert.deepEqual(more.slice(0, bodies.length), bodies);
});

test("a live number that an arrangement overrules is left out", async (t) => {
  const made = await maker(t, "sat-axes");
  await made.box("Live numbers", "shape-a").check();
  assert.match(await made.copy(), /name="shape-a">\w/);
  await made.arrange();
  assert.doesNotMatch(await made.copy(), /collision-value/);
  assert.ok(await made.box("Live numbers", "shape-a").isDisabled());
});

test("only new work in the gallery replaces a draft, before or after a reload", async (t) => {
  const made = await maker(t, "sandbox");
  const { page } = made;
  const sandbox = page.locator("#sandbox collision-widget");
  const reopen = () => page.locator("#sandbox .tools button").click();
  await made.arrange();
  const { bodies } = await made.snapshot();
  await made.press("Close");
  await made.press("Pause", sandbox);
  await reopen();
  assert.deepEqual((await made.snapshot()).bodies, bodies);

  await made.press("Close");
  await unfold(sandbox);
  await sandbox.getByRole("button", { name: "+ Circle" }).click();
  await page.reload();
  await reopen();
  assert.equal((await made.snapshot()).bodies.length, bodies.length + 1);
});

test("while trying, a layer leaves typed JSON alone, and the status follows another preset", async (t) => {
  const made = await maker(t, "sandbox");
  await unfold(made.figure);
  await made.figure.getByText("Scene as JSON").click();
  const field = made.figure.locator("textarea").first();
  await field.fill("[mine");
  await made.press("Try it");
  await made.dialog.getByText("drags are not kept now").waitFor();
  await made.group("Layers").getByRole("checkbox").first().click();
  assert.equal(await field.inputValue(), "[mine");
  await made.figure.locator("select[name=preset]").selectOption("ramp");
  await made.figure.evaluate(({ widget }) => widget.step(10));
  await made.dialog.getByText("drags are not kept now").waitFor();
  assert.doesNotMatch(await made.copy(), /bodies/);
});

test("an image of a drag that was only tried says so, and outlives a reload with its address", async (t) => {
  const made = await maker(t, "impulse");
  const notice = made.dialog.getByText("is not of the figure that the link opens");
  await made.dialog.getByRole("textbox", { name: "address" }).fill("example.com");
  await made.figure.evaluate(({ widget }) => widget.step(5));
  await made.save("PNG");
  assert.equal(await notice.isVisible(), false);
  await made.arrange();
  await made.save("PNG");
  await notice.waitFor();
  const markdown = await made.copy("Markdown");
  await made.page.reload();
  assert.equal(await made.copy("Markdown"), markdown);
});

test("Escape in the preview only lets go, and a new name is no step of Undo", async (t) => {
  const made = await maker(t, "aabb-overlap");
  await made.dialog.getByRole("textbox", { name: "unique in your page" }).fill("mine");
  assert.ok(await made.dialog.getByRole("button", { name: "Undo" }).isDisabled());
  await made.figure.locator("canvas").focus();
  for (const key of ["Enter", "ArrowRight", "Escape"]) await made.page.keyboard.press(key);
  assert.ok(await made.dialog.isVisible());
  await made.dialog.getByRole("button", { name: "Undo" }).press("Escape");
  await made.dialog.waitFor({ state: "hidden" });
});
