// A defined demo's functions run while Rust is using its figure, and must not call that figure.

import type { Figure } from "#core";
import { failure } from "../errors.ts";

const busy = new WeakSet<object>();

/** Throws if the figure is in the middle of a call. */
export function refuseReentry(figure: object, method: string): void {
  if (!busy.has(figure)) return;
  const advice = "read and change its `world` instead, or call this from an event handler";
  throw failure("author-code", `${method}() was called on the figure from its own function; ${advice}.`);
}

/** The same figure, which refuses a call during another. */
export function guardAgainstReentry(figure: Figure): Figure {
  const guarded: Figure = new Proxy(figure, {
    get:
      (_, method: string) =>
      (...values: unknown[]): unknown => {
        refuseReentry(guarded, method);
        busy.add(guarded);
        try {
          return (Reflect.get(figure, method) as (...values: unknown[]) => unknown).apply(figure, values);
        } finally {
          busy.delete(guarded);
        }
      },
  });
  return guarded;
}
