// The figures that an author needs for a tutorial, each in plain HTML.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { still } from "../../www/pkg/collision-widgets.mjs";
import {
  controlsInView,
  highlight,
  json,
  openFigures,
  pictureOf,
  press,
  printed,
  value,
} from "./reading.mjs";
import { onScreen, open, PHONE, picture, routes, snapshot, tag } from "./support.mjs";

const TALL = { viewport: { width: 616, height: 1600 } };
const descriptionOf = (page) => page.locator("canvas").getAttribute("aria-label");

test("an article demo is the bare canvas, with no text and no panel", async (t) => {
  const ids = ["correction-compare", "ball-stack", "aabb-stack", "sat-boxes"];
  const bare = ids.map((id) => tag(`demo="${id}" show="none" controls="false"`));
  const page = await openFigures(t, bare.join(""), TALL);
  await page.waitForFunction(() => all().every(({ widget }) => widget.snapshot().frame > 5));
  for (const i of ids.keys()) {
    assert.deepEqual(await printed(page, i), []);
    assert.deepEqual(
      await page.locator("collision-widget").nth(i).boundingBox(),
      await page.locator("canvas").nth(i).boundingBox(),
    );
  }
});

test("AABB takes four figures, and each sentence follows a drag as it happens", async (t) => {
  const boxes = json({
    bodies: [
      { shape: "box", x: 200, y: 150, w: 100, h: 80 },
      { shape: "box", x: 270, y: 180, w: 100, h: 80 },
    ],
  });
  const figures = [
    { show: "x-range", name: "overlap-x", text: /^overlap 30$/, before: 30, during: 40 },
    { show: "x-range y-range", name: "overlap-y", text: /^overlap 30,overlap 50$/, before: 50, during: 70 },
    { show: "tests", name: "b-left", text: /^([AB]\.[^,]+ true ?,?){4}$/, before: 220, during: 210 },
    { show: "mtv", name: "depth", text: /^MTV 30.0 px$/, before: 30, during: 40 },
  ];
  for (const { show, name, text, before, during } of figures) {
    const page = await openFigures(
      t,
      tag(`id="f" demo="aabb-overlap" show="${show}" controls="false"`, boxes) +
        `<p>It is ${value(`for="f" name="${name}" digits="0"`, "some")} px.</p>`,
    );
    const sentence = () => page.locator("body > p").textContent();
    assert.match((await printed(page)).join(), text);
    assert.equal(await sentence(), `It is ${before} px.`);
    const [from, to] = [await onScreen(page, { x: 290, y: 180 }), await onScreen(page, { x: 280, y: 160 })];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    assert.equal(await sentence(), `It is ${during} px.`);
  }
});

test("SAT shows one axis, then the best, then all of them", async (t) => {
  const views = ['step="1" hide="table bounds"', 'show="best-axis"', 'show="axes"'];
  const figures = views.map((view) => tag(`demo="sat-axes" ${view} controls="false"`));
  const page = await open(t, figures.join(""), TALL);
  // A projection is a thick bar along its axis. This gives the bars' directions, in degrees.
  const [one, best, every] = await page.evaluate(() =>
    all().map((figure) => {
      const context = canvasOf(figure).getContext("2d");
      const [points, directions] = [[], new Set()];
      context.lineTo = (x, y) => points.unshift({ x, y });
      context.stroke = () => {
        const [to, from] = points;
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        if (context.lineWidth > 4) directions.add(Math.round(degrees + 360) % 180);
      };
      figure.widget.view({});
      return [...directions];
    }),
  );
  const normals = (await snapshot(page)).bodies.flatMap(({ angle }) =>
    [0, 90].map((turn) => Math.round((angle * 180) / Math.PI + turn + 360) % 180),
  );
  assert.deepEqual(every.sort(), normals.toSorted());
  assert.ok(one.length === 1 && normals.slice(0, 2).includes(one[0]), `${one}`);
  // Only an edge of B separates the opening pair.
  assert.ok(best.length === 1 && normals.slice(2).includes(best[0]), `${best}`);
});

test("one tunnelling lane keeps its outcome back until it is revealed", async (t) => {
  const page = await openFigures(
    t,
    `<p>At ${value('for="shot" name="speed"')} px/s it moves ${value('for="shot" name="stride" digits="1"')} px.</p>` +
      tag('id="shot" demo="tunnelling" show="wall-overlap" controls="play description" paused') +
      highlight('for="shot" layer="verdict" reveal', "Does it stop?"),
  );
  const { width, height } = await page.locator("canvas").boundingBox();
  const stage = await snapshot(page);
  assert.ok(height / width < stage.height / stage.width / 4, `it is ${height} px tall`);
  const everything = async () =>
    [await printed(page), await descriptionOf(page), await page.locator(".readout").textContent()].join();
  const OUTCOME = /through|stop|miss|tunnel(?!ling)/i;
  assert.doesNotMatch(await everything(), OUTCOME);

  await page.getByRole("slider", { name: "Speed" }).press("ArrowRight");
  assert.equal(await page.locator("body > p").textContent(), "At 2050 px/s it moves 32.8 px.");
  await page.getByRole("slider", { name: "Speed" }).press("ArrowLeft");
  assert.doesNotMatch(await everything(), OUTCOME);

  await press(page, "Does it stop?");
  await page.mouse.click(5, 800);
  assert.match((await printed(page)).join(), /goes through/);
  assert.match(await page.locator(".readout").textContent(), /through/);
  await press(page, "Does it stop?");
  assert.doesNotMatch(await everything(), OUTCOME);

  await press(page, "Play");
  await page.waitForFunction((x) => first().widget.snapshot().bodies[0].x > x, stage.bodies[0].x);
});

