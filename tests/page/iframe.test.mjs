// embed.html, in the iframe that docs/embedding.md gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { serve } from "../support/browser.mjs";
import { routes as siteRoutes, site, snapshot, unfold, visit, www } from "./support.mjs";

const MANUAL = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const [RECIPE, EXERCISE_RECIPE] = MANUAL.match(/<iframe[^]*?<\/iframe>/g);
const routes = {};
const blog = await serve(www, { routes });
after(blog.close);

async function embed(t, query, options) {
  routes["/post.html"] = RECIPE.replace(/src="[^"]*"/, `src="${site.url}/embed.html?${query}"`);
  const page = await visit(t, `${blog.url}/post.html`, options);
  const figure = page.frameLocator("iframe").locator("collision-widget");
  await figure.locator("canvas").waitFor();
  return { page, figure };
}

/** Runs in the frame. */
function measure(element) {
  const panel = element.shadowRoot.querySelector("[part~=panel]");
  return {
    overflows:
      document.documentElement.scrollHeight > innerHeight ||
      panel.getBoundingClientRect().bottom > innerHeight,
    scrolls: panel.scrollHeight > panel.clientHeight + 1,
    picture: Math.round(element.shadowRoot.querySelector("canvas").getBoundingClientRect().height),
  };
}

test("every key that the element takes is passed on, and a wrong one shows its error", async (t) => {
  const page = await visit(t, `${site.url}/embed.html?demo=mass-ratio&mass_a=3&utm_source=x&fbclid=y&123`);
  assert.equal((await snapshot(page)).params["mass-a"], 3);
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.goto(`${site.url}/embed.html?asPrinted&ｉｔｅｒａｔｉｏｎｓ=2`);
  const { params } = await snapshot(page);
  assert.deepEqual([params["as-printed"], params.iterations], [true, 2]);
  await page.goto(`${site.url}/embed.html?demo=mass-ratio&mass_c=3`);
  assert.match(await page.getByRole("alert").textContent(), /mass_c/);
});

test("no spelling of a key sets a handler or a style, or fetches", async (t) => {
  const keys = [
    "src",
    "SRC",
    "ｓｒｃ",
    " src",
    "“src”",
    "'src'",
    "s\u200brc",
    "ONclick",
    "ｏｎerror",
    "Style",
  ];
  const asked = [];
  const query = new URLSearchParams(keys.map((key) => [key, "/scene.json"]));
  const before = (page) => page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const page = await visit(t, `${site.url}/embed.html?${query}`, { before });
  await page.evaluate(() => nextFrames(5));
  assert.ok(asked.includes("/embed.html") && !asked.includes("/scene.json"), String(asked));
  const names = await page.evaluate(() => first().getAttributeNames());
  assert.deepEqual(names, ["demo", "s_rc", "role", "aria-label"]);
});

for (const width of [616, 360]) {
  test(`every demo fits the recipe's frame in a ${width} px page, as its panel opens too`, async (t) => {
    const { figure } = await embed(t, "paused", { viewport: { width, height: 900 } });
    for (const { id } of demos()) {
      await figure.evaluate((element, id) => element.setAttribute("demo", id), id);
      for (const open of [false, true]) {
        await figure
          .locator(`[data-icon="more"][aria-expanded="${!open}"]`)
          .evaluateAll((all) => all.forEach((more) => more.click()));
        await figure.locator("details").evaluateAll(async (all, open) => {
          for (const details of all) details.open = open;
          await nextFrames(2);
        }, open);
        const { overflows, scrolls, picture } = await figure.evaluate(measure);
        assert.ok(!overflows && picture >= 120, `${id} overflows, or its picture is ${picture} px high`);
        assert.ok(!scrolls || picture === 120, `${id} scrolls, though its picture could shrink`);
        if (width > 600 && !open) assert.ok(!scrolls, `${id} scrolls`);
      }
    }
  });
}

test("Copy link and Save as a file work in the recipe's frame", async (t) => {
  const { page, figure } = await embed(t, "demo=sandbox&paused", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await figure.evaluate(({ widget }) => widget.step(30));
  await unfold(figure);
  await figure.getByRole("button", { name: "Copy link" }).click();
  await figure.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await figure.getByText("Scene as JSON").click();
  const download = page.waitForEvent("download");
  await figure.getByRole("button", { name: "Save as a file" }).click();
  const { bodies } = await snapshot(await visit(t, link));
  assert.deepEqual(bodies, await figure.evaluate(({ widget }) => widget.snapshot().bodies));
  assert.equal(JSON.parse(readFileSync(await (await download).path(), "utf8")).bodies.length, bodies.length);
});

// Playwright turns off the partitioned storage that a frame from another site gets, so tests/webdriver has that case.
for (const [where, host] of [
  ["another origin", site.url],
  ["the blog's own origin", blog.url],
]) {
  test(`from ${where}, the exercise's recipe keeps code over a reload, and the code cannot fetch`, async (t) => {
    let requests = 0;
    routes["/account"] = siteRoutes["/account"] = (_, response) => response.end(String(++requests));
    routes["/exercise.html"] = EXERCISE_RECIPE.replace("https://example.com", host);
    const page = await visit(t, `${blog.url}/exercise.html`, { noisy: true });
    const frame = page.frameLocator("iframe");
    const code = `function collide(a, b) {
      const request = new XMLHttpRequest();
      request.open("GET", "${host}/account", false);
      request.send();
      throw new Error("It was sent.");
    }`;
    await frame.locator(".editor").fill(code);
    await page.reload();
    assert.equal(await frame.locator(".editor").inputValue(), code);
    await frame.getByRole("button", { name: "Run the check" }).click();
    await frame.getByText(/^✗.*threw/).waitFor();
    assert.equal(requests, 0);
  });
}

test("src is refused in sight, in place of a scene that is not the author's", async (t) => {
  const page = await visit(t, `${site.url}/embed.html?demo=sandbox&src=scene.json`);
  assert.match(await page.getByRole("alert").innerText(), /does not take "src".*"scene"/);
  assert.equal(await page.locator("canvas").isVisible(), false);
});

test("in a 600 × 400 frame, an exercise has Run in sight and its picture at full size, in a sans-serif font", async (t) => {
  for (const demo of ["check-your-code", "your-resolve"]) {
    const page = await visit(t, `${site.url}/embed.html?demo=${demo}`, {
      viewport: { width: 600, height: 400 },
    });
    const run = await page.getByRole("button", { name: "Run the check" }).boundingBox();
    assert.ok(run.y > 0 && run.y + run.height <= 400, `${demo}: Run is at ${run.y}`);
    assert.ok((await page.locator("canvas").first().boundingBox()).height >= 250);
    assert.match(await page.evaluate(() => canvasOf(first()).getContext("2d").font), /sans-serif/);
  }
});

test("the fragment gives attributes too, under the same refusals", async (t) => {
  const scene = JSON.stringify({ bodies: [{ shape: "circle", r: 9, x: 77, y: 99 }] });
  const fragment = new URLSearchParams({ scene, style: "display: none" });
  const page = await visit(t, `${site.url}/embed.html?demo=sandbox&paused#${fragment}`);
  assert.equal((await snapshot(page)).bodies[0].x, 77);
  assert.equal(await page.locator("collision-widget").getAttribute("style"), null);
});
