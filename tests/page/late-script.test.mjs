// The site's pages on a phone, while the library's script is on its way and when it arrives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openWithoutScript, shiftOnceStarted, sitePages, stillsInSight } from "../support/late-script.mjs";
import { PHONE, site, visit } from "./support.mjs";

const MOST_SHIFT = 0.05;
const READERS = {
  "a phone": { ...PHONE, locale: "en-GB" },
  "a phone, in Japanese": { ...PHONE, locale: "ja-JP" },
  "a desktop": { viewport: { width: 1280, height: 900 }, locale: "en-GB" },
};
/** Without animation frames, every figure stays as it opened. */
const FROZEN = { before: (page) => page.addInitScript(() => (window.requestAnimationFrame = () => 0)) };

/** Runs in the page: the height of each figure that the page's own HTML has. */
const heights = () => all().map((figure) => figure.offsetHeight);

/** Runs in the page: where in its line each piece of live prose ends. */
const proseEnds = () =>
  [...document.querySelectorAll("collision-value, collision-highlight")].map((it) => ({
    name: it.outerHTML,
    right: it.getBoundingClientRect().right,
  }));

for (const name of await sitePages()) {
  test(`${name} shows its text and stills before the script, and keeps its place after`, async (t) => {
    for (const locale of ["en-GB", "ja-JP"]) {
      const page = await visit(t, "about:blank", { ...PHONE, locale });
      const release = await openWithoutScript(page, `${site.url}/${name}`);
      assert.ok(await page.getByRole("heading", { level: 1 }).isVisible());
      assert.equal(await page.locator(".switches button:visible").count(), 2);
      assert.equal(await page.locator(".answer:visible, [slot=code]:visible").count(), 0);
      release();
      const shift = await shiftOnceStarted(page);
      assert.ok(shift <= MOST_SHIFT, `${shift} in ${locale}`);
      await page.close();
    }
  });

  for (const [reader, device] of Object.entries(READERS)) {
    test(`each figure of ${name} has its place kept on ${reader}, and no line wraps again`, async (t) => {
      const page = await visit(t, "about:blank", { ...device, ...FROZEN });
      const release = await openWithoutScript(page, `${site.url}/${name}`);
      const before = await page.evaluate(heights);
      const proseBefore = await page.evaluate(proseEnds);
      await page.evaluate(() => first().scrollIntoView());
      assert.ok((await stillsInSight(page)) > 0);
      release();
      await page.waitForLoadState("load");
      // Asking for its widget starts a figure, wherever it is.
      const ids = await page.evaluate(() => all().map(({ id, widget }) => id || widget.snapshot().demo));
      const after = await page.evaluate(heights);
      const moved = before.flatMap((height, i) =>
        Math.abs(after[i] - height) > 1 ? `${ids[i]}: ${height} to ${after[i]}` : [],
      );
      assert.deepEqual(moved, []);
      const proseAfter = await page.evaluate(proseEnds);
      const rewrapped = proseBefore.filter(({ right }, i) => Math.abs(proseAfter[i].right - right) > 3);
      assert.deepEqual(rewrapped, [], 'a value that names a parameter needs class="adjustable"');
    });
  }
}

test("nothing moves inside an exercise as it starts in front of the reader", async (t) => {
  const page = await visit(t, "about:blank", PHONE);
  const release = await openWithoutScript(page, `${site.url}/games.html`);
  await page.locator("#circle-box-exercise").evaluate((figure) => figure.scrollIntoView());
  release();
  const shift = await shiftOnceStarted(page);
  assert.ok(shift <= MOST_SHIFT, String(shift));
});
