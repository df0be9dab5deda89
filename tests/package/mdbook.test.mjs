import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/browser.mjs";
import { copyScript, example, run } from "./project.mjs";
import {
  assertAnimates,
  assertKeysStayInside,
  assertListingRuns,
  assertProseFollows,
  assertSceneChapter,
  snapshot,
  visit,
} from "./reader.mjs";

const folder = await example("mdbook");
await copyScript(folder, "src");
await run(folder, "mdbook", ["build"]);
const site = await serve(join(folder, "book"));
after(site.close);

test("a chapter's widget runs, also when the book is opened from disk", async () => {
  for (const book of [site.url, pathToFileURL(join(folder, "book"))]) {
    await visit(`${book}/pile.html`, async (page) => {
      await assertAnimates(page.locator("collision-widget"));
      assert.equal((await snapshot(page.locator("collision-widget"))).params.iterations, 2);
      await assertProseFollows(page);
    });
  }
});

test("the book's shortcuts act outside a widget and not inside it", () =>
  visit(`${site.url}/pile.html`, async (page) => {
    await assertKeysStayInside(page.locator("collision-widget"), ["ArrowRight", "ArrowLeft", "n", "s"]);
    await page.getByText("Raise the iterations").click();
    await page.keyboard.press("ArrowRight");
    await page.waitForURL("**/scene.html");
  }));

test("a JSON child survives Markdown, and a self-closing tag hides nothing", () =>
  visit(`${site.url}/scene.html`, assertSceneChapter));

test("a highlighted code block runs, and can be edited", () =>
  visit(`${site.url}/listing.html`, assertListingRuns));