test("words light up the x range while they are hovered, focused or tapped", async (t) => {
  const body =
    `<p>${highlight('for="f" layer="x-range"', "the x range")} <span>and more</span></p>` +
    tag('id="f" demo="aabb-overlap" controls="false"') +
    tag('demo="aabb-overlap" controls="false" highlight="x-range"');
  for (const [options, ways] of [
    [{}, ["hover", "focus"]],
    [PHONE, ["tap"]],
  ]) {
    const page = await open(t, body, options);
    const [plain, lit] = [await pictureOf(page, 0), await pictureOf(page, 1)];
    assert.ok(plain !== lit);
    for (const way of ways) {
      await page.getByText("the x range", { exact: true })[way]();
      assert.ok((await picture(page)) === lit, way);
      await page.getByText("and more")[way === "focus" ? "click" : way]();
      assert.ok((await picture(page)) === plain, `after ${way}`);
    }
  }
});

test("three labelled balls bounce with trails, in slow motion, with no editing tools", async (t) => {
  const bodies = [0, 0.5, 1].map((restitution, i) => ({
    shape: "circle",
    r: 20,
    x: 150 * (i + 1),
    y: 80,
    restitution,
    label: `e = ${restitution}`,
  }));
  const figure = (show) =>
    tag(`demo="sandbox" show="${show}" rate="0.25" controls="play reset" paused`, json({ bodies }));
  const page = await openFigures(t, figure("trails labels") + figure("labels"));
  assert.deepEqual(await printed(page), ["e = 0", "e = 0.5", "e = 1"]);
  assert.deepEqual(await controlsInView(page), ["Play", "Step", "Reset"]);
  const empty = await onScreen(page, { x: 60, y: 200 });
  await page.mouse.click(empty.x, empty.y);
  assert.equal((await snapshot(page)).bodies.length, 3);

  await page.evaluate(() => all().forEach(({ widget }) => widget.step(65)));
  assert.ok((await pictureOf(page, 0)) !== (await pictureOf(page, 1)), "trails are drawn");
  const [dead, half, full] = (await snapshot(page)).bodies.map(({ vy }) => vy);
  assert.ok(Math.abs(dead) < 1 && full < half && half < -100, `${[dead, half, full]}`);
});

test("the stepper shows the author's JavaScript for its step, and the Rust for any other", async (t) => {
  const code = (step, text) => `<pre slot="code" data-step="${step}">${text}</pre>`;
  const page = await open(
    t,
    tag(
      'demo="aabb-overlap" controls="stepper" step="1"',
      code("x-range", "const x = a.left &lt; b.right;") + code("y-range", "const y = a.top &lt; b.bottom;"),
    ),
  );
  const shown = () => page.locator("pre:visible").allTextContents();
  const seen = [await shown()];
  while ((await page.getByLabel("Next step").getAttribute("aria-disabled")) === "false") {
    await press(page, "Next step");
    seen.push(await shown());
  }
  assert.ok(seen.every((blocks) => blocks.length === 1));
  const [x, y, rust] = new Set(seen.flat());
  assert.deepEqual([x, y], ["const x = a.left < b.right;", "const y = a.top < b.bottom;"]);
  assert.match(rust, /\bfn |\blet /);
});

test("the author's code keeps the page's colours, which may have been set only in part", async (t) => {
  const figure = tag(
    'demo="aabb-overlap" controls="stepper" step="1"',
    '<pre slot="code" data-step="x-range">const x = 1;</pre>',
  );
  const page = await open(t, `<main><h1>Code</h1>${figure}</main>`);
  await page.evaluate(axe.source);
  for (const content of ["pre { background: #f6f8fa }", "pre { color: #222 }"]) {
    const style = await page.addStyleTag({ content });
    const { violations, incomplete } = await page.evaluate(() =>
      window.axe.run('[slot="code"]', { runOnly: "color-contrast" }),
    );
    assert.deepEqual(
      [...violations, ...incomplete].map(({ nodes }) => nodes[0].failureSummary),
      [],
      content,
    );
    await style.evaluate((it) => it.remove());
  }
});

routes["/still.svg"] = still("aabb-overlap");
const WITH_STILL = `<p>Before.</p>${tag('demo="aabb-overlap"', '<img slot="still" src="/still.svg" alt="Two boxes">')}`;

test("a still stands in with scripts off, and in the same place until a slow script has drawn", async (t) => {
  const off = await open(t, WITH_STILL, { javaScriptEnabled: false });
  const place = await off.getByAltText("Two boxes").boundingBox();
  assert.deepEqual([place.width, place.height], [600, 300]);

  const slow = await open(t, WITH_STILL, { script: "" });
  assert.deepEqual(await slow.getByAltText("Two boxes").boundingBox(), place);
  await slow.addScriptTag({ url: "/pkg/collision-widgets.js" });
  assert.equal(await slow.getByAltText("Two boxes").isVisible(), false);
  assert.deepEqual(await slow.locator("canvas").boundingBox(), place);
});

test("a still stays while the scene is on its way, and where WebAssembly is forbidden", async (t) => {
  routes["/never.json"] = () => undefined;
  const waiting = await open(t, WITH_STILL.replace("demo=", 'src="/never.json" demo='));
  assert.ok(await waiting.getByAltText("Two boxes").isVisible());
  assert.equal(await waiting.getByText("Loading").isVisible(), false);

  const headers = { "content-security-policy": "script-src 'self'" };
  const blocked = await open(t, WITH_STILL, { headers, noisy: true });
  assert.ok(await blocked.getByAltText("Two boxes").isVisible());
});
