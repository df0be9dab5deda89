// `your-resolve`: the learner's `resolve` is examined, and then runs the pile that the picture plays.

import { make, setText, type Section } from "../../dom.ts";
import { prefersStillness } from "../../controller/page.ts";
import type { Controller } from "../../controller/controller.ts";
import type { Snapshot } from "../../types.ts";
import { fill, words, type Lang } from "../../words.ts";
import { BLANK } from "../checking/arguments.ts";
import { paragraph, sayThrown, written } from "../checking/examination.ts";
import { codeEditor } from "../editor/code-editor.ts";
import type { Editor, Examined, Exercise, ResultView } from "../editor/exercise.ts";
import { setProse } from "../../editor/prose.ts";
import { conductIn, type Runner } from "../editor/runner.ts";
import { throughCopies } from "./adapter.ts";
import type { Ball, Balls, Meeting, Request, Resolved, Task } from "./attempt.ts";
import { examine, type ResolveResult } from "./examine.ts";
import { measure, onTerms, type Terms } from "./judge.ts";
import { forTask, record, runaway, type Break, type Rules } from "./pile.ts";
import { PERCENT } from "./response.ts";
import { starter } from "./starters.ts";
import server from "./worker.ts?worker";

/** The pair that is drawn for code that passes. */
const SAMPLE: Meeting = {
  a: { x: 0, y: 0, vx: 60, vy: 0, r: 20, mass: 1 },
  b: { x: 30, y: 0, vx: -60, vy: 0, r: 20, mass: 2 },
  e: 0.5,
};

const STOPPED = words(
  "山は {0} フレーム目（{1} 秒）に、ボール {2} と {3} の組（図の a と b）で止まりました。",
  "The pile stopped at frame {0} ({1} s), on balls {2} and {3}, marked a and b.",
);
const NOT_A_NUMBER = words("`{0}` が NaN になりました。", "`{0}` became NaN.");
const RUNS_AWAY = words(
  "`{0}` が {1} になり、ボールが無限遠へ飛んでいきます。",
  "`{0}` reached {1}, which throws the ball towards infinity.",
);
const MARKED = words(
  "右の山の × は、あなたのコードが応答を間違えた接触です。",
  "In your pile, each × marks a contact to which your code gave a wrong response.",
);
const OTHER_SHARE = words(
  "図の組では、あなたのコードは重なりの {0}%、見本は {1}% を取り除きます。残りは次の反復やフレームで解消されるので、10〜100% ならどれも正解です。",
  "For the pair in the picture, your code removes {0}% of the overlap and the reference {1}%. Anything from 10% to 100% is right, since later iterations and frames remove the rest.",
);
const OTHER_TERMS = words(
  "左の山は、実際の質量と e = 0.5 で動いています。",
  "The pile on the left uses the real masses, and an e of 0.5.",
);
const DIVERGES = words(
  "わずかな違いも衝突のたびに広がるので、正しいコードどうしでも山の形は変わります。",
  "The least difference grows with each collision, so two right piles need not look alike.",
);

/** Why code that has passed may not do just what the reference does. */
function sayDifferences(
  { task, equalMasses, restitution }: Terms,
  meeting: Meeting,
  got: Balls,
  lang: Lang,
): string {
  const { total, most } = measure("correction", meeting, got);
  const percent = Math.round((100 * total) / most);
  const isOtherShare = task !== "bounce" && percent !== 100 * PERCENT;
  return paragraph(
    lang,
    isOtherShare && fill(OTHER_SHARE[lang], percent, 100 * PERCENT),
    (equalMasses || restitution !== undefined) && OTHER_TERMS[lang],
    DIVERGES[lang],
  );
}

function sayBreak(frame: number, { pair, outcome }: Break, runner: Runner, lang: Lang): string {
  const when = fill(STOPPED[lang], frame, (frame / 60).toFixed(2), pair[0] + 1, pair[1] + 1);
  if ("threw" in outcome) return paragraph(lang, when, sayThrown(outcome, runner, lang));
  const [name, value] = runaway(outcome)!;
  const what = Number.isNaN(value) ? NOT_A_NUMBER : RUNS_AWAY;
  return paragraph(lang, when, fill(what[lang], name, value.toPrecision(3)));
}

