import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";

test("the module holds exactly the wasm that was built", () => {
  let compiled;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module((compiled = bytes)),
  });
  demos();
  assert.ok(readFileSync(new URL("../../target/generated/core_bg.wasm", import.meta.url)).equals(compiled));
});
