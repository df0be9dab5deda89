// What `cargo xtask dist` writes for publishing. The `package` suite runs that first.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/browser.mjs";
import { CHAPTERS } from "../support/chapters.mjs";
import { checkout, emptyFolder, install } from "./project.mjs";
import { assertAnimates, visit } from "./reader.mjs";

const NOTICES = "THIRD-PARTY-NOTICES.md";
const read = (...path) => readFileSync(join(...path), "utf8");
const { version } = JSON.parse(read(checkout, "package.json"));
const TARBALL = `collision-widgets-${version}.tgz`;

// A copy, served from a subfolder, as Pages serves a project's site.
const top = await emptyFolder();
await cp(join(checkout, "target/dist"), top, { recursive: true });
const [site, release] = [join(top, "site"), join(top, "release")];
const server = await serve(top);
after(() => server.close());

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

test("the release has the package, the scripts and the licences", () => {
  assert.deepEqual(readdirSync(release).sort(), [
    "LICENSE",
    NOTICES,
    "collision-listing.js",
    TARBALL,
    "collision-widgets-articles.js",
    "collision-widgets.js",
  ]);
});

test("each script opens with the banner, and the notices that it names come with it", async () => {
  const project = await install(await emptyFolder(), join(release, TARBALL));
  for (const folder of [site, release, join(project, "node_modules/collision-widgets")]) {
    assert.equal(read(folder, NOTICES), read(checkout, NOTICES));
    const scripts = filesIn(folder, /\.[cm]?js$/);
    assert.ok(scripts.length >= 3, folder);
    for (const script of scripts) {
      const lines = read(script).split("\n", 2);
      if (script.endsWith("command.cjs")) assert.equal(lines.shift(), "#!/usr/bin/env node");
      assert.equal(
        lines[0],
        `/*! collision-widgets ${version} | MIT licence | Bundled code: see ${NOTICES} */`,
        script,
      );
    }
  }
});

test("the smaller script runs, with the four article demos", async () => {
  const page = join(await emptyFolder(), "index.html");
  const script = pathToFileURL(join(release, "collision-widgets-articles.js"));
  await writeFile(page, `<script src="${script}"></script><collision-widget demo="ball-stack">`);
  await visit(pathToFileURL(page).href, async (page) => {
    await assertAnimates(page.locator("collision-widget"));
    assert.equal(await page.evaluate(() => CollisionWidgets.demos().length), 4);
  });
});

test("the site has no sources, and no page has the reloading script", () => {
  assert.deepEqual(filesIn(site, /\.m?tsx?$/), []);
  assert.equal(read(site, "embed.html"), read(checkout, "www/embed.html"));
  for (const page of filesIn(site, /\.html$/)) assert.doesNotMatch(read(page), /EventSource/, page);
});

test("the site has every script of the build, since a page may load one only when it is needed", () => {
  const scripts = (folder) => filesIn(folder, /\.js$/).map((path) => path.slice(folder.length));
  assert.deepEqual(scripts(join(site, "pkg")).sort(), scripts(join(checkout, "www/pkg")).sort());
});

for (const name of ["index.html", "embed.html", ...CHAPTERS]) {
  test(`${name} runs from the site's folder, which has every file that it names`, async () => {
    await visit(`${server.url}/site/${name}`, async (page) => {
      await page.locator("collision-widget").first().scrollIntoViewIfNeeded();
      await page.locator("collision-widget canvas").first().waitFor();
      // Lazy images and links are not fetched, so a missing one would raise no error.
      const addresses = await page
        .locator("[src], [href]")
        .evaluateAll((all) => all.map((it) => it.src || it.href));
      const own = addresses.filter((address) => address.startsWith(server.url));
      assert.ok(own.length > 0);
      assert.deepEqual(
        own.filter((address) => !existsSync(join(top, new URL(address).pathname))),
        [],
      );
    });
  });
}
