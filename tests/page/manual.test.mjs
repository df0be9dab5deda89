// The manual's examples, run as an author would paste them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { examples, root } from "../support/manual.mjs";
import { drag, open, routes, snapshot, www } from "./support.mjs";

const GUIDE = "docs/figures.md";
const [script] = examples("README.md", "html")[0].split("\n");
const guideExample = (marker) => examples(GUIDE, "html").find((html) => html.includes(marker));

routes["/collision-widgets.js"] = readFileSync(new URL("pkg/collision-widgets.js", www));
routes["/collision-listing.js"] = readFileSync(new URL("pkg/collision-listing.js", www));
routes["/gjk.svg"] = execFileSync(process.execPath, ["--input-type=module"], {
  input: examples(GUIDE, "js")[0],
  cwd: root,
});

for (const doc of ["README.md", GUIDE, "docs/scenes.md", "docs/listings.md"]) {
  for (const [index, html] of examples(doc, "html").entries()) {
    test(`example ${index + 1} of ${doc} runs, and its text is true of the opening picture`, async (t) => {
      const complaints = [];
      const before = async (page) => {
        page.on("console", (message) => message.type() === "warning" && complaints.push(message.text()));
        await page.exposeFunction("complain", (message) => complaints.push(message));
        await page.addInitScript(() => addEventListener("error", (e) => window.complain(e.message), true));
      };
      const page = await open(t, html, { script, before });
      const plain = await open(t, html, { script, javaScriptEnabled: false });
      await page.evaluate(() => nextFrames(3));

      assert.deepEqual(complaints, []);
      assert.ok(await page.evaluate(() => all().length && all().every((figure) => figure.widget)));
      const sentences = (opened) => opened.locator("body > p").allTextContents();
      assert.deepEqual(await sentences(page), await sentences(plain));
    });
  }
}

test("the guide's still is a picture of the size that its tag gives", async (t) => {
  const page = await open(t, guideExample('slot="still"'), { script: "" });
  const [natural, given] = await page.locator("img").evaluate((image) => [
    [image.naturalWidth, image.naturalHeight],
    [image.width, image.height],
  ]);
  assert.deepEqual(natural, given);
});

test("the guide's script follows a drag", async (t) => {
  const page = await open(t, guideExample('"update"'), { script });
  const [a, b] = (await snapshot(page)).bodies;
  await drag(page, a, b);
  await page.getByText("The shapes collide.").waitFor();
});
