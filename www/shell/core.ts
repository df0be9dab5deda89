// The Rust core, instantiated once, synchronously, at first use.

import { initSync } from "#core";
import { wasmHex } from "#embedded";
import { failure, messageOf } from "./errors.ts";

let loaded = false;

function fromHex(hex: string): Uint8Array {
  const native = (Uint8Array as { fromHex?: (hex: string) => Uint8Array }).fromHex;
  if (native) return native(hex);
  const digit = (code: number): number => (code & 15) + (code >> 6) * 9;
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = digit(hex.charCodeAt(2 * i)) * 16 + digit(hex.charCodeAt(2 * i + 1));
  }
  return bytes;
}

/** Call before anything that is imported from `#core`. */
export function loadCore(): void {
  if (loaded) return;
  try {
    initSync({ module: fromHex(wasmHex) });
  } catch (cause) {
    throw failure(
      "wasm-blocked",
      "WebAssembly could not start. If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' " +
        `to its script-src; otherwise use a browser with WebAssembly SIMD. (${messageOf(cause)})`,
    );
  }
  loaded = true;
}
