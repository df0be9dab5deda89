// The arguments of `run`, which the `stills` command's own `run` takes too.

import { failure, show } from "../shell/errors.ts";
import type { Names } from "./program.ts";

export type Use = (names: Names) => unknown;

export interface Call {
  ids: string[];
  use: Use;
}

export function readRun(ids: unknown, use: unknown): Call {
  const list: unknown = typeof ids === "string" ? [ids] : ids;
  if (!Array.isArray(list) || !list.length || !list.every((id) => typeof id === "string"))
    throw failure(
      "bad-value",
      `ids is ${show(ids)}; use a list of one or more listings' ids, such as ["fall"].`,
    );
  if (typeof use !== "function")
    throw failure("bad-value", `use is ${show(use)}; give a function, which gets the listings' names.`);
  return { ids: [...new Set(list)], use: use as Use };
}
