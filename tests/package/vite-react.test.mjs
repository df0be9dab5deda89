import assert from "node:assert/strict";
import { cp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/browser.mjs";
import { example, npm, run } from "./project.mjs";
import {
  assertAnimates,
  assertListingRuns,
  assertLoops,
  assertProseFollows,
  snapshot,
  visit,
} from "./reader.mjs";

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
    await assertAnimates(page.locator("#pile"));
    await assertAnimates(page.locator("#boxes"));
    assert.equal(await page.locator("#boxes canvas").count(), await page.locator("#pile canvas").count());
    await assertLoops(page, 1);
    await press("Hide the figures");
    await assertLoops(page, 0);
    await press("Show the figures");
  }
  const pile = page.locator("#pile");
  const extras = async () => [
    (await snapshot(pile)).params.bin,
    (await pile.getByRole("slider").count()) > 0,
  ];
  assert.deepEqual(await extras(), [false, false]);
  await press("Add the bin");
  assert.deepEqual(await extras(), [true, true]);
  await press("Remove the bin");
  assert.deepEqual(await extras(), [false, false]);

  assert.equal((await snapshot(pile)).params.iterations, 1);
  await press("Use 20 iterations");
  assert.equal((await snapshot(pile)).params.iterations, 20);
  await assertProseFollows(page);
  await assertListingRuns(page);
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

for (const [file, fact] of [
  ["consumer.tsx", "the JSX types accept right use and refuse wrong use"],
  ["own-tag.d.ts", "a project that declares the tag itself still compiles"],
]) {
  test(fact, async (t) => {
    await cp(new URL(file, import.meta.url), join(folder, "src", file));
    t.after(() => rm(join(folder, "src", file)));
    await assert.doesNotReject(run(folder, process.execPath, ["node_modules/typescript/bin/tsc"]));
  });
}

test("a production build keeps the element when nothing is imported by name", async (t) => {
  const main = `import "collision-widgets";
    document.body.innerHTML = '<collision-widget demo="ball-stack"></collision-widget>';`;
  await writeFile(join(folder, "src/main.tsx"), main);
  await visit(await buildAndServe(t), (page) => assertAnimates(page.locator("collision-widget")));
});
