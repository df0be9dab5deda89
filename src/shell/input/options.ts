// A figure as a page writes it, in plain data for Rust. Text that holds a scene or a frame is unpacked.

import { Figure, type Written } from "#core";
import { loadCore } from "../core.ts";
import { failure, show } from "../errors.ts";
import { isName } from "./names.ts";
import { plain, reading } from "./plain.ts";
import { parseScene } from "./scene-text.ts";
import { readShare } from "./share.ts";

function unpack(name: string, value: unknown): unknown {
  if (isName(name, "scene")) return parseScene(value);
  return isName(name, "shared") ? readShare(value) : value;
}

export function readAttribute(name: string, text: string): unknown {
  return plain(unpack(name, text), name);
}

export function fromAttributes(texts: Partial<Record<string, string>>, read = readAttribute): Written {
  const entries = Object.entries(texts).map(([name, text]) => [
    name,
    text === undefined ? null : read(name, text),
  ]);
  return { attributes: Object.fromEntries(entries) };
}

/** From `mount`'s arguments. */
export function fromOptions(demo: unknown, options: unknown): Written {
  if (typeof (options ??= {}) !== "object") {
    throw failure("bad-value", `options is ${show(options)}; use an object.`);
  }
  const entries = reading("options", () => Object.entries(options as object))
    .filter(([, value]) => value != null)
    .map(([name, value]: [string, unknown]) => [name, unpack(name, value)]);
  return { options: [plain(demo, "demo"), plain(Object.fromEntries(entries), "The options")] };
}

/** The caller must free it. */
export function openFigure(written: Written, reducedMotion = false): Figure {
  loadCore();
  return Figure.open(written, reducedMotion);
}
