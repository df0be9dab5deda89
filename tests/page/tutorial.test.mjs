// The tutorial's chapters, opened from disk: their prose, their questions, and the links made from them.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CHAPTERS } from "../support/chapters.mjs";
import { fixture, PHONE, visit, www } from "./support.mjs";

const FIRST_FOUR = CHAPTERS.slice(0, 4);
/** Without animation frames, every figure stays as it opened. */
const FROZEN = { before: (page) => page.addInitScript(() => (window.requestAnimationFrame = () => 0)) };

const address = (path) => new URL(path, www).href;

/** Runs in the page. Asking for its widget starts a figure, wherever it is. */
const startAll = () => all().forEach((figure) => figure.widget);

/** Runs in the page. */
const numbersIn = (lang) =>
  [...document.querySelectorAll(`main [lang=${lang}] :is(collision-value, collision-when)`)].map((it) => {
    const says = it.matches("collision-when") ? !it.hidden : it.textContent;
    return `${it.getAttribute("for")} ${it.getAttribute("name")} = ${says}`;
  });

/** Runs in the page. What each paragraph of one language refers to. */
const references = (lang) =>
  [...document.querySelectorAll(`main p[lang=${lang}]`)].map((paragraph) =>
    [...paragraph.querySelectorAll("[for]")]
      .map((it) =>
        ["for", "name", "digits", "layer", "equals", "not"]
          .map((name) => String(it.getAttribute(name)))
          .join(),
      )
      .sort(),
  );

for (const chapter of CHAPTERS) {
  describe(chapter, () => {
    test("the numbers and cases written in the prose are those that the figures open with", async (t) => {
      const written = await visit(t, address(chapter), { javaScriptEnabled: false });
      for (const lang of ["ja", "en"]) {
        const live = await visit(t, address(`${chapter}?lang=${lang}`), FROZEN);
        await live.evaluate(startAll);
        // A value that is following its figure has opted out of translation.
        assert.equal(await live.locator("collision-value:not([translate])").count(), 0);
        assert.deepEqual(await live.locator(".error:not([hidden])").allTextContents(), []);
        const numbers = await written.evaluate(numbersIn, lang);
        assert.ok(numbers.length > 0);
        assert.deepEqual(numbers, await live.evaluate(numbersIn, lang));
      }
    });

    test("both languages refer to the same values and layers, and every figure has an id", async (t) => {
      const page = await visit(t, address(chapter), { javaScriptEnabled: false });
      assert.deepEqual(await page.evaluate(references, "ja"), await page.evaluate(references, "en"));
      const ids = await page.locator("collision-widget").evaluateAll((all) => all.map(({ id }) => id));
      assert.equal(new Set(ids.filter(Boolean)).size, ids.length);
    });

    test("the contents link to every section, and no id is used twice", async (t) => {
      const page = await visit(t, address(chapter), { javaScriptEnabled: false });
      const read = (selector, key) =>
        page.locator(selector).evaluateAll((all, key) => all.map((it) => it[key]), key);
      const sections = (await read("h2", "id")).map((id) => `#${id}`);
      assert.ok(sections.length > 0);
      assert.deepEqual(await read("#sections a", "hash"), sections);
      assert.deepEqual(await read("h2 > a", "hash"), sections);
      const ids = await read("[id]", "id");
      assert.deepEqual(ids, [...new Set(ids)]);
    });

    test("with scripts off, each figure has a still in either language, and answers are shown", async (t) => {
      const viewport = { width: 360, height: 740 };
      const page = await visit(t, address(chapter), { javaScriptEnabled: false, viewport });
      for (const lang of ["en", "ja"]) {
        await page.getByLabel("日本語で読む").setChecked(lang === "ja");
        const state = await page.evaluate(() => {
          const shown = (within, selector) =>
            [...within.querySelectorAll(selector)].filter((it) => it.checkVisibility());
          const predictions = [...document.querySelectorAll(".prediction")];
          const hasStill = (figure) =>
            shown(figure, "[slot=still]").filter((it) => it.naturalWidth !== 0).length === 1;
          return {
            languages: [...new Set(shown(document.body, "[lang]").map(({ lang }) => lang))],
            blank: shown(document, "collision-widget").flatMap((it) => (hasStill(it) ? [] : it.id)),
            unanswered: predictions.filter((it) => !shown(it, ".answer").length).length,
            useless: shown(document, ".try, [reveal], [slot=code], .copy").length,
            width: document.documentElement.scrollWidth,
          };
        });
        assert.deepEqual(state, { languages: [lang], blank: [], unanswered: 0, useless: 0, width: 360 });
      }
    });

    test("a prediction's answer shows nowhere until it is asked for", async (t) => {
      // Reduced motion runs a figure on to its lesson, unless it is paused.
      const page = await visit(t, address(chapter), { reducedMotion: "reduce" });
      const predictions = await page.locator(".prediction").all();
      assert.ok(predictions.length > 0 || !FIRST_FOUR.includes(chapter));
      for (const prediction of predictions) {
        const [canvas, answer] = [
          prediction.locator("canvas"),
          prediction.locator(".answer[lang=en]").first(),
        ];
        const frame = () =>
          prediction.locator("collision-widget").evaluate(({ widget }) => widget.snapshot().frame);
        await canvas.scrollIntoViewIfNeeded();
        assert.equal(await frame(), 0);
        assert.equal(await answer.isVisible(), false);
        const [picture, description] = await canvas.evaluate((it) => [it.toDataURL(), it.ariaLabel]);
        const said = `${description} ${await prediction.innerText()}`.match(/\d+(\.\d+)?/g).map(Number);
        for (const number of await answer.locator("collision-value").allTextContents())
          assert.ok(!said.includes(Number(number)), `${number} is given away`);

        await prediction.getByRole("button", { name: "Show the answer" }).click();
        await answer.waitFor();
        await page.waitForFunction(
          ([it, picture, description]) => it.toDataURL() !== picture && it.ariaLabel !== description,
          [await canvas.elementHandle(), picture, description],
        );
      }
    });
  });
}