/** A call that they can paste below their code, and what it leaves. */
function writeCall(name: string, { a, b, e }: Meeting, got: Balls | undefined): string {
  const moving = ({ x, y, vx, vy }: Ball): string =>
    written(Object.fromEntries(Object.entries({ x, y, vx, vy }).map(([key, n]) => [key, +n.toFixed(2)])));
  const call = `a = ${written(a)}\nb = ${written(b)}\n${name || "resolve"}(a, b, ${e})`;
  return got ? `${call}\n// a: ${moving(got.a)}\n// b: ${moving(got.b)}` : call;
}

/** What a run shows, whatever the pile starts from. */
interface Shown {
  runner: Runner;
  rules: Rules;
  example: Meeting & { got: Balls | undefined; right: boolean };
  recording?: boolean;
}

function open(controller: Controller, editor: Editor): ResultView {
  const { lang } = controller;
  const broke = make("p", "", { className: "broken", role: "status" });
  const note = make("small", "note");
  const call = make("pre", "code example");
  let shown: Shown | undefined;

  function start(): Omit<Ball, "mass">[] {
    const { bodies } = controller.ask.snapshot() as Snapshot;
    return bodies.slice(0, bodies.length / 2) as Omit<Ball, "mass">[];
  }

  async function drop(own: Shown): Promise<void> {
    own.recording = true;
    // An empty message puts both piles at the start.
    editor.tell({});
    const from = start();
    const { frames, broken } = await record(own.runner, from, own.rules);
    editor.tell({});
    // A ball may have been dragged meanwhile.
    if (start().some(({ x, y }, i) => x !== from[i]?.x || y !== from[i].y)) return drop(own);
    setProse(broke, broken ? sayBreak(frames.length - 1, broken, own.runner, lang) : "");
    const wrong = frames.map((frame) => frame.wrong);
    if (own.rules.judges) setText(note, wrong.some((pairs) => pairs.length) ? MARKED[lang] : "");
    const numbers = frames.map(({ balls }) => balls.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]));
    editor.tell({ frames: numbers, wrong, broken: broken?.pair, example: own.example });
    own.recording = false;
  }

  async function show(runner: Runner, result: ResolveResult, terms: Terms): Promise<void> {
    const meeting = result.ok ? onTerms(SAMPLE, terms) : { a: result.a, b: result.b, e: result.e };
    const [outcome] = await runner.ask<[Resolved]>({ meetings: [meeting] } satisfies Request);
    const got = "threw" in outcome ? undefined : outcome;
    if (!result.ok) setText(call, writeCall(runner.name, meeting, got));
    else if (got) setText(note, sayDifferences(terms, meeting, got, lang));
    shown = {
      runner,
      rules: { terms, judges: !result.ok },
      example: { ...meeting, got: got && forTask(terms.task, got, meeting), right: result.ok },
    };
    await drop(shown);
    controller.act({ time: prefersStillness() ? "toLesson" : "play" });
  }

  return {
    element: make("div", "", {}, broke, note, call),
    async examine(runner, lenient): Promise<Examined> {
      const task = controller.status.params.task as Task;
      const { result, terms, assumed } = await conductIn(runner, examine(runner, { task, lenient, lang }));
      // Code that is wrong either way is more likely unfinished than written to other conventions.
      return { result, offer: result.ok ? assumed : "", show: () => show(runner, result, terms) };
    },
    clear() {
      shown = undefined;
      for (const element of [broke, note, call]) setText(element, "");
      editor.tell({});
    },
    refresh() {
      // A reset, or a ball that was moved, leaves their pile waiting.
      if (shown && !shown.recording && controller.status.values["deepest-yours"] === null)
        editor.watch(drop(shown));
    },
  };
}

const exercise: Exercise = {
  entry: {
    name: "resolve",
    parameters: "a, b, e",
    arities: [2, 3],
    methodAdapter: throughCopies(`new YourClass(${BLANK})`, "p.yourMethod(q)"),
  },
  server,
  param: "task",
  starter: (task, lang) => starter(task as Task, lang),
  draftName: (task) => `resolve-${task}`,
  open,
};

export function panel(controller: Controller, host: HTMLElement): Section {
  return codeEditor(controller, host, exercise);
}
