// <collision-value> and <collision-highlight>.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { highlight, json, openFigures, press, printed, value, when } from "./reading.mjs";
import { framesAskedFor, open, PHONE, picture, SCRIPT, snapshot, tag } from "./support.mjs";

const SHOT = tag('id="shot" demo="tunnelling" show="wall-overlap" controls="false" paused');
const PILE = tag('id="pile" demo="ball-stack" controls="false"');
const SPEED = value('for="shot" name="speed"', "2000");
const STRIDE = value('for="shot" name="stride" digits="1"', "about 30");
const VERDICT = highlight('for="shot" layer="verdict" reveal', "Answer");
const PATH = highlight('for="shot" layer="path"', "its path");

const texts = (page) => page.locator("collision-value").allTextContents();
const speedOf = async (page) => (await snapshot(page)).params.speed;

test("prose finds its figure before it, after it, added later or put in its place", async (t) => {
  for (const script of [SCRIPT, SCRIPT.replace("src", "defer src")]) {
    const page = await open(t, STRIDE + VERDICT + SHOT + STRIDE, { script });
    assert.deepEqual(await texts(page), ["32.0", "32.0"]);
    assert.equal(await page.locator(".error:visible").count(), 0);
    await page.getByRole("button", { name: "Answer" }).waitFor();
  }
  const page = await open(t, `${STRIDE}<div></div>`);
  for (const [speed, stride] of [
    [1000, "16.0"],
    [500, "8.0"],
  ]) {
    const html = SHOT.replace("paused", `speed="${speed}"`);
    await page.evaluate((it) => (document.querySelector("div").innerHTML = it), html);
    assert.deepEqual(await texts(page), [stride]);
    assert.equal(await page.locator(".error:visible").count(), 0);
  }
});

test("a tag that is left open loses no words, and a closed one's own text is still replaced", async (t) => {
  const left = '<collision-value for="shot" name="stride" />';
  const closed = (text) => value('for="shot" name="stride"', text);
  const sentences = [
    [`It is ${left} px, and <em>the rest</em> stays.`, "It is 32 px, and the rest stays."],
    [`It is ${left}.`, "It is 32."],
    [`${left}px`, "32px"],
    [`歩幅は${left}ピクセルです。`, "歩幅は32ピクセルです。"],
    [`${left}と${left}と${closed("30")}`, "32と32と32"],
    [when('for="shot" name="stride"', `At ${left} px`) + " only", "At 32 px only"],
    ['<collision-when for="shot" name="stride" />It moves.', "It moves."],
    ['See <collision-highlight for="shot" layer="path" /> its path.', "See its path."],
    ...["30", " -3.5 ", "–", "a few", "約30", "<b>30</b>"].map((text) => [`Is ${closed(text)}`, "Is 32"]),
    [`Is ${closed(" far, or so.")} px`, "Is 32 px"],
  ];
  // The last has swallowed its own figure.
  const body = `${sentences.map(([html]) => `<p>${html}</p>`).join("")}<div>${left}${SHOT}</div>`;
  for (const script of [SCRIPT, SCRIPT.replace("src", "defer src")]) {
    for (const html of [body, SHOT + body.replace(SHOT, "")]) {
      const page = await open(t, html, { script });
      assert.deepEqual(
        await page.locator("body > p").allInnerTexts(),
        sentences.map(([, shown]) => shown),
      );
      await page.evaluate(() => (first().speed = 1000));
      assert.deepEqual(new Set(await texts(page)), new Set(["16"]));
    }
  }
});

test("without script, the author's own text shows", async (t) => {
  const off = await open(t, `<p>${STRIDE}, ${PATH}</p>${SHOT}`, { javaScriptEnabled: false });
  assert.equal(await off.locator("p").innerText(), "about 30, its path");
});

test("a value keeps up with playback, and shows booleans, choices and none", async (t) => {
  const names = ["hit", "depth", "shape-a"].map((name) => value(`for="sat" name="${name}"`));
  const deepest = value('for="pile" name="deepest" digits="6"');
  const page = await open(t, deepest + names.join("") + PILE + tag('id="sat" demo="sat-axes"'));
  const { depth } = (await snapshot(page, 1)).values;
  assert.deepEqual((await texts(page)).slice(1), ["false", String(depth ?? "–"), "Box"]);
  await page.waitForFunction(() => first().widget.snapshot().values.deepest > 0);
  const pairs = await page.evaluate(async () => {
    const pairs = [];
    while (pairs.length < 10) {
      await nextFrames(1);
      const shown = document.querySelector("collision-value").textContent;
      pairs.push([shown, first().widget.snapshot().values.deepest.toFixed(6)]);
    }
    return pairs;
  });
  for (const [shown, actual] of pairs) assert.equal(shown, actual);
});

