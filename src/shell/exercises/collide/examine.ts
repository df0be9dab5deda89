// Tests a learner's own `collide`.

import { collide } from "../../collide.ts";
import { reading } from "../../input/plain.ts";
import type { Contact, Lang, Shape } from "../../types.ts";
import { lackedIn, sayLacked, type Lacked } from "../checking/arguments.ts";
import { conduct, paragraph, subjectOf, type Examination, type Subject } from "../checking/examination.ts";
import { checkedLanguage, exerciseParams } from "../checking/options.ts";
import { adapterFor, sayArity, sayLackedOf, withoutOptionalKeys } from "./adapter.ts";
import { attempt, type Answered, type Form, type Request } from "./attempt.ts";
import { conventionsOf, habitsOf, misread, OTHER_FORMS, takesLists, type Convention } from "./conventions.ts";
import { judged, type Terms, type Trial } from "./judge.ts";
import { hint, sayConventions, type Mistake } from "./messages.ts";
import { diagnose, handlesCentresInside, patternIn } from "./mistakes.ts";
import { circleProbes, circleQuestions, magnified, questionsOn } from "./pairs.ts";
import type { Question, ShapeKind } from "./pairs.ts";
import { holdsCentre, least, type Pair } from "./shapes.ts";
import { complexity, simpler } from "./shrink.ts";

export type CheckResult = (
  | {
      ok: true;
      tried: number;
      /** What was assumed, if there are any `conventions`. */
      message?: string;
    }
  | {
      ok: false;
      mistake: Mistake;
      message: string;
      /** As `collide` takes them, whatever the `conventions`. */
      a: Shape;
      b: Shape;
      /** What the function returned for a and b; `undefined` if it threw. */
      got: unknown;
      expected: Contact | null;
    }
) & {
  /** With `lenient`, the conventions that the function was found to keep. */
  conventions?: Convention[];
};

export interface CheckOptions {
  /** The pairs that the function is meant for. `"aabbs"` are boxes at angle 0, and `"circle-box"` is a circle and such a box. */
  shapes: ShapeKind;
  /** Accepts a convention that the function keeps throughout, such as a normal from b to a. */
  lenient?: boolean;
  /** The language of `message`: `"ja"` or one of its regions, or else English. */
  lang?: string;
}

type Asking<Result> = Examination<Request, Answered[], Result>;

/** Each is one round trip to a Worker. */
const MOST_SHRINKS = 100;
/** Enough pairs to take the code down its usual paths, to see which keys it reads. */
const WATCHED = 60;
/** What a list of vertices answers to besides. */
const BODY_KEYS = ["vertices", "points", "x", "y"];
/** These may come of looking for the place or the angle under another key. */
const MISREADINGS = ["unplaced", "unturned"];

function* ask(questions: Question[], terms: Terms, watch = false): Asking<Trial[]> {
  const pairs = questions.map(({ pair }) => pair);
  const outcomes = pairs.length ? yield { pairs, form: terms.form, watch } : [];
  const calls = questions.map((question, i) => ({ ...question, outcome: outcomes[i]! }));
  return judged(calls, terms);
}

const passed = (trials: Trial[]) => trials.every((trial) => !trial.fault);

function tellsHitsFromMisses(trials: Trial[]): boolean {
  const alike = trials.filter(({ family }) => family);
  const isTrueHit = ({ miss, fault, pair }: Trial) => !miss && !misread([{ fault }]) && collide(...pair);
  return alike.some(isTrueHit) && alike.some(({ miss, fault }) => miss && !fault);
}

/** The form in which the function understands its arguments. */
function* findForm(shapes: ShapeKind, questions: Question[]): Asking<Form> {
  // Code that reads its arguments well may still fail with a circle's centre inside the other shape.
  const probes = questions
    .filter(({ family, far, pair }) => family && !far && !holdsCentre(pair))
    .slice(0, 300);
  const documented = misread(yield* ask(probes, { form: "centre", yesOrNo: true }));
  // Broken code can do a little better in another form by chance.
  let [best, toBeat]: [Form, number] = ["centre", documented / 2];
  for (const form of OTHER_FORMS[shapes]) {
    if (!toBeat) break;
    const count = misread(yield* ask(probes, { form, yesOrNo: true }));
    if (count < toBeat) [best, toBeat] = [form, count];
  }
  return best;
}

/**
 * Whether pairs go wrong far from the origin only because 32-bit floats cannot hold small shapes there. If so,
 * the same pairs come right when they are magnified, which a constant that is too small cannot do.
 */
function* losesDigits(trials: Trial[], terms: Terms): Asking<boolean> {
  const single = { ...terms, singlePrecision: true };
  const suspects = trials.filter(({ far, fault }) => far && fault);
  if (!suspects.length) return false;
  const wrongNearby = judged(
    trials.filter(({ far, fault }) => !far && fault),
    single,
  ).filter(({ fault }) => fault);
  const families = new Set(wrongNearby.map(({ family }) => family));
  const lost = judged(suspects, single).filter(({ fault, family }) => fault && !families.has(family));
  return lost.length > 0 && passed(yield* ask(lost.map(magnified), single));
}

/** Polygon code is held to circles only in an order of arguments in which it shows that it takes them. */
function* tryCircles(terms: Terms): Asking<Trial[]> {
  const probes = yield* ask(circleProbes(), terms);
  const takes = ({ pair }: Question) =>
    [0, 2].some((winding) =>
      probes
        .filter((probe) => probe.pair[0].shape === pair[0].shape && probe.reversals === winding)
        .every(({ fault }) => !fault || fault === "reversed"),
    );
  return yield* ask(circleQuestions().filter(takes), terms);
}

