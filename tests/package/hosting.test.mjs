// The recipes of docs/embedding.md for sites that restrict scripts.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../support/browser.mjs";
import { checkout } from "./project.mjs";
import { assertAnimates, snapshot, visit } from "./reader.mjs";

async function host(t, options) {
  const site = await serve(join(checkout, "www"), options);
  t.after(site.close);
  return site.url;
}

test("a sandboxed iframe runs a widget in a page that allows no script", async (t) => {
  const source = `${await host(t)}/embed.html?demo=aabb-stack&amp;iterations=2`;
  const blog = await host(t, {
    headers: { "content-security-policy": "script-src 'none'" },
    routes: { "/": `<iframe src="${source}" sandbox="allow-scripts" width="600" height="520"></iframe>` },
  });
  await visit(blog, async (page) => {
    const element = page.frameLocator("iframe").locator("collision-widget");
    await assertAnimates(element, { fromStart: true });
    const { demo, params } = await snapshot(element);
    assert.deepEqual([demo, params.iterations], ["aabb-stack", 2]);
  });
});

test("the script and 'wasm-unsafe-eval' are all that a strict policy must allow", async (t) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const html = `<script src="pkg/collision-widgets.js" defer></script>
    <collision-widget demo="ball-stack"></collision-widget>`;
  const url = await host(t, { headers: { "content-security-policy": policy }, routes: { "/": html } });
  await visit(url, (page) => assertAnimates(page.locator("collision-widget")));
});
