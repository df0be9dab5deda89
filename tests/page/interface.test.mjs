// The element, `mount`, and a widget's methods and controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, drag, fixture, open, snapshot, tag } from "./support.mjs";

test("as printed, each demo ends where the article's listing does", async (t) => {
  const page = await open(t, "");
  for (const { demo, steps, start, end } of JSON.parse(fixture("listings.json"))) {
    const bodies = await page.evaluate(
      ({ demo, steps, start }) => {
        const options = { paused: true, params: { "as-printed": true }, scene: { bodies: start } };
        const widget = CollisionWidgets.mount(document.createElement("canvas"), demo, options);
        widget.step(steps);
        return widget.snapshot().bodies;
      },
      { demo, steps, start },
    );
    const worst = Math.max(
      ...bodies.flatMap(({ x, y, vx, vy }, i) => [x, y, vx, vy].map((n, k) => Math.abs(n - end[i][k]))),
    );
    assert.ok(worst < 1e-6, `${demo} is off by ${worst}`);
  }
});

test("attributes take effect at once, and are never written back", async (t) => {
  const page = await open(t, tag('demo="ball-stack" iterations="2" seed="7" paused'));
  const log = await page.evaluate(() => {
    const [element, { widget }] = [first(), first()];
    const log = [];
    const note = () => log.push([widget.snapshot().frame, widget.snapshot().params.iterations]);
    widget.step(10);
    element.setAttribute("iterations", "9");
    note();
    element.removeAttribute("iterations");
    note();
    widget.set("iterations", 4);
    element.setAttribute("class", "wide");
    note();
    element.toggleAttribute("as-printed");
    note();
    return [log, element.getAttributeNames()];
  });
  assert.deepEqual(log, [
    [
      [10, 9],
      [10, 5],
      [10, 4],
      [0, 4],
    ],
    ["demo", "seed", "paused", "role", "aria-label", "class", "as-printed"],
  ]);
  await page.evaluate(() => first().setAttribute("paused", "false"));
  await page.waitForFunction(() => first().widget.snapshot().frame > 5);
});

test("the same seed gives the same run, and reset returns to its start", async (t) => {
  const page = await open(
    t,
    [7, 7, 8].map((seed) => tag(`demo="ball-stack" seed="${seed}" paused`)).join(""),
  );
  const start = await snapshot(page);
  await page.evaluate(() => all().forEach(({ widget }) => widget.step(90)));
  assert.deepEqual(await snapshot(page, 0), await snapshot(page, 1));
  assert.notDeepEqual(await snapshot(page, 0), await snapshot(page, 2));
  await page.getByRole("button", { name: "Reset" }).first().click();
  assert.deepEqual(await snapshot(page), start);
});

test("the controls drive the widget, and each use fires change", async (t) => {
  const page = await open(t, tag('demo="aabb-stack" paused'));
  await page.evaluate(() => {
    window.changes = 0;
    document.addEventListener("change", () => window.changes++);
    first().widget.step(2);
  });
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await page.getByRole("slider", { name: "Iterations" }).fill("1");
  const { frame, params } = await snapshot(page);
  assert.deepEqual([frame, params.iterations, await page.evaluate("changes")], [3, 1, 2]);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => first().widget.snapshot().frame > 20);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("slider", { name: "Timeline" }).fill("2");
  assert.equal(await page.getByRole("slider", { name: "Iterations" }).inputValue(), "3");
});

test("a change handler may destroy the widget", async (t) => {
  const page = await open(t, tag('demo="aabb-overlap" onchange="window.gone = this.widget; gone.destroy()"'));
  await drag(page, { x: 340, y: 200 }, { x: 400, y: 200 });
  const after = await page.evaluate(() => [
    first().widget,
    window.gone.destroy(),
    refusal(() => window.gone.step()).code,
  ]);
  assert.deepEqual(after, [null, undefined, "destroyed"]);
});

