// Tests a learner's own `collide`. The examination is a generator that yields pairs and is told what came of
// them, so the same one runs here at once, or against a Worker.

import { collide } from "../collide.ts";
import { failure, show } from "../errors.ts";
import { checkedLanguage, oneOf } from "../input/options.ts";
import { reading } from "../input/plain.ts";
import type { Contact, Lang, Shape } from "../types.ts";
import { attempt, verdictOn, type Outcome } from "./judge.ts";
import { MESSAGES, type Mistake } from "./messages.ts";
import { diagnose, type Trial } from "./mistakes.ts";
import { circleProbes, circleQuestions, questionsOn, SHAPE_KINDS } from "./pairs.ts";
import type { Question, ShapeKind } from "./pairs.ts";
import { least, type Pair } from "./shapes.ts";
import { complexity, simpler } from "./shrink.ts";

export { attempt, judge, type Outcome } from "./judge.ts";
export { SHAPE_KINDS, type ShapeKind } from "./pairs.ts";
export type { Mistake, Pair };

export type CheckResult =
  | { ok: true; tried: number }
  | {
      ok: false;
      mistake: Mistake;
      message: string;
      a: Shape;
      b: Shape;
      /** What the function returned for a and b; `undefined` if it threw. */
      got: unknown;
      expected: Contact | null;
    };

type Asking<Result> = Generator<Pair[], Result, Outcome[]>;

/** Each is one round trip to a Worker. */
const MOST_SHRINKS = 100;

function* ask(questions: Question[]): Asking<Trial[]> {
  const outcomes = questions.length ? yield questions.map(({ pair }) => pair) : [];
  return questions.map((question, i) => {
    const outcome = outcomes[i]!;
    return { ...question, outcome, ...verdictOn(question.pair, outcome) };
  });
}

const passed = (trials: Trial[]) => trials.every((trial) => !trial.fault);

/** Yields batches of pairs. Each `next` must bring their outcomes, in order. */
export function* examine(shapes: ShapeKind, lang: Lang): Asking<CheckResult> {
  let trials = yield* ask(questionsOn(shapes));
  let tried = trials.length;

  // Polygon code is held to circles only in an order of arguments in which it shows that it takes them.
  if (shapes === "polygons" && passed(trials)) {
    const probes = yield* ask(circleProbes());
    const takes = ({ pair }: Question) =>
      [0, 2].some((winding) =>
        probes
          .filter((probe) => probe.pair[0].shape === pair[0].shape && probe.reversals === winding)
          .every(({ fault }) => !fault || fault === "reversed"),
      );
    trials = yield* ask(circleQuestions().filter(takes));
    tried += trials.length;
  }
  if (passed(trials)) return { ok: true, tried };

  const [mistake, shows] = diagnose(trials);
  const simplest = (trials: Trial[]) =>
    least(
      trials.filter((trial) => trial.fault && shows(trial)),
      ({ pair }) => complexity(pair),
    );
  let example = simplest(trials)!;
  for (let round = 0; round < MOST_SHRINKS; round++) {
    const next = simplest(
      yield* ask(simpler(example.pair).map((pair) => ({ pair, family: example.family }))),
    );
    if (!next) break;
    example = next;
  }

  const { pair, outcome } = example;
  const [a, b] = JSON.parse(JSON.stringify(pair)) as Pair;
  const [got, thrown] = "threw" in outcome ? [undefined, outcome.threw] : [outcome.answer, ""];
  const message = MESSAGES[mistake][lang] + (mistake === "threw" ? thrown : "");
  return { ok: false, mistake, message, a, b, got, expected: collide(a, b) };
}

export interface CheckOptions {
  /** The pairs that the function is meant for. `"aabbs"` are boxes at angle 0. */
  shapes: ShapeKind;
  /** The language of `message`: `"ja"` or one of its regions, or else English. */
  lang?: string;
}

/** Tests `fn` against the contract of `collide`, and explains its simplest failure. */
export function checkCollide(fn: (a: Shape, b: Shape) => unknown, options: CheckOptions): CheckResult {
  if (typeof fn !== "function") throw failure("bad-value", `fn is ${show(fn)}; use a function (a, b).`);
  const [shapes, lang] = reading("options", () => [options?.shapes, options?.lang]);
  const examination = examine(oneOf("shapes", shapes, SHAPE_KINDS), checkedLanguage(lang) ?? "en");
  let step = examination.next();
  while (!step.done) step = examination.next(step.value.map((pair) => attempt(fn, pair)));
  return step.value;
}