test("the chapters follow one another both ways, three end in an exercise, and As printed shows once", async (t) => {
  const page = await visit(t, address(CHAPTERS[0]), FROZEN);
  const [lastFigures, asPrinted] = [[], []];
  for (const [index, chapter] of CHAPTERS.entries()) {
    await page.waitForURL(address(chapter));
    await page.evaluate(startAll);
    lastFigures.push(await page.locator("collision-widget").last().getAttribute("demo"));
    asPrinted.push(await page.getByRole("checkbox", { name: "As printed" }).count());
    const previous = await page.locator(".previous a").evaluateAll((all) => all.map(({ href }) => href));
    assert.deepEqual(previous, index ? [address(CHAPTERS[index - 1])] : []);
    await page.locator(".next a").dispatchEvent("click");
  }
  assert.deepEqual(lastFigures.slice(0, 4), ["your-resolve", "your-resolve", "check-your-code", "sandbox"]);
  assert.deepEqual(asPrinted.slice(0, 4), [0, 1, 0, 0]);

  await page.waitForURL(address("index.html"));
  for (const list of ["nav", ".chapters"]) {
    const links = await page
      .locator(`${list} a:not([aria-current])`)
      .evaluateAll((all) => all.map(({ href }) => href));
    assert.deepEqual(links, CHAPTERS.map(address));
  }
});

test("a link in the contents brings its heading into view, under the header", async (t) => {
  const page = await visit(t, address("detection.html"), { ...PHONE, reducedMotion: "reduce" });
  await page.locator("#sections").getByRole("link", { name: "Which test to use" }).click();
  const heading = await page.getByRole("heading", { name: "Which test to use" }).boundingBox();
  const header = await page.locator("header").boundingBox();
  const below = heading.y - (header.y + header.height);
  assert.ok(below >= 0 && below < 100, `${below} px`);
});

test("switching language keeps the reader's place, at a paragraph or a figure", async (t) => {
  const page = await visit(t, address("detection.html"), { ...PHONE, reducedMotion: "reduce" });
  const paragraph = "p:has([for=all-axes][name=axis-count])";
  for (const selector of [paragraph, "#simplex", "#section-which-test-to-use"]) {
    const block = page.locator(selector).filter({ visible: true });
    await block.evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 40));
    await page.evaluate(() => nextFrames(5));
    for (const name of ["日本語", "English"]) {
      const before = await block.boundingBox();
      const button = await page.getByRole("button", { name }).boundingBox();
      await page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
      await page.getByRole("button", { name }).waitFor({ state: "hidden" });
      await page.evaluate(() => nextFrames(5));
      const moved = (await block.boundingBox()).y - before.y;
      assert.ok(Math.abs(moved) < 10, `${selector} moved ${moved} px on pressing ${name}`);
    }
  }
});

