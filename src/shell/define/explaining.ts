// Running an author's `explain`, for the picture and caption of one of its steps.

import { show } from "../errors.ts";
import { indexOfName } from "./names.ts";
import type { Sketch } from "./sketch.ts";
import { readLabel } from "./style.ts";
import type { Named, Packet } from "./world.ts";

const MOST_STEPS = 1000;
const KEYS = ["step", "caption"];

function readStep(yielded: unknown, names: string[]): { step: number; caption: unknown } {
  if (typeof yielded !== "object" || !yielded)
    throw new TypeError(`it yielded ${show(yielded)}; yield {step, caption}.`);
  const given: Named = {};
  for (const [typed, value] of Object.entries(yielded))
    given[KEYS[indexOfName("the step's key", typed, KEYS)]!] = value;
  return { step: indexOfName("step", given.step, names), caption: readLabel(given.caption, "caption") };
}

/** All the steps are taken, to count them. The last stands in for a `wanted` one beyond it. */
export function stepOf(generator: unknown, sketch: Sketch, names: string[], wanted: number): Packet {
  if (typeof generator !== "object" || !generator || !(Symbol.iterator in generator))
    throw new TypeError(`it returned ${show(generator)}; write it as a generator, *explain(pen, world).`);
  let count = 0;
  let shown = { numbers: [] as number[], data: {} };
  for (const yielded of generator as Iterable<unknown>) {
    if (count === MOST_STEPS) throw new RangeError(`it has over ${MOST_STEPS} steps; yield fewer.`);
    const step = readStep(yielded, names);
    const { numbers, labels } = sketch.take();
    if (count <= wanted) shown = { numbers, data: { ...step, labels, index: count } };
    count++;
  }
  return { numbers: new Float64Array(shown.numbers), data: { ...shown.data, count } };
}
