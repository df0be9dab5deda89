import assert from "node:assert/strict";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, emptyFolder, run } from "./project.mjs";

/** A Rust program outside the checkout that depends on the crate. Gives a way to run cargo in it. */
async function consumer(defaultFeatures) {
  const folder = await emptyFolder();
  const manifest = `
    [package]
    name = "consumer"
    edition = "2024"
    [dependencies]
    collision-widgets = { path = ${JSON.stringify(checkout)}, default-features = ${defaultFeatures} }`;
  await writeFile(join(folder, "Cargo.toml"), manifest);
  await cp(join(checkout, "Cargo.lock"), join(folder, "Cargo.lock"));
  await cp(join(checkout, "examples/contact.rs"), join(folder, "src/main.rs"));
  const env = { CARGO_TARGET_DIR: join(checkout, "target/consumer") };
  return async (...args) => (await run(folder, "cargo", args, env)).stdout;
}

test("a Rust program uses the geometry without the default features", async () => {
  const cargo = await consumer(false);
  assert.match(await cargo("run"), /^Move the ball 5 px along \[-?0, -1\]/);
});

test("browser crates come with the default features and only with them, even for wasm", async () => {
  async function browserCrates(defaultFeatures) {
    const cargo = await consumer(defaultFeatures);
    const tree = await cargo("tree", "--target=wasm32-unknown-unknown", "--prefix=none");
    return ["wasm-bindgen", "js-sys", "web-sys", "console_error_panic_hook"].filter((name) =>
      tree.includes(name),
    );
  }
  assert.equal((await browserCrates(true)).length, 4);
  assert.deepEqual(await browserCrates(false), []);
});