test("a parameter answers the keys within its range, and the figure fires change", async (t) => {
  const page = await open(t, SPEED + SHOT.replace("paused", 'paused speed="2020"'));
  await page.evaluate(() => first().addEventListener("change", () => (window.changed = true)));
  await page.keyboard.press("Tab");
  assert.equal(await page.getByRole("slider").getAttribute("aria-valuenow"), "2020");
  const keys = {
    ArrowLeft: 2000,
    ArrowUp: 2050,
    PageUp: 2550,
    End: 8000,
    ArrowRight: 8000,
    Home: 200,
    ArrowDown: 200,
  };
  for (const [key, speed] of Object.entries(keys)) {
    await page.keyboard.press(key);
    assert.deepEqual([await speedOf(page), await texts(page)], [speed, [String(speed)]], key);
  }
  assert.ok(await page.evaluate(() => window.changed));
});

test("a parameter answers a drag as it happens, and a tap on either end", async (t) => {
  const page = await open(t, `<p>At ${SPEED} px/s</p>${SHOT}`, PHONE);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  const [middle, level] = [x + width / 2, y + height / 2];
  await page.touchscreen.tap(x + width - 3, level);
  assert.equal(await speedOf(page), 2050);
  await page.touchscreen.tap(x + 3, level);
  assert.equal(await speedOf(page), 2000);

  await page.mouse.move(middle, level);
  await page.mouse.down();
  await page.mouse.move(middle + 60, level + 40, { steps: 2 });
  const dragged = await speedOf(page);
  assert.ok(dragged > 3000);
  await page.mouse.up();
  assert.equal(await speedOf(page), dragged);

  const touch = await page.context().newCDPSession(page);
  for (const [type, by] of [["touchStart", 0], ["touchMove", -20], ["touchMove", -40], ["touchEnd"]]) {
    const touchPoints = by === undefined ? [] : [{ x: middle + by, y: level }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  assert.ok((await speedOf(page)) < dragged - 1000);
});

test("a switch and a choice can be changed too, unless something overrules them", async (t) => {
  const prose = ["bounds", "method"].map((name) => value(`for="sat" name="${name}"`));
  const page = await open(t, prose.join(" ") + tag('id="sat" demo="sat-axes" controls="false"'));
  await page.getByRole("switch", { checked: true }).press("Space");
  await page.getByRole("slider").press("ArrowRight");
  const { params } = await snapshot(page);
  assert.ok(params.bounds === false && params.method !== "sat");
  await page.evaluate(() => (first().show = "bounds"));
  await page.getByRole("switch", { checked: true, disabled: true }).press("Space");
  assert.deepEqual((await snapshot(page)).params, params);
});

test("taps stop at either end of a range", async (t) => {
  const prose = value('for="pile" name="restitution"');
  const page = await open(t, `<p>${prose}</p>${PILE.replace("controls", 'restitution="0.95" controls')}`);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.mouse.click(x + width - 4, y + height / 2);
  assert.deepEqual(await texts(page), ["1"]);
  await page.keyboard.press("Home");
  await page.mouse.click(x + 4, y + height / 2);
  assert.deepEqual(await texts(page), ["0"]);
});

test("a parameter that a scene has replaced has no value, and cannot be changed", async (t) => {
  const bodies = [100, 250].map((x) => ({ shape: "circle", r: 40, x, y: 150 }));
  const figure = tag('id="sat" demo="sat-axes"', json({ bodies }));
  const page = await open(t, value('for="sat" name="shape-a"') + figure);
  const { params } = await snapshot(page);
  const choice = page.getByRole("slider", { disabled: true });
  await choice.click({ force: true });
  await choice.press("ArrowRight");
  assert.deepEqual([await texts(page), (await snapshot(page)).params], [["–"], params]);
});

test("a switch reads as on or off, in the figure's language", async (t) => {
  const prose = ["bounds", "hit"].map((name) => value(`for="sat" name="${name}"`)).join(" ");
  const page = await open(t, prose + tag('id="sat" demo="sat-axes" controls="false"'));
  assert.deepEqual(await texts(page), ["on", "false"]);
  await page.getByRole("switch").click();
  assert.deepEqual(await texts(page), ["off", "false"]);
  await page.evaluate(() => (document.documentElement.lang = "ja"));
  await page.getByRole("switch").click();
  assert.deepEqual(await texts(page), ["オン", "false"]);
});

test("a reveal works by keyboard, and outlasts a hover elsewhere and a new seed", async (t) => {
  const page = await openFigures(t, `${VERDICT} ${PATH}${SHOT}`);
  const hidden = await picture(page);
  await page.getByText("Answer").hover();
  await page.keyboard.press("Tab");
  assert.ok((await picture(page)) === hidden);
  await page.keyboard.press("Enter");
  await page.getByText("its path").hover();
  await page.mouse.move(5, 800);
  await page.evaluate(() => (first().seed = 2));
  assert.deepEqual(await printed(page), ["goes through!"]);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Answer", pressed: false }).waitFor();
  assert.deepEqual(await printed(page), []);
});

test("a parameter inside highlighted words keeps its own focus and keys", async (t) => {
  const page = await open(t, highlight('for="shot" layer="path"', `at ${SPEED} px/s`) + SHOT);
  const plain = await picture(page);
  await page.locator("collision-value").click();
  await page.mouse.move(5, 800);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await speedOf(page), 2000);
  assert.ok((await picture(page)) !== plain);
});

test("a wrong for, name, layer or digits is explained in place, and the rest goes on", async (t) => {
  const slips = [
    [value('for="shto" name="speed"'), /Did you mean "shot"\?/],
    [value('for="shot" name="strid"'), /Did you mean "stride"\?/],
    [value('for="shot" name="stride" digits="two"'), /digits is "two"/],
    [highlight('for="shot" layer="pth"', "words"), /Did you mean "path"\?/],
    [highlight('layer="path"', "words"), /for is missing/],
  ];
  const listener =
    '<script>codes = []; addEventListener("error", (e) => codes.push(e.error.code), true)</script>';
  const page = await open(t, listener + slips.map(([html]) => html).join("") + STRIDE + SHOT);
  const shown = await page.locator(".error:visible").allTextContents();
  for (const [i, [, message]] of slips.entries()) assert.match(shown[i], message);
  assert.deepEqual(await page.evaluate(() => window.codes), Array(slips.length).fill("bad-value"));
  assert.equal((await texts(page)).at(-1), "32.0");

  await page.evaluate(() => document.querySelector("collision-value").setAttribute("for", "shot"));
  assert.equal((await texts(page))[0], "2000");
  assert.equal(await page.locator(".error:visible").count(), slips.length - 1);

  const unnamed = await open(t, STRIDE + tag('demo="tunnelling" paused'));
  assert.match(await unnamed.locator(".error:visible").textContent(), /"shot".*\bid\b/);
});

test("axe finds nothing in prose on a light or dark page, and none of it is a live region", async (t) => {
  const others = value('for="pile" name="bin"') + value('for="pile" name="deepest"') + value('for="none"');
  const prose = `<p>${SPEED} ${STRIDE} ${VERDICT} ${PATH} ${others}</p>`;
  const page = await open(t, `<main><h1>Prose</h1>${prose}${SHOT}${PILE}</main>`);
  await press(page, "Answer");
  await page.evaluate(axe.source);
  for (const content of ["body { color: #222 }", "body { color: #ddd; background: #111 }"]) {
    await page.addStyleTag({ content });
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
  const live = page.locator("main > p").locator("[aria-live], [role=status], [role=alert], output");
  assert.equal(await live.count(), 0);
});

test("prose costs nothing while its figure is still or out of sight", async (t) => {
  const far = `${value('for="pile" name="deepest"')}<div style="height: 4000px"></div>${PILE}`;
  const page = await openFigures(t, SPEED + STRIDE + VERDICT + PATH + SHOT + far);
  assert.equal(await framesAskedFor(page), 0);
  const work = await page.evaluate(async () => {
    let writes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => writes++).observe(document.body, everything);
    const before = window.paints;
    await nextFrames(20);
    return { writes, paints: window.paints - before };
  });
  assert.deepEqual(work, { writes: 0, paints: 0 });
});
