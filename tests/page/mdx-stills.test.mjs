// An MDX page is rendered on a server, given its stills by the command, and then hydrated by React.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../support/browser.mjs";
import { examples } from "../support/manual.mjs";
import { maker } from "./making.mjs";
import { hydrate, renderOnServer } from "./react.mjs";
import { routes, visit, www } from "./support.mjs";

test("the stills of the maker's MDX and the manual's outlive React's hydration", async (t) => {
  const made = await maker(t, "aabb-overlap");
  await made.dialog.getByRole("combobox", { name: "Format" }).selectOption("MDX");
  const recipe = examples("docs/embedding.md", "jsx").find((text) => text.startsWith("<collision-widget"));
  const mdx = `${await made.copy("MDX")}\n${recipe}`;

  const folder = mkdtempSync(join(tmpdir(), "stills-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "index.html");
  writeFileSync(file, `<!doctype html><html lang="en">${await renderOnServer(mdx)}`);
  execFileSync(process.execPath, [fileURLToPath(new URL("pkg/command.cjs", www)), "stills", file]);
  assert.equal(readFileSync(file, "utf8").match(/data-still/g).length, 2);

  const site = await serve(folder, { routes });
  t.after(site.close);
  const page = await visit(t, `${site.url}/`);
  const errors = await hydrate(page, mdx);
  const widths = await page.locator("img").evaluateAll((all) => all.map((it) => it.naturalWidth));
  assert.deepEqual([errors, widths], [[], [600, 600]]);
});