test("dragging B as chapter 1 says moves it, and the closing speed in the sentence follows", async (t) => {
  const page = await visit(t, address("impulse.html"), { reducedMotion: "reduce" });
  for (const [id, from, to, closing] of [
    ["closing", [330, 143], [330, 95], "200"],
    ["parting", [350, 125], [210, 125], "120"],
  ]) {
    const canvas = page.locator(`#${id} canvas`);
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width } = await canvas.boundingBox();
    const moveTo = ([u, v]) => page.mouse.move(x + (u * width) / 600, y + (v * width) / 600);
    await moveTo(from);
    await page.mouse.down();
    await moveTo(to);
    await page.mouse.up();
    const number = page.locator(`p[lang=en] [for=${id}][name=closing-speed]`);
    await number.filter({ hasText: new RegExp(`^${closing}$`) }).waitFor();
    const b = await page.locator(`#${id}`).evaluate(({ widget }) => widget.snapshot().bodies[1]);
    assert.deepEqual([Math.round(b.x), Math.round(b.y), b.vx, b.vy], [...to, 0, 0]);
  }
});

/** Runs in the page: a figure's snapshot some frames after its start. */
function after([id, frames, params = {}]) {
  const { widget } = document.getElementById(id);
  for (const [name, value] of Object.entries(params)) widget.set(name, value);
  widget.reset();
  widget.step(frames);
  return widget.snapshot();
}

test("chapter 2's pile jitters at a percent of 1, and not at 0.8", async (t) => {
  const page = await visit(t, address("correction.html"), FROZEN);
  for (const frames of [120, 240, 900]) {
    const { bodies: before } = await page.evaluate(after, ["jitter", frames - 1]);
    const { bodies, values } = await page.evaluate(after, ["jitter", frames]);
    const moves = bodies.map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y));
    const mean = (some) => some.reduce((sum, move) => sum + move) / some.length;
    assert.ok(Math.abs(values.left - mean(moves.slice(0, 18))) < 1e-9);
    assert.ok(Math.abs(values.right - mean(moves.slice(18))) < 1e-9);
    assert.ok(values.left < 0.3 && values.right > 1.5, JSON.stringify(values));
  }
});

test("with one wrong sign neither pair bounces, and with the right one both do", async (t) => {
  const page = await visit(t, address("correction.html"), FROZEN);
  for (const asPrinted of [true, false]) {
    const { bodies } = await page.evaluate(after, ["listing", 40, { "as-printed": asPrinted }]);
    for (const first of [0, 2]) {
      const gap = Math.abs(bodies[first + 1].x - bodies[first].x) - 2 * bodies[first].r;
      assert.ok(asPrinted ? gap < 1 : gap > 48, `${gap} px, as printed: ${asPrinted}`);
    }
  }
});

/** The figures of release 0.1.0's chapters, in order, and the figure that stands for each. */
const RELEASED = {
  "correction.html": [
    ["correction-compare", "sinking"],
    ["mass-ratio", "rows"],
    ["ball-stack", "pile"],
    ["tunnelling", "five-shots"],
  ],
  "detection.html": [
    ["aabb-overlap", "box-mtv"],
    ["aabb-stack", "box-stack"],
    ["sat-axes", "any-polygon"],
    ["sat-boxes", "spinning"],
    ["gjk", "simplex"],
    ["broad-phase", "broad-phase"],
    ["check-your-code", "collide-exercise"],
  ],
  "rotation.html": [
    ["finale", "finale"],
    ["sandbox", "ramp"],
    ["sandbox", "pyramid", "&nth=1"],
    ["sandbox", "seesaw", "&nth=2"],
  ],
};

/** Runs in the page. */
function opened(id) {
  const figure = document.getElementById(id);
  const { frame, params, bodies } = JSON.parse(JSON.stringify(figure.widget.snapshot()));
  return { frame, params, bodies, reduced: figure.matches("[show], [hide], [step], [controls]") };
}

for (const [chapter, figures] of Object.entries(RELEASED)) {
  test(`a released link to ${chapter} opens a full figure, with its scene`, async (t) => {
    const records = fixture("shared-v1.jsonl").trim().split("\n").map(JSON.parse);
    const page = await visit(t, "about:blank", FROZEN);
    for (const [demo, id, place = ""] of figures) {
      const links = records.filter(({ snapshot }) => snapshot.demo === demo);
      assert.ok(links.length > 0);
      // The first arrives with the page, and the others are followed within it.
      await page.goto("about:blank");
      for (const { name, shared, snapshot } of links.reverse()) {
        await page.goto(`${address(chapter)}#shared=${shared}${place}`);
        const now = await page.evaluate(opened, id);
        const { frame, params, bodies } = snapshot;
        const expected = { frame, params: { ...now.params, ...params }, bodies, reduced: false };
        assert.deepEqual(now, expected, `${id}, ${name}`);
      }
    }
  });
}
