// The conventions that `lenient` accepts, and how each is told from a mistake: the code keeps it throughout.

import type { Form } from "./attempt.ts";
import type { Terms, Trial } from "./judge.ts";
import type { ShapeKind } from "./pairs.ts";
import { overlaps, signedDepth } from "./shapes.ts";

export type Convention = "yes-or-no" | "top-left" | "b-to-a" | "touching-hits" | "vertex-lists";

/** The forms to try, after the documented one. */
export const OTHER_FORMS: Record<ShapeKind, Form[]> = {
  circles: ["top-left"],
  aabbs: ["top-left", "vertices", "coordinates"],
  boxes: ["top-left", "turned-corner", "vertices", "coordinates"],
  polygons: ["vertices", "coordinates"],
  "circle-box": ["turned-corner", "top-left"],
};

export const takesLists = ({ form }: Terms): boolean => form === "vertices" || form === "coordinates";

export function conventionsOf(terms: Terms): Convention[] {
  const kept: Record<Convention, boolean | undefined> = {
    "yes-or-no": terms.yesOrNo,
    "top-left": terms.form === "top-left" || terms.form === "turned-corner",
    "b-to-a": terms.bToA,
    "touching-hits": terms.touchingHits,
    "vertex-lists": takesLists(terms),
  };
  return (Object.keys(kept) as Convention[]).filter((name) => kept[name]);
}

/** How many pairs were not even told hit from miss. It shows whether the code understood its arguments. */
export function misread(trials: Pick<Trial, "fault">[]): number {
  const faults = ["threw", "malformed", "nan", "missed", "false-hit"];
  return trials.filter(({ fault }) => faults.includes(fault!)).length;
}

/** The conventions of the answers, from trials that were judged with `yesOrNo` alone. */
export function habitsOf(trials: Trial[]): Omit<Terms, "form"> {
  const saysYes = ({ outcome }: Trial) => "reading" in outcome && outcome.reading === true;
  const hits = trials.filter(({ hit, family }) => hit && family);
  // Where the depth is wrong, the direction may be an accident.
  const sound = hits.filter(({ fault }) => !fault || fault === "reversed");
  const telling = sound.length ? sound : hits;
  const backwards = telling.filter(({ hit, pair }) => {
    const [forwards, backwards] = overlaps(pair)(hit!.normal);
    return backwards < forwards;
  });
  const missesATouch = ({ miss, family, pair }: Trial) => miss && !family && signedDepth(pair) === 0;
  return {
    yesOrNo: trials.some(saysYes) && !hits.length,
    // A few the other way are then that code's mistakes.
    bToA: backwards.length > 0.85 * telling.length,
    touchingHits:
      trials.some(({ fault }) => fault === "touch") &&
      trials.some(({ miss }) => miss) &&
      !trials.some(missesATouch),
  };
}
