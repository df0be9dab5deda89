// Links and scene files, where the engines load, scroll and decode differently.

import assert from "node:assert/strict";
import { inEachEngine, tag } from "./support.mjs";

const SCENE = '{"bodies": [{"shape": "circle", "r": 20, "x": 100, "y": 50}]}';

inEachEngine("a link to the last of many figures ends with its frame in view", async (page) => {
  const linked = tag('demo="sandbox" id="last" paused', `<script type="application/json">${SCENE}</script>`);
  await page.open(`${tag('demo="sat-axes"').repeat(5)}${linked}<div style="height: 3000px"></div>`);
  const link = await page.evaluate(() => {
    const { widget } = document.getElementById("last");
    widget.step(20);
    return `${location.href}#shared=${widget.share()}&id=last`;
  });
  await page.visit(link);
  const seen = await page.evaluate(async () => {
    await new Promise((settled) => setTimeout(settled, 1000));
    const figure = document.getElementById("last");
    const { top, bottom } = canvasOf(figure).getBoundingClientRect();
    return { frame: figure.widget.snapshot().frame, inView: top >= 0 && bottom <= innerHeight };
  });
  assert.deepEqual(seen, { frame: 20, inView: true });
});

inEachEngine("a scene file in UTF-16 loads, in either byte order", async (page) => {
  const little = Buffer.from(`\ufeff${SCENE}`, "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    await page.open(
      tag(`demo="sandbox" paused src="data:application/json;base64,${bytes.toString("base64")}"`),
    );
    assert.equal(await page.until(() => first().widget?.snapshot().bodies[0].r), 20);
  }
});
