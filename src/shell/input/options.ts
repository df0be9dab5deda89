// Opening a figure. Rust checks the options; text that holds a scene or a frame is unpacked first.

import { Figure } from "#core";
import { loadCore } from "../core.ts";
import { failure, show } from "../errors.ts";
import { isName, plain, reading } from "./plain.ts";
import { parseScene } from "./scene-text.ts";
import { readShare } from "./share.ts";

function unpacked(options: unknown): unknown {
  if (typeof (options ??= {}) !== "object") {
    throw failure("bad-value", `options is ${show(options)}; use an object.`);
  }
  const entries = reading("options", () => Object.entries(options as object))
    .filter(([, value]) => value != null)
    .map(([name, value]: [string, unknown]) => {
      if (isName(name, "scene")) return [name, parseScene(value)];
      return [name, isName(name, "shared") ? readShare(value) : value];
    });
  return plain(Object.fromEntries(entries), "The options");
}

/** From `mount`'s arguments. The caller must free it. */
export function figureFromOptions(demo: unknown, options: unknown): Figure {
  loadCore();
  return Figure.open(plain(demo, "demo"), unpacked(options));
}

/** The caller must free it. */
export function figureFromAttributes(attributes: Record<string, unknown>): Figure {
  loadCore();
  return Figure.fromAttributes(unpacked(attributes));
}
