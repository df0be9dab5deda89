// Changing how a figure is shown, and the `update` event.

import assert from "node:assert/strict";
import { test } from "node:test";
import { controlsInView, openFigures, press, printed } from "./reading.mjs";
import { onScreen, open, picture, snapshot, tag } from "./support.mjs";

const view = (page, changes) => page.evaluate((it) => first().widget.view(it), changes);

test("view() and the attributes change the same things, and null or removal restores them", async (t) => {
  const page = await open(t, tag('demo="sat-axes"'));
  const look = async () => JSON.stringify([await picture(page), await controlsInView(page)]);
  const [usual, state] = [await look(), await snapshot(page)];
  for (const [name, setting, attribute] of [
    ["show", ["axes", "verdict"], "axes, verdict"],
    ["show", "none", "none"],
    ["hide", "table bounds", "table,bounds"],
    ["highlight", ["best-axis"], "best-axis"],
    ["controls", ["method", "reset"], "reset method"],
    ["controls", false, "false"],
    ["step", 2, "2"],
  ]) {
    await view(page, { [name]: setting });
    const changed = await look();
    assert.ok(changed !== usual, name);
    assert.deepEqual(await snapshot(page), state);
    await view(page, { [name]: null });
    assert.ok((await look()) === usual, `${name}: null`);
    await page.evaluate((it) => first().setAttribute(...it), [name, attribute]);
    assert.ok((await look()) === changed, `${name}="${attribute}"`);
    await page.evaluate((it) => first().removeAttribute(it), name);
    assert.ok((await look()) === usual, `${name} removed`);
  }
});

test("a picture that loses or regains its side panel is drawn at its new size at once", async (t) => {
  const page = await open(t, tag('demo="sat-axes"'));
  for (const show of ["axes", null]) {
    const [drawn, settled] = await page.evaluate(async (show) => {
      first().widget.view({ show });
      const drawn = canvasOf(first()).width;
      await nextFrames(3);
      return [drawn, canvasOf(first()).clientWidth];
    }, show);
    assert.equal(drawn, settled, `show: ${show}`);
  }
});

test("a change of view after a rewind keeps the future", async (t) => {
  const page = await open(t, tag('demo="ball-stack" paused'));
  const [then, again] = await page.evaluate(() => {
    const { widget } = first();
    widget.step(30);
    widget.set("iterations", 1);
    widget.step(30);
    const then = widget.snapshot();
    widget.seek(10);
    widget.view({ show: "overlaps", highlight: "readout", controls: "all", step: 2, rate: 2 });
    first().setAttribute("hide", "labels");
    first().rate = 0.5;
    widget.seek(60);
    return [then, widget.snapshot()];
  });
  assert.deepEqual(again, then);
});

test("a view that a script set outlasts a new seed, but not a new demo", async (t) => {
  const page = await openFigures(t, tag('demo="ball-stack" controls="play" paused'));
  await view(page, { show: "none", controls: "reset" });
  await page.evaluate(() => (first().seed = 2));
  assert.deepEqual([await printed(page), await controlsInView(page)], [[], ["Reset"]]);
  await page.evaluate(() => (first().demo = "sat-boxes"));
  assert.deepEqual([await printed(page), await controlsInView(page)], [["No collision"], ["Play", "Step"]]);
});

test("step pauses a playing figure, and Play goes on from it", async (t) => {
  const page = await open(t, tag('demo="ball-stack" step="2"'));
  const advances = () =>
    page.evaluate(async () => {
      const { frame } = first().widget.snapshot();
      await nextFrames(8);
      return first().widget.snapshot().frame > frame;
    });
  assert.equal(await advances(), false);
  await press(page, "Play");
  assert.equal(await advances(), true);
  await view(page, { step: 1 });
  assert.equal(await advances(), false);
});

