// An MDX page is rendered on a server, given its stills by the command, and then hydrated by React.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { compile, evaluate } from "@mdx-js/mdx";
import { build } from "esbuild";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToString } from "react-dom/server";
import { serve } from "../support/browser.mjs";
import { examples } from "../support/manual.mjs";
import { maker } from "./making.mjs";
import { routes, visit, www } from "./support.mjs";

async function hydratingScript(mdx) {
  const contents = `${await compile(mdx)}
    import { useEffect } from "react";
    import { hydrateRoot } from "react-dom/client";
    const errors = [];
    function App() {
      useEffect(() => void (window.hydrationErrors = errors));
      return _jsx(MDXContent, {});
    }
    hydrateRoot(document.getElementById("root"), _jsx(App, {}), {
      onRecoverableError: (error) => errors.push(error.message),
    });`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  return (await build({ stdin, bundle: true, minify: true, write: false })).outputFiles[0].text;
}

test("the stills of the maker's MDX and the manual's outlive React's hydration", async (t) => {
  const made = await maker(t, "aabb-overlap");
  await made.dialog.getByRole("combobox", { name: "Format" }).selectOption("MDX");
  const recipe = examples("docs/embedding.md", "jsx").find((text) => text.startsWith("<collision-widget"));
  const mdx = `${await made.copy("MDX")}\n${recipe}`;

  const folder = mkdtempSync(join(tmpdir(), "stills-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "index.html");
  const rendered = renderToString(createElement((await evaluate(mdx, runtime)).default));
  writeFileSync(file, `<!doctype html><html lang="en"><div id="root">${rendered}</div>`);
  execFileSync(process.execPath, [fileURLToPath(new URL("pkg/command.cjs", www)), "stills", file]);
  assert.equal(readFileSync(file, "utf8").match(/data-still/g).length, 2);

  const site = await serve(folder, { routes });
  t.after(site.close);
  const page = await visit(t, `${site.url}/`);
  await page.addScriptTag({ content: await hydratingScript(mdx) });
  const errors = await (await page.waitForFunction(() => window.hydrationErrors)).jsonValue();
  const widths = await page.locator("img").evaluateAll((all) => all.map((it) => it.naturalWidth));
  assert.deepEqual([errors, widths], [[], [600, 600]]);
});
