// Scenes in an element, and the sandbox's own controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "../../www/pkg/collision-widgets.mjs";
import { fixture, onScreen, open, picture, routes, SCRIPT, site, snapshot, tag, visit } from "./support.mjs";

const TEXT = fixture("scene-v1.json");
const BODIES = new World(TEXT).bodies();
const child = (text) => `<script type="application/json">${text}</script>`;

test("a scene loads from a JSON child, a file, or a UTF-16 file", async (t) => {
  routes["/scene.json"] = TEXT;
  routes["/wide.json"] = Buffer.from(`\ufeff${TEXT}`, "utf16le");
  const page = await open(
    t,
    tag('demo="sandbox" paused', child(TEXT)) +
      tag('demo="sandbox" paused src="/scene.json"') +
      tag('demo="sandbox" paused src="/wide.json"'),
  );
  await page.waitForFunction(() => all().every(({ widget }) => widget));
  for (const index of [0, 1, 2]) {
    const { width, height, bodies } = await snapshot(page, index);
    assert.deepEqual([width, height, bodies], [640, 360, BODIES]);
  }
});

test("a JSON child that arrives in two pieces is not taken for a broken one", async (t) => {
  const html = `<!doctype html>${SCRIPT}${tag('demo="sandbox" paused onerror="console.error(1)"', child(TEXT))}`;
  routes["/slow.html"] = (_, response) => {
    response.write(html.slice(0, -200));
    setTimeout(() => response.end(html.slice(-200)), 500);
  };
  assert.deepEqual((await snapshot(await visit(t, `${site.url}/slow.html`))).bodies, BODIES);
});

test("a src that fails says why, and leaves the running scene untouched", async (t) => {
  routes["/broken.json"] = '{\n"bodies": [\n{"shape": "circle" "r": 1}]}';
  routes["/zero.json"] = '{"bodies": [{"shape": "circle", "r": 0}]}';
  routes["/page.json"] = "<!doctype html>";
  routes["/dropped.json"] = (request) => request.destroy();
  const page = await open(t, tag('demo="sandbox" paused'), { noisy: true });
  await page.evaluate(() => first().widget.step(20));
  const before = await snapshot(page);
  for (const [src, cause] of [
    ["/missing.json", /"\/missing\.json".*404/],
    ["/broken.json", /unexpected "r" at line 3, column 20/],
    ["/zero.json", /bodies\[0\]\.r is 0/],
    ["/page.json", /HTML instead of JSON/],
    ["/dropped.json", /check the address, CORS/],
  ]) {
    await page.evaluate((src) => first().setAttribute("src", src), src);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.deepEqual(await snapshot(page), before);
  }
  await page.evaluate(() => first().removeAttribute("src"));
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("the reader adds and removes bodies, and the export loads again unchanged", async (t) => {
  const page = await open(t, tag('demo="sandbox" paused controls="all"', child(TEXT)));
  await page.getByRole("button", { name: "+ Polygon" }).click();
  const empty = await onScreen(page, { x: 560, y: 250 });
  await page.mouse.click(empty.x, empty.y);
  const ball = await onScreen(page, BODIES[0]);
  await page.mouse.click(ball.x, ball.y);
  await page.getByRole("button", { name: "Remove selected" }).click();
  await page.evaluate(() => first().widget.step(45));
  const { bodies } = await snapshot(page);
  assert.deepEqual(
    bodies.map(({ shape }) => shape),
    ["box", "box", "polygon", "polygon", "polygon"],
  );

  await page.getByText("Scene as JSON").click();
  await page.getByRole("button", { name: "Export this scene" }).click();
  const field = page.getByRole("textbox");
  const exported = await field.inputValue();
  assert.deepEqual(new World(JSON.parse(exported)).bodies(), bodies);

  await page.evaluate(() => first().widget.step(10));
  const later = await snapshot(page);
  await field.fill(exported.replace('"box"', '"blob"'));
  await page.getByRole("button", { name: "Load this JSON" }).click();
  await page.getByText('Not loaded: bodies[0].shape "blob"').waitFor();
  assert.deepEqual(await snapshot(page), later);
  await field.fill(exported);
  const drawn = await picture(page);
  await page.getByRole("button", { name: "Load this JSON" }).click();
  await page.getByRole("button", { name: "Export this scene" }).click();
  assert.equal(await field.inputValue(), exported);
  assert.notEqual(await picture(page), drawn);
});

test("a JSON child is found after fallback content, or without its <script>", async (t) => {
  const page = await open(
    t,
    [`<p>A ball on a ramp.</p>${child(TEXT)}`, TEXT]
      .map((inside) => tag('demo="sandbox" paused', inside))
      .join(""),
  );
  for (const index of [0, 1]) assert.deepEqual((await snapshot(page, index)).bodies, BODIES);
});
