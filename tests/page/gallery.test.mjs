// The gallery, opened from disk, and the figures that an author makes with it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import axe from "axe-core";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { PHONE, fixture, open, routes, visit, www } from "./support.mjs";

const GALLERY = new URL("index.html", www).href;
const ARTICLES = ["correction-compare", "ball-stack", "aabb-stack", "sat-boxes"];
/** At this width a canvas is 600 px, as it is in a page from `open`. */
const DESK = { viewport: { width: 628, height: 1000 }, permissions: ["clipboard-read", "clipboard-write"] };

routes["/collision-widgets.js"] = await readFile(new URL("pkg/collision-widgets.js", www));

/** Unfolds an entry's maker, and gives what an author can do with it. */
async function maker(page, id) {
  const entry = page.locator(`#${id}`);
  const figure = entry.locator("collision-widget");
  const form = entry.locator(".maker");
  const group = (name) => form.getByRole("group", { name, exact: true });
  const settle = () => page.evaluate(() => nextFrames(2));
  // Its neighbours would only slow the test.
  await figure.evaluate((own) => all().forEach((it) => it === own || it.remove()));
  await form.locator("summary").click();
  await group("Layers").waitFor();
  return {
    figure,
    form,
    group,
    box: (legend, name) => group(legend).locator(`[value="${name}"]`),
    async press(legend, name) {
      await group(legend).getByRole("button", { name, exact: true }).click();
      await settle();
    },
    /** Moves the last body that is not static. */
    async arrange() {
      await figure.scrollIntoViewIfNeeded();
      const last = async () => (await look(figure)).snapshot.bodies.findLast((body) => !body.static);
      const [from, { width }] = [await last(), (await look(figure)).snapshot];
      const area = await figure.locator("canvas").first().boundingBox();
      const [x, y] = [area.x + (from.x * area.width) / width, area.y + (from.y * area.width) / width];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 25, y - 20, { steps: 2 });
      await page.mouse.up();
      await page.mouse.move(0, 0);
      assert.notEqual((await last()).x, from.x, "the body did not move");
    },
    async copy() {
      await form.getByRole("button", { name: "Copy HTML" }).click();
      await form.getByText("Copied.").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async save() {
      const download = page.waitForEvent("download");
      await form.getByRole("button", { name: "Save SVG" }).click();
      assert.equal((await download).suggestedFilename(), `${id}.svg`);
      return readFile(await (await download).path(), "utf8");
    },
  };
}

/** All that a reader gets of a figure. */
const look = (figure) =>
  figure.evaluate((element) => ({
    snapshot: element.widget.snapshot(),
    picture: canvasOf(element).toDataURL(),
    controls: [...element.shadowRoot.querySelectorAll("button, input, select")]
      .filter((control) => control.checkVisibility())
      .map((control) => control.name || control.ariaLabel || control.textContent),
    error: shownError(element),
  }));

const paste = (t, html) => open(t, html, { script: "" });

/** The share of the pixels that differ between two images. A blur evens out how each smooths its text. */
const difference = (page, ...sources) =>
  page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const { width, height } = images[0];
    const [a, b] = images.map((image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.filter = "blur(2px)";
      context.drawImage(image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    });
    const differs = (i) => [0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 24);
    let count = 0;
    for (let i = 0; i < a.length; i += 4) count += differs(i);
    return count / (width * height);
  }, sources);

test("it opens with the four article demos running as bare dark canvases, and has every demo", async (t) => {
  const page = await visit(t, GALLERY, { colorScheme: "light" });
  const shown = await page.evaluate(() => all().map(({ widget }) => widget.snapshot().demo));
  assert.deepEqual(shown.slice(0, 4), ARTICLES);
  assert.deepEqual(
    shown.toSorted(),
    demos()
      .map(({ id }) => id)
      .toSorted(),
  );
  assert.equal(await page.locator(".maker:not([open])").count(), shown.length);
  for (const id of ARTICLES) {
    const figure = page.locator(`#${id} collision-widget`);
    await figure.scrollIntoViewIfNeeded();
    await page.waitForFunction(
      (element) => element.widget.snapshot().frame > 5,
      await figure.elementHandle(),
    );
    assert.deepEqual((await look(figure)).controls, []);
    const corner = (element) => [...canvasOf(element).getContext("2d").getImageData(2, 80, 1, 1).data];
    assert.deepEqual(await figure.evaluate(corner), [0x0d, 0x11, 0x17, 255]);
  }
  assert.equal(await page.locator("#gjk collision-widget").getAttribute("theme"), "light");

  await page.locator("#ball-stack").getByRole("button", { name: "Show the controls" }).click();
  assert.ok((await look(page.locator("#ball-stack collision-widget"))).controls.includes("iterations"));
});

