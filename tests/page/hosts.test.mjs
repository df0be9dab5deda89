// What an author takes away works where they write: Markdown, MDX, and a blog that allows only images.

import assert from "node:assert/strict";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { still } from "../../www/pkg/collision-widgets.mjs";
import { difference, look, maker, paste } from "./making.mjs";
import { hydrate, renderOnServer, runBundled } from "./react.mjs";
import { json, press } from "./reading.mjs";
import { open, routes, SCRIPT, site, snapshot, tag, visit } from "./support.mjs";

const MARKDOWNS = [
  (text) => markdownIt({ html: true, typographer: true }).render(text),
  (text) => marked(text),
];
const dataUrl = (type, { bytes }) => `data:image/${type};base64,${bytes.toString("base64")}`;

async function arrangedShot(t) {
  const made = await maker(t, "impulse");
  await made.box("Settings", "paused").check();
  await made.box("Live numbers", "closing-speed").check();
  await made.arrange();
  return made;
}

/** Renders MDX as a server does. Then, after the figures have started, React hydrates it. Gives React's errors. */
async function hydrated(t, mdx) {
  const page = await paste(t, await renderOnServer(mdx));
  return { page, errors: await hydrate(page, mdx) };
}

test("the maker's HTML survives Markdown, even directly under text, and its MDX compiles", async (t) => {
  const made = await arrangedShot(t);
  const html = await made.copy();
  const expected = await made.snapshot();
  const withoutScript = html.replace(/.*\n/, "");
  for (const render of MARKDOWNS) {
    const page = await paste(t, render(`Some text\n${html}\nMore *text*\n${withoutScript}`));
    assert.deepEqual([await snapshot(page, 0), await snapshot(page, 1)], [expected, expected]);
    assert.equal(await page.locator("em").count(), 1);
  }
  await made.dialog.getByRole("combobox", { name: "Format" }).selectOption("MDX");
  const { page, errors } = await hydrated(t, `# Title\n\n${await made.copy("MDX")}`);
  assert.deepEqual([await snapshot(page), errors], [expected, []]);
});

test("Copy as HTML survives Markdown, with a scene and with blank lines in a child", async (t) => {
  const code = "const a = 1;\n\nif (a < 2) *b* = 3;";
  const children = `<pre slot="code" data-step="move">${code.replace("<", "&lt;")}</pre>`;
  const starter = `<script type="text/plain" slot="starter">${code}</script>`;
  const scene = json({ bodies: [{ shape: "circle", r: 20, x: 100, y: 60 }] });
  const page = await open(t, tag('demo="your-resolve" controls="html" paused', scene + children + starter));
  await press(page, "Copy as HTML");
  const html = await page.getByRole("textbox").inputValue();
  for (const render of MARKDOWNS) {
    const pasted = await paste(t, render(`Some text\n${html}\n\nMore`));
    assert.deepEqual(await snapshot(pasted), await snapshot(page));
    const texts = await pasted
      .locator("collision-widget > [slot]")
      .evaluateAll((all) => all.map((it) => it.textContent));
    assert.deepEqual(texts, [code, code]);
  }
});