/** The simplest pair that still `shows` the mistake. */
function* shrink(trials: Trial[], shows: (trial: Trial) => unknown, terms: Terms): Asking<Trial> {
  const simplest = (trials: Trial[]) =>
    least(
      trials.filter((trial) => trial.fault && shows(trial)),
      ({ pair }) => complexity(pair),
    );
  let example = simplest(trials)!;
  for (let round = 0; round < MOST_SHRINKS; round++) {
    const neighbours = simpler(example.pair).map((pair) => ({ pair, family: example.family }));
    const next = simplest(yield* ask(neighbours, terms));
    if (!next) break;
    example = next;
  }
  return example;
}

/** The keys that the code reads in vain on these pairs, and a sentence about them. */
function* watch(
  questions: Question[],
  terms: Terms,
  lang: Lang,
  hasRead = false,
): Asking<{ lacked: Lacked; lacks: string }> {
  const trials = yield* ask(questions.slice(0, WATCHED), terms, true);
  const lacked = lackedIn(trials.map(({ outcome }) => withoutOptionalKeys(outcome, hasRead)));
  const lacks = takesLists(terms)
    ? sayLacked(lacked.either, ["length", ...(terms.form === "vertices" ? BODY_KEYS : [])], lang)
    : sayLackedOf(questions[0]!.pair, lacked, lang);
  return { lacked, lacks };
}

export function* examine(
  subject: Subject,
  { shapes, lenient, lang }: { shapes: ShapeKind; lenient: boolean; lang: Lang },
): Asking<{ result: CheckResult; terms: Terms; assumed: string }> {
  const questions = questionsOn(shapes);
  let terms: Terms = { form: lenient ? yield* findForm(shapes, questions) : "centre", yesOrNo: lenient };
  let trials = yield* ask(questions, terms);
  if (lenient) trials = judged(trials, (terms = { ...terms, ...habitsOf(trials) }));
  if (yield* losesDigits(trials, terms)) {
    const nearby = trials.filter(({ far }) => !far);
    trials = judged(nearby, (terms = { ...terms, singlePrecision: true }));
  }
  let tried = trials.length;
  // Code that cannot read its arguments gives one kind of answer to everything.
  const isBlind = !trials.some(({ miss }) => miss) || trials.every(({ miss, fault }) => miss || fault);
  if (shapes === "polygons" && passed(trials) && !takesLists(terms)) {
    trials = yield* tryCircles(terms);
    tried += trials.length;
  }

  const assumed = sayConventions(terms, shapes, lang);
  const listed = lenient ? { conventions: conventionsOf(terms) } : {};
  if (passed(trials)) {
    const message = assumed && paragraph(lang, assumed, (yield* watch(questions, terms, lang)).lacks);
    return { terms, assumed, result: { ok: true, tried, ...(message && { message }), ...listed } };
  }

  const [mistake, shows] = diagnose(trials);
  const example = yield* shrink(trials, shows, terms);
  const pattern = mistake === "unknown" ? patternIn(trials) : undefined;
  const found = { example, pattern, handlesCentresInside: handlesCentresInside(trials) };
  const advice = hint(mistake, { ...found, shapes, terms, subject, lang });
  const alike = trials.filter(({ pair }) => pair.every(({ shape }, i) => shape === example.pair[i]!.shape));
  const hasRead = tellsHitsFromMisses(trials) && !(pattern && MISREADINGS.includes(pattern));
  const { lacked, lacks } = yield* watch([example, ...alike], terms, lang, hasRead);

  let message = paragraph(lang, advice, lacks, assumed);
  if (["unknown", "malformed", "threw"].includes(mistake)) {
    // An optional third parameter is no fault in code that evidently reads the first two.
    const arity = isBlind && sayArity(subject, lang);
    const cause = paragraph(lang, arity, lacks);
    const isExplained = isBlind && cause && mistake === "unknown";
    const isAdaptable = arity || (lacks && !takesLists(terms));
    const adapter = isAdaptable && adapterFor(subject, example.pair, lacked, lang);
    message =
      mistake === "threw"
        ? paragraph(lang, assumed, cause, advice, adapter)
        : paragraph(lang, cause, !isExplained && advice, assumed, adapter);
  }
  const [a, b] = JSON.parse(JSON.stringify(example.pair)) as Pair;
  const got = "threw" in example.outcome ? undefined : example.outcome.answer;
  const expected = collide(a, b);
  return { terms, assumed, result: { ok: false, mistake, message, a, b, got, expected, ...listed } };
}

/** Tests `fn` against the contract of `collide`, and explains its simplest failure. */
export function checkCollide(fn: (a: Shape, b: Shape) => unknown, options: CheckOptions): CheckResult {
  const subject = subjectOf(fn, "(a, b)");
  const { shapes, lenient, lang } = reading("options", () => ({
    shapes: options?.shapes,
    lenient: options?.lenient,
    lang: options?.lang,
  }));
  const params = exerciseParams("check-your-code", { shapes, lenient }, "shapes");
  const examination = examine(subject, {
    shapes: params.shapes as ShapeKind,
    lenient: params.lenient === true,
    lang: checkedLanguage(lang),
  });
  return conduct(examination, (request) => attempt(fn, request)).result;
}