test("an entry's address scrolls to it", async (t) => {
  const page = await visit(t, `${GALLERY}#finale`);
  await page.waitForFunction(
    () => Math.abs(document.getElementById("finale").getBoundingClientRect().top) < 50,
  );
});

test("a released link opens its frame in a full figure", async (t) => {
  const released = fixture("shared-v1.jsonl").match(/v1_[\w-]+/g);
  const linkTo = (id) => `${GALLERY}#shared=${released.find((shared) => shared.startsWith(`v1_${id}_`))}`;
  // The first is followed as the page loads, and the others from within it.
  const page = await visit(t, linkTo("ball-stack"));
  for (const id of ["ball-stack", "aabb-stack", "sat-axes", "finale"]) {
    await page.goto(linkTo(id));
    await page.evaluate(() => nextFrames(5));
    const figure = page.locator(`#${id} collision-widget`);
    const { snapshot, controls, error } = await look(figure);
    const expected = await page.evaluate((id) => {
      const shared = location.hash.replace("#shared=", "");
      return CollisionWidgets.mount(document.createElement("canvas"), id, { shared }).snapshot();
    }, id);
    assert.deepEqual([snapshot, error], [expected, undefined], id);
    assert.ok(controls.includes("More controls"), id);
    assert.equal(await figure.getAttribute("hide"), null);
    const { y } = await figure.boundingBox();
    assert.ok(y >= 0 && y < 600, `${id} is at ${y}`);
  }
});

for (const { id, layers, values, params } of demos()) {
  test(`${id}: the copied HTML and the saved SVG give the figure that was made`, async (t) => {
    const page = await visit(t, GALLERY, DESK);
    const made = await maker(page, id);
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
    await made.press("Controls", "None");
    await made.box("Controls", "reset").check();
    await made.press("Arrangement", "Back to the start");
    await made.arrange();
    await made.box("Layers", layers.findLast(({ name }) => name !== "labels").name).click();

    const html = await made.copy();
    const here = await look(made.figure);
    assert.ok(
      html.startsWith('<script src="collision-widgets.js" defer></script>\n<collision-widget '),
      html,
    );
    assert.deepEqual(here.controls, ["Reset"]);
    const there = await look((await paste(t, html)).locator("collision-widget"));
    assert.deepEqual({ ...there, picture: there.picture === here.picture }, { ...here, picture: true });

    const svg = `data:image/svg+xml,${encodeURIComponent(await made.save())}`;
    const off = await difference(page, here.picture, svg);
    assert.ok(off < 0.002, `${off} of the SVG differs from the canvas`);
  });
}

test("the HTML says only what was chosen, and its live numbers follow the pasted figure", async (t) => {
  const page = await visit(t, GALLERY, { ...DESK, colorScheme: "dark" });
  const made = await maker(page, "tunnelling");
  await made.press("Layers", "None");
  for (const lane of ["wall-clamp", "wall-sweep", "ball-overlap", "ball-sweep"]) {
    await made.box("Layers", lane).uncheck();
  }
  await made.box("Layers", "path").check();
  await made.press("Controls", "None");
  await made.group("Settings").getByRole("slider", { name: "speed" }).fill("1500");
  await made.box("Live numbers", "stride").check();
  await made.box("Live numbers", "speed").check();
  await made.form.getByRole("textbox", { name: "unique in your page" }).fill(' my "shot"<b> ');
  await made.group("Live numbers").getByText("24 px").waitFor();

  const html = await made.copy();
  const id = "my-&quot;shot&quot;&lt;b>";
  assert.equal(
    html.split("\n")[1],
    `<collision-widget id="${id}" demo="tunnelling" speed="1500" show="wall-overlap path" controls="false" lang="en"></collision-widget>`,
  );
  assert.equal(await made.form.getByRole("textbox", { name: "HTML" }).inputValue(), html);
  const pasted = await paste(t, html);
  assert.deepEqual(await pasted.locator("collision-value").allInnerTexts(), ["24", "1500"]);
  await pasted.evaluate(() => first().widget.set("speed", 1000));
  assert.deepEqual(await pasted.locator("collision-value").allInnerTexts(), ["16", "1000"]);
});