test("rate scales how many steps a second takes", async (t) => {
  const rates = [1, 0.25, 4];
  const figures = rates.map((rate) => tag(`demo="sat-boxes" rate="${rate}" controls="false"`));
  const page = await open(t, figures.join(""), { before: (page) => page.clock.install() });
  await page.waitForFunction(() => all().every(({ widget }) => widget.snapshot().frame > 0));
  await page.clock.pauseAt(Date.now() + 60_000);
  const frames = () => page.evaluate(() => all().map(({ widget }) => widget.snapshot().frame));
  const before = await frames();
  await page.clock.runFor(1000);
  for (const [i, frame] of (await frames()).entries())
    assert.ok(Math.abs(frame - before[i] - 60 * rates[i]) <= 1 + rates[i], `${frame - before[i]} steps`);
});

test("a wrong name in the view is refused with the nearest right one, and nothing changes", async (t) => {
  const slips = [
    ["show", "x-rnage", "x-range"],
    ["hide", "mtv verdit", "verdict"],
    ["highlight", "test", "tests"],
    ["controls", "reset steper", "stepper"],
  ];
  const wrong = slips.map(([name, typed]) => tag(`demo="aabb-overlap" ${name}="${typed}"`));
  const page = await openFigures(t, tag('demo="aabb-overlap"') + wrong.join(""));
  const before = await printed(page);
  for (const [i, [name, typed, meant]] of slips.entries()) {
    const suggestion = new RegExp(`Did you mean "?${meant}"?\\?`);
    assert.match(await page.getByRole("alert").nth(i).textContent(), suggestion);
    const changes = { show: "none", [name]: typed };
    const { code, message } = await page.evaluate((it) => refusal(() => first().widget.view(it)), changes);
    assert.equal(code, "bad-value");
    assert.match(message, suggestion);
  }
  await view(page, {});
  assert.deepEqual(await printed(page), before);
});

test("the error of a figure that cannot start is in the figure's theme", async (t) => {
  const page = await open(t, tag('demo="gjk" theme="light"') + tag('demo="gjk" theme="light" show="mvt"'));
  const [running, failed] = await page
    .locator(".frame")
    .evaluateAll((frames) => frames.map((it) => getComputedStyle(it).backgroundColor));
  assert.equal(failed, running);
});

/** Gives a function that says how many `update` events an action brings. */
async function countUpdates(page) {
  await page.evaluate(async () => {
    await nextFrames(4);
    window.updates = [];
    first().addEventListener("update", () => window.updates.push(document.timeline.currentTime));
  });
  return async (action) => {
    await action();
    const times = await page.evaluate(async () => (await nextFrames(3), window.updates.splice(0)));
    assert.equal(new Set(times).size, times.length, "two came in one frame");
    return times.length;
  };
}

test("update follows a change of any kind, once, and nothing else", async (t) => {
  const page = await open(t, tag('demo="ball-stack" paused'));
  const updatesFrom = await countUpdates(page);
  assert.equal(await updatesFrom(() => page.mouse.move(20, 200)), 0);
  for (const change of [
    () => [1, 2, 3].forEach(() => first().widget.step()),
    () => first().widget.seek(1),
    () => first().widget.reset(),
    () => first().widget.set("bin", false),
    () => first().widget.view({ show: "none" }),
    () => first().setAttribute("seed", "2"),
    () => (first().theme = "light"),
    () => (document.documentElement.lang = "ja"),
    () => (first().demo = "aabb-stack"),
  ]) {
    assert.equal(await updatesFrom(() => page.evaluate(change)), 1, String(change));
  }
  assert.ok((await updatesFrom(() => page.locator('[name="iterations"]').press("ArrowRight"))) > 0);
  assert.ok((await updatesFrom(() => page.evaluate(() => (first().widget.play(), nextFrames(10))))) > 3);
});

test("update comes during a drag, with the new values ready", async (t) => {
  const page = await open(t, tag('demo="aabb-overlap"'));
  const updatesFrom = await countUpdates(page);
  const { bodies, values } = await snapshot(page);
  await page.evaluate(() =>
    first().addEventListener("update", () => (window.heard = first().widget.snapshot().values["overlap-x"])),
  );
  const { x, y } = await onScreen(page, bodies[1]);
  await page.mouse.move(x, y);
  await updatesFrom(() => page.mouse.down());
  for (const by of [5, 10]) {
    assert.ok((await updatesFrom(() => page.mouse.move(x - by, y, { steps: 5 }))) > 0);
    assert.equal(await page.evaluate(() => window.heard), values["overlap-x"] + by);
  }
});
