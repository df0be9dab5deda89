// What a `collide` that wants other arguments is told.

import { fill, words, type Lang } from "../../words.ts";
import { BLANK, sayAdapter, sayLacked, withBlanks, type Lacked } from "../checking/arguments.ts";
import type { Outcome } from "../checking/calling.ts";
import { countOfArguments, paragraph, type Subject } from "../checking/examination.ts";
import type { Pair } from "./shapes.ts";

const SIGNATURE = "collide(a, b)";

const ARGUMENTS = words(
  "この関数の引数は {0} 個ですが、渡されるのは 2 つの図形です。",
  "The function must take two shapes, but it takes {0}.",
);
const CIRCLE_BOX = words(
  "円と矩形の判定なら、図形に「円と矩形」（`circle-box`）を選んでください。",
  "For a circle against a box, choose the shapes “Circle and box” (`circle-box`).",
);

const ROUND_KEYS = ["r", "radius"];
const SQUARE_KEYS = ["w", "h", "width", "height"];
const NUMBERS = { circle: ["x", "y", "r"], box: ["x", "y", "w", "h"], polygon: ["x", "y", "vertices"] };

/** Code that looks for the angle under one of these is still right about most pairs. */
const FOR_THE_ANGLE = /^(rot|theta|ang|orient|heading)/i;

const hasAny = (keys: string[], among: string[]): boolean => keys.some((key) => among.includes(key));

/** Code for several kinds of shape looks for these on purpose. */
const isForeign = (key: string): boolean => ![...ROUND_KEYS, ...SQUARE_KEYS, "vertices"].includes(key);

/**
 * Code that finds a shape's own size, and looks for another kind's too, is written for several kinds. And code
 * that `hasRead` its shapes, well enough to tell hits from misses, evidently needs no key of its own.
 */
export function withoutOptionalKeys(outcome: Outcome<object>, hasRead: boolean): Outcome<object> {
  const hasSize = (i: number): boolean => !outcome.found?.[i]?.every(isForeign);
  const ofOtherKinds = outcome.lacked?.filter((_, i) => hasSize(i)).flat() ?? [];
  const isNeeded = (key: string): boolean =>
    isForeign(key) ? !hasRead || FOR_THE_ANGLE.test(key) : !ofOtherKinds.includes(key);
  const lacked = outcome.lacked?.map((keys) => keys.filter(isNeeded));
  return { ...outcome, lacked };
}

export function sayArity({ arity }: Subject, lang: Lang): string {
  return arity === 0 || arity === 2 ? "" : fill(ARGUMENTS[lang], countOfArguments(arity, lang));
}

export function sayLackedOf([a, b]: Pair, lacked: Lacked, lang: Lang): string {
  if (a.shape !== b.shape) {
    const inA = sayLacked(lacked.a, Object.keys(a), lang, "a");
    return paragraph(lang, inA, sayLacked(lacked.b, Object.keys(b), lang, "b"));
  }
  const takesOneOfEach = [ROUND_KEYS, SQUARE_KEYS].some(
    (keys) => hasAny(lacked.a, keys) !== hasAny(lacked.b, keys),
  );
  return paragraph(lang, sayLacked(lacked.either, Object.keys(a), lang), takesOneOfEach && CIRCLE_BOX[lang]);
}

/** For a function of bare numbers: the shapes' own, if it takes just so many. */
function numbersFor(pair: Pair, arity: number): string {
  const own = pair.flatMap(({ shape }, i) => NUMBERS[shape].map((key) => `${"ab"[i]}.${key}`));
  return (own.length === arity ? own : Array<string>(arity).fill(BLANK)).join(", ");
}

/** Nothing, if no adapter would help. */
export function adapterFor(subject: Subject, pair: Pair, lacked: Lacked, lang: Lang): string {
  const { arity } = subject;
  // Code that throws at a's key never gets as far as b's.
  const isMixed = pair[0].shape !== pair[1].shape;
  const a = withBlanks("a", (isMixed ? lacked.a : lacked.either).filter(isForeign));
  const b = withBlanks("b", (isMixed ? lacked.b : lacked.either).filter(isForeign));
  const calling = (call: string): string =>
    sayAdapter(subject, SIGNATURE, (name) => [`return ${name}${call};`], lang);

  if (arity === 1) return calling(`.call(${a}, ${b})`);
  if (arity > 3) return calling(`(${numbersFor(pair, arity)})`);
  const takesBoxFirst = hasAny(lacked.a, SQUARE_KEYS) && hasAny(lacked.b, ROUND_KEYS);
  if (takesBoxFirst) return calling("(b, a)");
  if (arity === 3) return calling(`(${a}, ${b}, ${BLANK})`);
  return lacked.either.some(isForeign) ? calling(`(${a}, ${b})`) : "";
}
