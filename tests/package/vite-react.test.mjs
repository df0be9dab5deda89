import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/browser.mjs";
import { example, npm } from "./project.mjs";
import { assertAnimates, assertLoops, snapshot, visit } from "./reader.mjs";

const folder = await example("vite-react");

async function buildAndServe(t) {
  await npm(folder, ["run", "build"], { NODE_ENV: "production" });
  const site = await serve(join(folder, "dist"));
  t.after(site.close);
  return site.url;
}

async function assertLessonWorks(page) {
  const press = (name) => page.getByRole("button", { name }).click();
  for (let round = 0; round < 3; round++) {
    await assertAnimates(page.locator("#balls"));
    await assertAnimates(page.locator("#boxes"));
    assert.equal(await page.locator("#boxes canvas").count(), await page.locator("#balls canvas").count());
    await assertLoops(page, 1);
    await press("Hide the figures");
    await assertLoops(page, 0);
    await press("Show the figures");
  }
  assert.equal((await snapshot(page.locator("#balls"))).params.iterations, 1);
  await press("Use 20 iterations");
  assert.equal((await snapshot(page.locator("#balls"))).params.iterations, 20);
}

test("under the dev server, StrictMode's second mount leaves one widget", async (t) => {
  const vite = await import(pathToFileURL(join(folder, "node_modules/vite/dist/node/index.js")));
  const server = await vite.createServer({ root: folder, logLevel: "warn", server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await server.listen();
  await visit(server.resolvedUrls.local[0], async (page) => {
    await assertAnimates(page.locator("#boxes"));
    const discarded = () => [...window.probe.canvases].some((canvas) => !canvas.isConnected);
    assert.ok(await page.evaluate(discarded), "StrictMode did not mount twice");
    await assertLessonWorks(page);
  });
});

test("the production build type-checks and runs", async (t) => {
  await visit(await buildAndServe(t), assertLessonWorks);
});

test("a production build keeps the element when nothing is imported by name", async (t) => {
  const main = `import "collision-widgets";
    document.body.innerHTML = '<collision-widget demo="ball-stack"></collision-widget>';`;
  await writeFile(join(folder, "src/main.tsx"), main);
  await visit(await buildAndServe(t), (page) => assertAnimates(page.locator("collision-widget")));
});
