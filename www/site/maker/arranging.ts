// What becomes of the author's arrangement when a parameter changes the demo's own start.

import type { Body, ParamInfo } from "../library.ts";
import { same } from "./figure.ts";

const PLACE_AND_MOTION = ["x", "y", "angle", "vx", "vy", "omega"] as const;

/** A body of the demo's new start, with what the author did to its forerunner. */
function carriedOver(next: Body, own: Body | undefined, arranged: Body | undefined): Body {
  if (!own || !arranged) return next;
  if (same(next, own)) return arranged;
  const moved = PLACE_AND_MOTION.filter((key) => (arranged[key] ?? 0) !== own[key]);
  return { ...next, ...Object.fromEntries(moved.map((key) => [key, arranged[key]])) };
}

/**
 * `own` and `next` are the demo's own starts, before and after. Another count or shape keeps the
 * arrangement. Quite another start, such as a preset's, replaces it.
 */
export function rearranged(
  arranged: Body[],
  own: Body[],
  next: Body[],
  { type }: ParamInfo,
): Body[] | undefined {
  if (same(own, next)) return arranged;
  if (own.length === next.length) return next.map((body, i) => carriedOver(body, own[i], arranged[i]));
  return type === "number" ? next.map((body, i) => arranged[i] ?? body) : undefined;
}