test("on a bare canvas it adds nothing, keeps the size, and gives the canvas back", async (t) => {
  const page = await open(t, '<canvas id="own" width="400" height="200"></canvas>', { deviceScaleFactor: 2 });
  const result = await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const [before, count] = [canvas.outerHTML, document.querySelectorAll("*").length];
    const widget = CollisionWidgets.mount("#own", "sat-boxes");
    await nextFrames(5);
    const corner = [...canvas.getContext("2d").getImageData(790, 390, 1, 1).data];
    const during = [
      canvas.clientWidth,
      canvas.clientHeight,
      canvas.width,
      document.querySelectorAll("*").length - count,
    ];
    widget.destroy();
    return [during, corner, canvas.outerHTML === before];
  });
  assert.deepEqual(result, [[400, 200, 800, 0], [13, 17, 23, 255], true]);
});

test("a body of every demo can be dragged with the mouse", async (t) => {
  const page = await open(t, tag('demo="gjk" paused'));
  for (const { id } of await page.evaluate(() => CollisionWidgets.demos())) {
    await page.evaluate((id) => first().setAttribute("demo", id), id);
    const body = (await snapshot(page)).bodies.at(-1);
    // Towards the middle, since a wall may stop it.
    const to = { x: body.x + (body.x < 300 ? 25 : -25), y: body.y - 12 };
    await drag(page, body, to);
    // A ball keeps to its lane.
    assertNear((await snapshot(page)).bodies.at(-1), id === "tunnelling" ? { ...to, y: body.y } : to, 1);
  }
});

test("speed does not depend on the refresh rate, and lost time is not caught up", async (t) => {
  const page = await open(t, "");
  const frames = await page.evaluate(async () => {
    let pending;
    window.requestAnimationFrame = (callback) => ((pending = callback), 1);
    // The time that stepping takes on a busy machine must not count.
    performance.now = () => 0;
    const frames = [];
    for (const [hertz, count] of [
      [30, 60],
      [60, 120],
      [144, 288],
      [0.01, 1],
    ]) {
      const widget = CollisionWidgets.mount(document.body, "sat-boxes");
      await nextFrames(4);
      for (let i = 0; i <= count; i++) pending((i * 1000) / hertz);
      frames.push(widget.snapshot().frame);
      widget.destroy();
    }
    return frames;
  });
  assert.deepEqual(frames, [120, 120, 120, 6]);
});

test("the stepper walks both ways, beside the Rust that ran", async (t) => {
  const page = await open(
    t,
    tag('demo="sat-boxes" as-printed controls="all"') + tag('demo="gjk" controls="all"'),
  );
  const [boxes, gjk] = await page.locator("collision-widget").all();
  assert.equal(await page.locator("pre").count(), 0, "it starts folded away");
  await boxes.getByText("Step through the algorithm").click();
  await boxes.getByRole("button", { name: "Next collision" }).click();
  assert.match(await boxes.locator(".caption").textContent(), /closing at .* The listing goes wrong here/s);
  assert.match(await boxes.locator("pre").textContent(), /if closing < 0\.0/);

  await gjk.getByText("Step through the algorithm").click();
  const view = async () => [
    await gjk.locator(".caption").textContent(),
    await gjk.locator("canvas").evaluate((c) => c.toDataURL()),
  ];
  await gjk.locator(".caption", { hasText: "The farthest point" }).waitFor();
  const start = await view();
  await gjk.getByRole("button", { name: "Next step" }).click();
  assert.ok((await view()).every((part, i) => part !== start[i]));
  await gjk.getByRole("button", { name: "Previous step" }).click();
  assert.deepEqual(await view(), start);
});

test("html() writes the start from any frame, with the changes that it is given", async (t) => {
  const page = await open(t, tag('demo="ball-stack" iterations="3" paused'));
  const [plain, changed, refused] = await page.evaluate(() => {
    const { widget } = first();
    widget.step(50);
    return [
      widget.html(),
      widget.html({ id: 'a"b', paused: null }),
      refusal(() => widget.html({ "a b": 1 })),
    ];
  });
  const written = (attributes) =>
    `<script src="collision-widgets.js" defer></script>\n<collision-widget ${attributes} lang="en"></collision-widget>`;
  assert.equal(plain, written('demo="ball-stack" iterations="3" paused'));
  assert.equal(changed, written('id="a&quot;b" demo="ball-stack" iterations="3"'));
  assert.equal(refused.code, "bad-value");
});
