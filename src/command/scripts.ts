// Running the `--script` files, which define an author's own figures.

import { runInThisContext } from "node:vm";
import { show } from "../shell/errors.ts";
import * as library from "../shell/index.ts";
import { run } from "./listings.ts";
import { readText } from "./source.ts";

/** Runs a classic script in the scope that all of them share. Returns whether it ran to its end. */
export function runScript(path: string): boolean {
  Object.assign(globalThis, {
    window: globalThis,
    CollisionWidgets: { ...library },
    CollisionListing: { run },
  });
  try {
    runInThisContext(readText(path), { filename: path });
    return true;
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(`It threw ${show(thrown)}.`);
    const line = parseInt(error.stack?.split(`${path}:`)[1] ?? "");
    console.error(`${path}:${line ? `${line}:` : ""} ${error.message}`);
    return false;
  }
}
