// The Rust core, instantiated once, synchronously, at first use.

import { initSync } from "#core";
import { wasmBytes } from "#embedded";
import { failure, messageOf } from "./errors.ts";

let loaded = false;

/** Call before anything that is imported from `#core`. */
export function loadCore(): void {
  if (loaded) return;
  try {
    initSync({ module: wasmBytes() });
  } catch (cause) {
    throw failure(
      "wasm-blocked",
      "WebAssembly could not start. If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' " +
        `to its script-src; otherwise use a browser with WebAssembly SIMD. (${messageOf(cause)})`,
    );
  }
  loaded = true;
}
