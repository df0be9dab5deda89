// Observers differ between engines, and a canvas's backing store depends on them.

import assert from "node:assert/strict";
import { inEachEngine, tag } from "./support.mjs";

inEachEngine("a canvas has pixels while it is near, and follows an ancestor's scale", async (page) => {
  const gap = '<div style="height: 5000px"></div>';
  await page.open(`${gap}<div style="width: 400px">${tag('demo="aabb-overlap"')}</div>`);
  const widthBecomes = (width) => page.until((width) => canvasOf(first()).width === width, width);
  const ratio = await page.evaluate(() => devicePixelRatio);
  assert.deepEqual(
    await page.evaluate(() => [canvasOf(first()).width, canvasOf(first()).offsetHeight]),
    [1, 200],
  );
  await page.evaluate(() => first().scrollIntoView());
  await widthBecomes(400 * ratio);
  await page.evaluate(() => (first().parentNode.style.transform = "scale(1.5)"));
  await widthBecomes(600 * ratio);
  await page.evaluate(() => scrollTo(0, 0));
  await widthBecomes(1);
});
