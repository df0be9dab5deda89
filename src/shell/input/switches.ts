// Booleans as attributes write them, by Rust's rule.

import { readSwitch } from "#core";
import { loadCore } from "../core.ts";
import { bare, LONGEST_TEXT } from "./typing.ts";

/** `undefined` if the text is no boolean. */
export function asSwitch(text: string): boolean | undefined {
  loadCore();
  return readSwitch(bare(text.slice(0, LONGEST_TEXT)));
}