test("a figure gets back the children that Markdown parts from it, and leaves the page's own data", async (t) => {
  const scene = json({ bodies: [{ shape: "circle", r: 20, x: 100, y: 60 }] });
  const text = [
    `<collision-widget demo="ball-stack"\n  paused>\n${scene}\n</collision-widget>`,
    `Under text:\n${tag('demo="ball-stack" paused', `\n\n<img slot="still"\n alt="">\n\n${scene}\n`)}`,
    `Under text:\n${tag('demo="check-your-code"', '\n<script type="text/plain" slot="starter">// a</script>\n')}`,
    `Closed: ${tag('demo="ball-stack" paused')}\n<script type="application/json" id="data">{"page": 1}</script>`,
  ].join("\n\n");
  for (const [i, render] of MARKDOWNS.entries()) {
    const script = i ? SCRIPT : SCRIPT.replace("src", "defer src");
    const page = await open(t, render(text), { script });
    const counts = await page.evaluate(() => all().map(({ widget }) => widget.snapshot().bodies.length));
    assert.deepEqual(counts, [1, 1, 2, 15]);
    assert.equal(await page.locator(".editor").inputValue(), "// a\n");
    assert.equal(await page.locator("body > #data").count(), 1);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("a figure that ends a paragraph takes nothing that could be the page's own", async (t) => {
  const scene = { bodies: [{ shape: "circle", r: 20, x: 100, y: 60 }] };
  const paragraph = `<p>${tag('demo="ball-stack" paused')}</p>`;
  const blocks = [
    paragraph + json({ title: "Rigid bodies" }),
    paragraph + json(scene).replace("<script", '<script id="for-mount"'),
    `${paragraph}Other words${json(scene)}`,
    `<page-tabs>${paragraph}<pre slot="code">a</pre></page-tabs>`,
    `<p>${tag(`demo="ball-stack" paused scene='${JSON.stringify(scene)}'`)}</p>${json({ bodies: [] })}`,
  ];
  const page = await open(t, blocks.join(""));
  const counts = await page.evaluate(() => all().map(({ widget }) => widget.snapshot().bodies.length));
  assert.deepEqual(counts, [15, 15, 15, 15, 1]);
  assert.equal(
    await page.evaluate(() => document.querySelectorAll("collision-widget > *, [hidden]").length),
    0,
  );
});

test("strays are copied once, show only in their figure, and need no Trusted Types policy", async (t) => {
  const starter = '<script type="text/plain" slot="starter">// a</script>';
  const children = `${starter}<pre slot="code" data-step="move">a</pre>${json({ bodies: [] })}`;
  const body = `<style>pre { display: block }</style><p>${tag('demo="ball-stack"')}</p>${children}`;
  const headers = { "content-security-policy": "require-trusted-types-for 'script'" };
  const page = await open(t, body, { headers });
  await page.evaluate(() => first().parentNode.append(first()));
  assert.deepEqual((await snapshot(page)).bodies, []);
  assert.equal(await page.evaluate(() => first().children.length), 2);
  assert.equal(await page.locator("pre:visible").count(), 0);
});

test("React can take away a figure and the strays that it rendered from Markdown", async (t) => {
  const page = await open(t, '<div id="root"></div>');
  await runBundled(
    page,
    `import { createElement as h } from "react";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.getElementById("root"));
    window.show = (blocks) => root.render(h("article", {}, blocks));
    show([
      h("p", { key: 1 }, h("collision-widget", { demo: "ball-stack" })),
      h("script", { key: 2, type: "application/json" }, '{"bodies": []}'),
      h("pre", { key: 3, slot: "code", "data-step": "move" }, "a"),
    ]);`,
  );
  await page.locator("canvas").waitFor();
  assert.deepEqual((await snapshot(page)).bodies, []);
  await page.evaluate(() => window.show([]));
  await page.waitForFunction(() => document.querySelector("article:empty"));
});

test("a number that has written or rewritten its text does not upset React's hydration, and stays live", async (t) => {
  const { page, errors } = await hydrated(
    t,
    `<script src="collision-widgets.js" defer></script>

They share <collision-value for="b" name="overlap-x" digits="1">30</collision-value> px,
or <collision-value for="b" name="overlap-x" /> in short.

<collision-widget id="b" demo="aabb-overlap"></collision-widget>`,
  );
  const value = page.locator("collision-value");
  assert.deepEqual([errors, await value.allTextContents()], [[], ["30.0", "30"]]);
  assert.equal(await value.last().evaluate(({ firstChild }) => firstChild.data), "30");
  await page.locator("canvas").press("ArrowLeft");
  await value.getByText("20.0").waitFor();
  assert.equal(await value.last().textContent(), "20");
});

test("the PNG is the preview, and the Markdown links it to the same figure in embed.html", async (t) => {
  const made = await arrangedShot(t);
  const png = await made.save("PNG");
  const expected = await made.snapshot();
  const pictureOf = (options) =>
    `data:image/svg+xml,${encodeURIComponent(still("impulse", { ...options, frame: 0 }))}`;
  const offFrom = (options) => difference(made.page, pictureOf(options), dataUrl("png", png));
  assert.ok((await offFrom({ scene: { bodies: expected.bodies } })) < 0.004);
  assert.ok((await offFrom({})) > 0.004, "it tells the arrangement from the demo's own start");

  assert.ok(await made.dialog.getByRole("button", { name: "Copy Markdown" }).isDisabled());
  const address = made.dialog.getByRole("textbox", { name: "address" });
  await address.fill(" example.com/my (figures)/embed.html?x ");
  assert.ok((await made.copy("Markdown")).includes(`(https://example.com/my%20%28figures%29/${png.name})`));

  await address.fill(site.url);
  routes[`/${png.name}`] = png.bytes;
  const post = await paste(t, markdownIt().render(await made.copy("Markdown")));
  assert.equal(await post.getByRole("img").evaluate((it) => it.naturalWidth), 1200);
  const live = await visit(t, await post.getByRole("link").getAttribute("href"));
  assert.deepEqual(await snapshot(live), expected);
});

test("the GIF loops, begins at the start, moves, and shows its progress", async (t) => {
  const made = await maker(t, "impulse");
  const { picture } = await look(made.figure);
  await made.dialog.getByRole("slider", { name: "length" }).fill("1");
  const [gif] = await Promise.all([made.save("GIF"), made.dialog.getByRole("progressbar").waitFor()]);
  // The browser's own decoder reads it, in a page that is allowed one.
  const page = await paste(t, "");
  const { loops, seconds, frames } = await page.evaluate(
    async (url) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: await (await fetch(url)).arrayBuffer() });
      await decoder.tracks.ready;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const result = { loops: repetitionCount === Infinity, seconds: 0, frames: [] };
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const canvas = document.createElement("canvas");
        Object.assign(canvas, { width: image.displayWidth, height: image.displayHeight });
        canvas.getContext("2d").drawImage(image, 0, 0);
        result.seconds += image.duration / 1e6;
        result.frames.push(canvas.toDataURL());
      }
      return result;
    },
    dataUrl("gif", gif),
  );
  assert.ok(loops && seconds > 0.99 && seconds < 1.26, `${seconds} s`);
  assert.ok((await difference(page, picture, frames[0])) < 0.002);
  assert.ok((await difference(page, picture, frames.at(-1))) > 0.002);
});

test("Copy link is not offered where no link could lead to the figure", async (t) => {
  const figure = tag('demo="gjk" controls="link html"');
  const offers = async (frame) => {
    await frame.getByRole("button", { name: "Copy as HTML" }).waitFor();
    return frame.getByRole("button", { name: "Copy link" }).count();
  };
  const srcdoc = `<script src=/pkg/collision-widgets.js></script>${figure}`;
  assert.equal(
    await offers((await open(t, `<iframe srcdoc='${srcdoc}'></iframe>`)).frameLocator("iframe")),
    0,
  );
  assert.equal(
    await offers(await open(t, `<div class="reveal"><div class="slides">${figure}</div></div>`)),
    0,
  );
  assert.equal(await offers(await open(t, `<script>location.hash = "/guide"</script>${figure}`)), 0);

  const page = await open(t, `<script>location.hash = "heading"</script>${figure}`);
  assert.equal(await offers(page), 1);
  await page.evaluate(() => history.replaceState(null, "", "#/guide"));
  await press(page, "Copy link");
  await page.getByText("A link cannot reach").waitFor();
});