test("a paused frame is copied as it is, unless the figure is to play from it", async (t) => {
  const page = await visit(t, GALLERY, DESK);
  const made = await maker(page, "finale");
  await made.press("Arrangement", "Back to the start");
  await made.figure.evaluate(({ widget }) => widget.step(20));
  await made.arrange();
  const { snapshot } = await look(made.figure);
  const frozen = await paste(t, await made.copy());
  await frozen.evaluate(() => nextFrames(5));
  assert.deepEqual((await look(frozen.locator("collision-widget"))).snapshot, snapshot);

  await made.form.getByLabel("Play when the page opens").check();
  const playing = await paste(t, await made.copy());
  await playing.waitForFunction(() => first().widget.snapshot().frame > 25);
  const start = await playing.evaluate(() => (first().widget.reset(), first().widget.snapshot()));
  assert.deepEqual(start.bodies, snapshot.bodies);
});

test("one step can be drawn with no controls, in a theme that the site's switch leaves alone", async (t) => {
  const page = await visit(t, GALLERY, { ...DESK, colorScheme: "light" });
  const made = await maker(page, "sat-axes");
  await made.press("Controls", "None");
  await made.form.getByRole("spinbutton", { name: "step" }).fill("2");
  await made.form.getByRole("combobox", { name: "Theme" }).selectOption("auto");
  await page.getByRole("button", { name: "Light / dark" }).click();
  assert.match(
    await made.copy(),
    /<collision-widget demo="sat-axes" controls="false" step="2" lang="en" theme="auto">/,
  );
  await made.form.getByRole("spinbutton", { name: "step" }).fill("");
  assert.doesNotMatch(await made.copy(), /step=/);
});

test("a choice that resizes the figure moves nothing under the pointer", async (t) => {
  const page = await visit(t, GALLERY, PHONE);
  const made = await maker(page, "tunnelling");
  for (const box of [made.box("Layers", "wall-clamp"), made.box("Controls", "description")]) {
    await box.evaluate((it) => scrollBy(0, it.getBoundingClientRect().bottom - innerHeight + 40));
    const [place, size] = [await box.boundingBox(), await made.figure.boundingBox()];
    await box.tap();
    await page.evaluate(() => nextFrames(3));
    assert.notEqual((await made.figure.boundingBox()).height, size.height);
    assert.ok(Math.abs((await box.boundingBox()).y - place.y) <= 1);
  }
});

test("the maker works by keyboard, and the figure stays in view without covering the focus", async (t) => {
  const page = await visit(t, GALLERY, DESK);
  const made = await maker(page, "aabb-overlap");
  await made.form.getByRole("button", { name: "Save SVG" }).focus();
  for (let stops = 0; (await page.evaluate(() => document.activeElement.value)) !== "mtv"; stops++) {
    assert.ok(stops < 60);
    await page.keyboard.press("Shift+Tab");
    const [figure, focus] = [await made.figure.boundingBox(), await page.locator(":focus").boundingBox()];
    assert.ok(figure.y >= 0 && figure.y + figure.height <= focus.y, `at stop ${stops}`);
  }
  await page.keyboard.press("Space");
  assert.match(await made.copy(), / hide="mtv"/);
});

test("with its makers open it fits a phone and passes axe-core, in both languages and themes", async (t) => {
  const page = await visit(t, GALLERY, { ...PHONE, locale: "ja-JP", reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  await page.locator(".maker").evaluateAll((makers) => makers.forEach((it) => (it.open = true)));
  for (const lang of ["ja", "en"]) {
    const state = await page.evaluate(async () => {
      await nextFrames(4);
      return {
        japanese: /[ぁ-んァ-ン]/.test(document.querySelector("main").innerText),
        width: document.documentElement.scrollWidth,
        violations: (await window.axe.run(".tools", { preload: false })).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html}`,
        ),
      };
    });
    assert.deepEqual(state, { japanese: lang === "ja", width: 360, violations: [] });
    for (const button of await page.locator(".switches button").all()) await button.click();
  }
});
