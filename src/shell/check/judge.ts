// Whether one answer is right, and if not, in what way it is wrong.

import { collide } from "../collide.ts";
import type { Point, ShapeInput } from "../types.ts";
import { corners, length, minus, overlaps, radius, signedDepth, unit } from "./shapes.ts";

/** What one call of the learner's function came to. */
export type Outcome = { answer: unknown } | { threw: string };

export type Fault =
  | "threw"
  | "malformed"
  /** Well formed, but with a NaN, an infinity or a normal of no length. */
  | "nan"
  | "missed"
  | "false-hit"
  | "touch"
  | "not-unit"
  | "shallow"
  | "deep"
  | "reversed"
  | "direction";

export interface Verdict {
  /** None, if the answer is right. */
  fault?: Fault;
  /** The answer, if it was a hit in finite numbers. */
  hit?: { normal: Point; depth: number };
}

/** The share of the larger shape by which a length may be off. */
const TOLERANCE = 1e-5;

/**
 * Calls the learner's function on copies of the shapes, and copies its answer at once, since it may reuse the
 * object. The outcome can always be posted. This function uses nothing outside itself, so that a Worker can be
 * made from its text.
 */
export function attempt(fn: (a: never, b: never) => unknown, pair: readonly ShapeInput[]): Outcome {
  try {
    const answer = fn(...(JSON.parse(JSON.stringify(pair)) as [never, never]));
    // Left alone, an async function's throw would end a Node process.
    if (answer instanceof Promise) answer.catch(() => {});
    const { normal, depth } = Object(answer) as { normal?: ArrayLike<unknown>; depth?: unknown };
    const numbers = [normal?.[0], normal?.[1], depth];
    if (normal?.length === 2 && numbers.every((number) => typeof number === "number")) {
      return { answer: { normal: numbers.slice(0, 2), depth } };
    }
    try {
      return { answer: structuredClone(answer) };
    } catch {
      return { answer: Object.prototype.toString.call(answer) };
    }
  } catch (error) {
    try {
      return { threw: String(error) };
    } catch {
      return { threw: "?" };
    }
  }
}

export function verdictOn(pair: readonly [ShapeInput, ShapeInput], outcome: Outcome): Verdict {
  if ("threw" in outcome) return { fault: "threw" };
  const expected = collide(...pair);
  const sizes = pair.flatMap((s) => corners(s).map((p, _, all) => length(minus(p, all[0]!)) + 2 * radius(s)));
  const slack = TOLERANCE * Math.max(...sizes);
  if (outcome.answer === null) return expected && expected.depth > slack ? { fault: "missed" } : {};

  const { normal, depth } = Object(outcome.answer) as { normal?: Point; depth: number };
  if (normal?.length !== 2) return { fault: "malformed" };
  const hit = { normal: [normal[0], normal[1]] as Point, depth };
  const numbers = [...hit.normal, depth];
  if (numbers.some((number) => typeof number !== "number")) return { fault: "malformed" };
  if (!numbers.every(Number.isFinite) || !length(hit.normal)) return { fault: "nan" };

  const fault = (): Fault | undefined => {
    if (!expected) {
      if (signedDepth(pair) < -slack || Math.abs(depth) > slack) return "false-hit";
      // Rounding can leave right code a sliver of depth, but only `<=` reports none.
      return depth > 0 ? undefined : "touch";
    }
    if (Math.abs(length(hit.normal) - 1) > TOLERANCE) return "not-unit";
    if (Math.abs(depth - expected.depth) > slack) return depth < expected.depth ? "shallow" : "deep";
    // Any direction is right in which that depth is enough, so ties may go either way.
    const [forwards, backwards] = overlaps(pair)(unit(hit.normal));
    if (forwards <= expected.depth + slack) return undefined;
    return backwards <= expected.depth + slack ? "reversed" : "direction";
  };
  return { fault: fault(), hit };
}

/** Whether the outcome is a right answer for these shapes. */
export const judge = (a: ShapeInput, b: ShapeInput, outcome: Outcome) => !verdictOn([a, b], outcome).fault;
