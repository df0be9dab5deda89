import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../support/browser.mjs";
import { checkout, copyScript, example, run } from "./project.mjs";
import {
  assertAnimates,
  assertKeysStayInside,
  assertListingRuns,
  assertLoops,
  assertProseFollows,
  assertSceneChapter,
  visit,
} from "./reader.mjs";

const folder = await example("mkdocs");
await copyScript(folder, "docs");
await cp(join(checkout, "examples/mdbook/src/scene.md"), join(folder, "docs/json-child.md"));
const site = await serve(join(folder, "site"));
after(site.close);
await run(folder, "mkdocs", ["build", "--strict"], { SITE_URL: `${site.url}/` });

/** Follows a link of the side bar, and asserts that the page was swapped and not reloaded. */
async function navigate(page, title) {
  await page.waitForLoadState("networkidle"); // Links become instant once the site map has loaded.
  await page.evaluate(() => (window.sameDocument = true));
  await page.locator(".md-nav--primary").getByRole("link", { name: title }).click();
  await page.getByRole("heading", { name: title }).waitFor();
  assert.ok(await page.evaluate(() => window.sameDocument), "the navigation was not instant");
}

test("instant navigation leaves no widget or loop behind", () =>
  visit(`${site.url}/`, async (page) => {
    for (let round = 0; round < 4; round++) {
      const element = page.locator("collision-widget");
      await assertAnimates(element);
      await assertLoops(page, 1);
      const widget = await element.evaluateHandle(({ widget }) => widget);
      await navigate(page, "The end");
      await assertLoops(page, 0);
      await assert.rejects(
        widget.evaluate((left) => left.snapshot()),
        /destroy/,
      );
      await navigate(page, "A pile of balls");
    }
    await assertProseFollows(page);
  }));

test("the theme's shortcuts act outside a widget and not inside it", () =>
  visit(`${site.url}/`, async (page) => {
    await assertKeysStayInside(page.locator("collision-widget"), ["n", "p", ".", "s", "ArrowRight"]);
    await page.getByText("Raise the iterations").click();
    await page.keyboard.press("n");
    await page.waitForURL("**/scene/");
  }));

test("a scene file is found after instant navigation, and a self-closing tag hides nothing", () =>
  visit(`${site.url}/`, async (page) => {
    await navigate(page, "A start of your own");
    await assertSceneChapter(page);
  }));

test("a JSON child survives Markdown", () => visit(`${site.url}/json-child/`, assertSceneChapter));

test("a code block with line numbers runs and can be edited, after instant navigation too", () =>
  visit(`${site.url}/listing/`, async (page) => {
    assert.ok(await page.locator("div > #fall .linenos").isVisible());
    await assertListingRuns(page);
    await navigate(page, "The end");
    await navigate(page, "A listing that runs");
    await assertListingRuns(page);
  }));
