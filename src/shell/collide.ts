import { collide as collideInCore } from "#core";
import { loadCore } from "./core.ts";
import { isName, plain, reading } from "./input/plain.ts";
import type { Contact, Method, ShapeInput } from "./types.ts";

const KEYS = ["shape", "r", "w", "h", "vertices", "x", "y", "angle"];
/** These are copied only so that a message can say what to write instead. */
const SYNONYMS = ["type", "radius", "width", "height"];

/** A shape may be part of a big object of the caller's, so only what is needed is copied. */
function needed(value: unknown, name: string): unknown {
  if (typeof value !== "object" || !value) return plain(value, name);
  const from = value as Record<string, unknown>;
  const picked = reading(name, () => {
    const own = Object.keys(from);
    const others = own.filter((typed) => !KEYS.includes(typed) && KEYS.some((key) => isName(typed, key)));
    const keys = [
      ...KEYS,
      ...others,
      ...SYNONYMS.filter((key) => own.includes(key) && typeof from[key] !== "object"),
    ];
    // A class may give its keys by getters, which `Object.keys` does not list.
    return Object.fromEntries(keys.map((key) => [key, key in from ? from[key] : from[key.toUpperCase()]]));
  });
  return plain(picked, name);
}

/**
 * How two shapes overlap, or `null` if they are apart or only touch. Without a `method`, the
 * cheapest exact one is used.
 */
export function collide(a: ShapeInput, b: ShapeInput, method?: Method): Contact | null {
  loadCore();
  return collideInCore(needed(a, "a"), needed(b, "b"), plain(method, "method")) as Contact | null;
}
