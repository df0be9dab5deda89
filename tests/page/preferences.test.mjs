// The site's language and theme belong to the reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { site, visit, www } from "./support.mjs";

const STILL = { reducedMotion: "reduce" };

/** What the reader sees: the heading's languages, and the page's and the figures' themes. */
const look = (page) =>
  page.evaluate(() => [
    ...[...document.querySelectorAll("h1 > *")].filter((it) => it.checkVisibility()).map(({ lang }) => lang),
    ...new Set([getComputedStyle(document.body).colorScheme, ...all().map((it) => it.getAttribute("theme"))]),
  ]);

async function switchBoth(page) {
  for (const button of await page.locator(".switches button").all()) await button.click();
}

async function goOn(page, file) {
  await page.locator(`nav a[href*="${file}"]`).click();
  await page.waitForURL((url) => url.pathname.endsWith(file));
}

for (const [where, base] of [
  ["a server", `${site.url}/`],
  ["disk", www.href],
]) {
  test(`the latest choice holds through Back and Forward, from ${where}`, async (t) => {
    const page = await visit(t, `${base}correction.html`, STILL);
    await switchBoth(page);
    await goOn(page, "detection.html");
    await goOn(page, "rotation.html");
    assert.deepEqual(await look(page), ["ja", "dark"]);
    assert.equal(new URL(page.url()).search, "", "a copied link would carry the choice");
    await switchBoth(page);
    for (const move of ["goBack", "goBack", "goForward"]) {
      await page[move]();
      assert.deepEqual(await look(page), ["en", "light"]);
    }
  });
}

test("a page restored from the back/forward cache takes up a choice made since", async (t) => {
  const page = await visit(t, `${site.url}/correction.html`, STILL);
  await page.evaluate(() => {
    localStorage.setItem("collision-widgets:site:lang", "ja");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  assert.deepEqual(await look(page), ["ja", "light"]);
});

test("an address chooses only for a reader who has not", async (t) => {
  const address = `${site.url}/correction.html?lang=ja&theme=dark`;
  const page = await visit(t, address, STILL);
  await page.reload();
  await goOn(page, "rotation.html");
  assert.deepEqual(await look(page), ["ja", "dark"]);
  await switchBoth(page);
  await page.goto(`${address}&chosen-lang=ja`);
  assert.deepEqual(await look(page), ["en", "light"]);
});

test("pages on disk that share no storage carry the choice in their links", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      localStorage.clear();
      localStorage.setItem("collision-widgets:site:lang", "en");
    });
  const page = await visit(t, new URL("correction.html", www).href, { ...STILL, before });
  await switchBoth(page);
  await goOn(page, "rotation.html");
  assert.deepEqual(await look(page), ["ja", "dark"]);
});

test("with no choice the theme is the system's, and a translator shows no second language", async (t) => {
  const page = await visit(t, `${site.url}/correction.html`, { ...STILL, colorScheme: "dark", locale: "ja" });
  assert.deepEqual(await look(page), ["ja", "dark"]);
  await page.evaluate(() => (document.documentElement.lang = "fr"));
  await page.emulateMedia({ colorScheme: "light" });
  await page.waitForFunction(() => first().getAttribute("theme") === "light");
  assert.deepEqual(await look(page), ["ja", "light"]);
});
