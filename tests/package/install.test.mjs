import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp, readFile, readdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkout, copyScript, emptyFolder, example, pack, run } from "./project.mjs";
import { assertAnimates, assertListingRuns, assertProseFollows, snapshot, visit } from "./reader.mjs";

async function assertPlainPageRuns(folder) {
  await copyScript(folder);
  await visit(pathToFileURL(join(folder, "index.html")).href, async (page) => {
    await assertAnimates(page.locator("collision-widget"));
    await assertAnimates(page.locator("#boxes"));
    assert.equal((await snapshot(page.locator("collision-widget"))).params.iterations, 2);
    await assertProseFollows(page);
  });
}

const LISTING_PAGE = `<!doctype html>
<html lang="en">
<script src="collision-widgets.js" defer></script>
<script src="collision-listing.js" defer></script>
<collision-listing id="fall" for="drop"><pre>const GRAVITY = 500;

function fall(ball, dt) {
  ball.vy += GRAVITY * dt;
  ball.y += ball.vy * dt;
  if (ball.y > 280 &amp;&amp; 0 &lt; ball.vy) ball.vy *= -1;
}</pre></collision-listing>
<collision-widget id="drop" demo="my-drop"></collision-widget>
<script src="drop.js" defer></script>`;

const LISTING_FIGURE = `CollisionListing.run(["fall"], ({ fall }) => {
  CollisionWidgets.define("my-drop", {
    title: "A bouncing ball",
    scene: { bodies: [{ shape: "circle", r: 20, x: 300, y: 50 }] },
    step: ({ bodies: [ball] }, dt) => fall(ball, dt),
  });
});`;

/** The installed command gives a figure's page and a listing's page their stills, and both then run. */
async function assertInstallWorks(folder) {
  await writeFile(join(folder, "listing.html"), LISTING_PAGE);
  await writeFile(join(folder, "drop.js"), LISTING_FIGURE);
  const stills = ["stills", "index.html", "listing.html", "--script", "drop.js"];
  await run(folder, "npx", ["--no-install", "collision-widgets", ...stills]);
  for (const [page, id] of Object.entries({ index: "pile", listing: "drop" })) {
    assert.match(await readFile(join(folder, `${page}.html`), "utf8"), /<img slot="still"/);
    assert.match(await readFile(join(folder, `${page}.${id}.still.svg`), "utf8"), /^<svg/);
  }
  await assertPlainPageRuns(folder);
  await visit(pathToFileURL(join(folder, "listing.html")).href, assertListingRuns);
}

/** A repository of the checkout's files as they are now, so that uncommitted work is tested too. */
async function commitWorkingFiles() {
  const repository = await emptyFolder();
  const { stdout } = await run(checkout, "git", [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ]);
  for (const file of stdout.split("\0").filter((file) => file && existsSync(join(checkout, file)))) {
    await cp(join(checkout, file), join(repository, file));
  }
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
  const git = (...args) => run(repository, "git", [...settings.flatMap((it) => ["-c", it]), ...args]);
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-verify", "--message=Test");
  return repository;
}

/** A target folder that holds the checkout's compiled dependencies, but nothing of its own crates. */
async function compiledDependencies() {
  const target = await emptyFolder();
  const filter = (path) => !/collision.widgets/.test(basename(path));
  for (const folder of ["release", "wasm32-unknown-unknown/release"]) {
    const compiled = join(checkout, "target", folder);
    if (!existsSync(compiled)) continue;
    await cp(compiled, join(target, folder), { recursive: true, preserveTimestamps: true, filter });
  }
  return target;
}

test("npm pack gives the built files alone, and installed they run from file://", async () => {
  const { path, files } = await pack();
  assert.deepEqual(files.sort(), [
    "LICENSE",
    "README.md",
    "THIRD-PARTY-NOTICES.md",
    "package.json",
    "www/pkg/collision-listing.d.mts",
    "www/pkg/collision-listing.js",
    "www/pkg/collision-listing.mjs",
    "www/pkg/collision-widgets.d.mts",
    "www/pkg/collision-widgets.js",
    "www/pkg/collision-widgets.mjs",
    "www/pkg/command.cjs",
    "www/pkg/html-custom-data.json",
  ]);
  const folder = await example("plain", path);
  const installed = await readdir(join(folder, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["collision-widgets"],
  );
  await assertInstallWorks(folder);
});

test("an install from git builds the same script, and it runs from file://", async () => {
  const source = `git+${pathToFileURL(await commitWorkingFiles())}`;
  const env = { CARGO_TARGET_DIR: await compiledDependencies() };
  const folder = await example("plain", source, env);
  await assertInstallWorks(folder);
  const built = await readFile(join(checkout, "www/pkg/collision-widgets.js"));
  assert.ok(built.equals(await readFile(join(folder, "collision-widgets.js"))), "the two builds differ");
});
