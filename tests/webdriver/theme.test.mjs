// Each engine tells of a change to a custom property in its own way.

import { inEachEngine, tag } from "./support.mjs";

inEachEngine("a change of --cw-theme or --cw-font shows at once", async (page) => {
  await page.open(tag('demo="gjk"'));
  const picture = () => page.until(() => canvasOf(first())?.toDataURL());
  for (const property of [
    ["--cw-theme", "light"],
    ["--cw-theme", "dark"],
    ["--cw-font", "monospace"],
  ]) {
    const before = await picture();
    await page.evaluate((it) => document.body.style.setProperty(...it), property);
    await page.until((old) => canvasOf(first()).toDataURL() !== old, before);
  }
});
