import { collide as collideInCore } from "#core";
import { loadCore } from "./core.ts";
import { plain, reading } from "./input/plain.ts";
import type { Contact, Method, ShapeInput } from "./types.ts";

const KEYS = ["shape", "r", "w", "h", "vertices", "x", "y", "angle"];

/** A shape may be part of a big object of the caller's, so only what is needed is copied. */
function needed(value: unknown, name: string): unknown {
  if (typeof value !== "object" || !value) return plain(value, name);
  const from = value as Record<string, unknown>;
  const picked = reading(name, () =>
    Object.fromEntries(KEYS.map((key) => [key, key in from ? from[key] : from[key.toUpperCase()]])),
  );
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
