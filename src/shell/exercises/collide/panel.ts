// `check-your-code`: the learner's `collide` is examined, and then asked about the pair on the stage as it is dragged.

import { SHAPE_KEYS } from "#declared";
import { make, setText, type Section } from "../../dom.ts";
import type { Controller } from "../../controller/controller.ts";
import type { Snapshot } from "../../types.ts";
import { words } from "../../words.ts";
import { BLANK } from "../checking/arguments.ts";
import { written } from "../checking/examination.ts";
import { codeEditor } from "../editor/code-editor.ts";
import type { Editor, Examined, Exercise, ResultView } from "../editor/exercise.ts";
import { conductIn, type Runner } from "../editor/runner.ts";
import { inForm, type Answered, type Request } from "./attempt.ts";
import { dragged, enlarge, type Enlargement } from "./enlargement.ts";
import { examine, type CheckResult } from "./examine.ts";
import { verdictOn, type Terms } from "./judge.ts";
import type { ShapeKind } from "./pairs.ts";
import type { Pair } from "./shapes.ts";
import { starter } from "./starters.ts";
import server from "./worker.ts?worker";

const DRAG = words("図形をドラッグして試せます。", "Drag the shapes to try more.");

/** The pair on the stage, while their code is there to be asked about it. */
interface Shown {
  runner: Runner;
  terms: Terms;
  enlargement: Enlargement;
  /** Whether their code is being asked, and whether the pair has changed since it was. */
  isAsking?: boolean;
  isStale?: boolean;
}

function open(controller: Controller, editor: Editor): ResultView {
  const { lang } = controller;
  const example = make("pre", "code example");
  const note = make("small", "note");
  let shown: Shown | undefined;

  /** The shapes on the stage, without a body's other keys. */
  const bodies = () =>
    JSON.parse(JSON.stringify((controller.ask.snapshot() as Snapshot).bodies, SHAPE_KEYS)) as Pair;

  async function ask({ runner, terms, enlargement }: Shown): Promise<void> {
    const pair = dragged(enlargement, bodies());
    const [outcome] = await runner.ask<[Answered]>({ pairs: [pair], form: terms.form } satisfies Request);
    const [a, b] = pair.map((shape) => written(inForm(shape, terms.form)));
    const answer = "threw" in outcome ? `// ${outcome.threw}` : `→ ${written(outcome.answer)}`;
    setText(example, `a = ${a}\nb = ${b}\n${runner.name}(a, b) ${answer}`);
    const { hit, miss, fault } = verdictOn(pair, outcome, terms);
    const theirs = (hit || terms.yesOrNo) && "reading" in outcome ? outcome.reading : undefined;
    editor.tell({ answer: theirs ?? (miss ? null : "invalid"), right: !fault, bToA: !!terms.bToA });
  }

  /** Asks their code about the pair as it now stands, once it has answered about the last. */
  async function follow(own: Shown): Promise<void> {
    own.isStale = true;
    if (own.isAsking) return;
    own.isAsking = true;
    while (own.isStale && own === shown) {
      own.isStale = false;
      await ask(own);
    }
    own.isAsking = false;
  }

  function show(runner: Runner, result: CheckResult, terms: Terms): void {
    if (result.ok) {
      setText(note, DRAG[lang]);
      controller.act("reset");
    }
    const pair: Pair = result.ok ? bodies() : [result.a, result.b];
    const enlargement = result.ok ? { pair, onStage: pair, zoom: 1 } : enlarge(pair);
    editor.tell({ scene: { bodies: enlargement.onStage }, zoom: enlargement.zoom });
    editor.watch(follow((shown = { runner, terms, enlargement })));
  }

  return {
    element: make("div", "", {}, note, example),
    async examine(runner, lenient): Promise<Examined> {
      const shapes = controller.status.params.shapes as ShapeKind;
      const { result, terms, assumed } = await conductIn(runner, examine(runner, { shapes, lenient, lang }));
      return { result, offer: assumed, show: () => Promise.resolve(show(runner, result, terms)) };
    },
    clear() {
      shown = undefined;
      for (const element of [example, note]) setText(element, "");
      editor.tell({});
    },
    refresh(changes) {
      // A reset puts another pair on the stage.
      if (shown && changes?.restarted) editor.stop();
      if (shown && changes?.edited) editor.watch(follow(shown));
    },
  };
}

const exercise: Exercise = {
  entry: {
    name: "collide",
    parameters: "a, b",
    arities: [2],
    methodAdapter: [`return new YourClass(${BLANK}).yourMethod(new YourClass(${BLANK}));`],
  },
  server,
  param: "shapes",
  starter: (shapes, lang) => starter(shapes as ShapeKind, lang),
  draftName: (shapes) => shapes,
  open,
};

export function panel(controller: Controller, host: HTMLElement): Section {
  return codeEditor(controller, host, exercise);
}
