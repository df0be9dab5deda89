// The controls of `check-your-code`: the editor, and what came of running it.

import { examine, judge, type Outcome, type Pair, type ShapeKind } from "../check/examine.ts";
import { starter } from "../check/starters.ts";
import { messageOf } from "../errors.ts";
import { button, make, setText, type Section } from "../panel/dom.ts";
import type { Stage } from "../stage/stage.ts";
import type { Contact, Shape, Snapshot } from "../types.ts";
import { fill, words } from "../words.ts";
import { loadDraft, saveDraft } from "./drafts.ts";
import { dragged, enlarge, type Enlargement } from "./enlargement.ts";
import { startRunner, type Runner } from "./runner.ts";

const CODE = words("あなたのコード", "Your code");
const RUN = words("実行して確かめる", "Run the check");
const RESTART = words("ひな形からやり直す", "Start again");
const RUNNING = words("実行中…", "Running…");
const PASSED = words(
  "✓ {0} 組すべて正解です。図形をドラッグして試せます。",
  "✓ Right on all {0} pairs. Drag the shapes to try more.",
);
const NOT_SAVED = words(
  "このページでは保存できません。閉じる前にコードを控えてください。",
  "This page cannot save your code, so copy it before you leave.",
);

/** The memo that src/demos/check_your_code.rs draws. */
function memoFor(pair: Pair, outcome: Outcome, zoom: number): number[] {
  const answer = "answer" in outcome ? outcome.answer : undefined;
  const { normal, depth } = Object(answer) as Partial<Contact>;
  const numbers = [normal?.[0], normal?.[1], depth] as number[];
  const drawable = numbers.every(Number.isFinite);
  return [
    answer === null ? 1 : drawable ? 2 : 3,
    ...(drawable ? numbers : [0, 0, 0]),
    zoom,
    Number(judge(...pair, outcome)),
  ];
}

export function codeEditor(stage: Stage): Section {
  const { lang } = stage;
  const text = make("textarea", "editor", {
    rows: 12,
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: CODE[lang],
  });
  const [verdict, warning] = [make("p", "verdict", { role: "status" }), make("small", "note")];
  const example = make("pre", "code example");
  let shapes: ShapeKind;
  let runner: Runner | undefined;
  /** The pair on the stage, while their code is there to be asked about it. */
  let shown: Enlargement | undefined;
  let asking = false;

  const bodies = (): Shape[] => (stage.figure.snapshot() as Snapshot).bodies;
  const save = (): void => setText(warning, saveDraft(shapes, text.value) ? "" : NOT_SAVED[lang]);

  function stop(message = ""): void {
    runner?.stop();
    runner = shown = undefined;
    asking = false;
    setText(verdict, message);
    setText(example, "");
  }

  /** Asks their code about the pair as it now stands, if that has not been done. */
  async function follow(): Promise<void> {
    while (runner && shown && !asking) {
      const [pair, { zoom }] = [dragged(shown, bodies()), shown];
      const written = `a = ${JSON.stringify(pair[0])}\nb = ${JSON.stringify(pair[1])}`
        .replace(/"(\w+)":/g, " $1: ")
        .replaceAll("{ ", "{");
      if (written === example.textContent) return;
      asking = true;
      // A stopped runner never answers, so what follows is always about the present one.
      const [outcome] = await runner.ask([pair]);
      asking = false;
      setText(example, written);
      if (outcome) stage.figure.annotate(memoFor(pair, outcome, zoom));
      stage.update();
    }
  }

  async function check(): Promise<void> {
    stop(RUNNING[lang]);
    const own = (runner = startRunner(text.value, lang));
    const examination = examine(shapes, lang);
    let step = examination.next();
    while (!step.done) step = examination.next(await own.ask(step.value));
    const result = step.value;
    setText(verdict, result.ok ? fill(PASSED[lang], result.tried) : `✗ ${result.message}`);
    if (result.ok) stage.figure.reset();
    const pair = (result.ok ? bodies() : [result.a, result.b]) as Pair;
    const enlargement = result.ok ? { pair, onStage: pair, zoom: 1 } : enlarge(pair);
    stage.jumpTo({ bodies: enlargement.onStage }, [0, 0, 0, 0, enlargement.zoom]);
    shown = enlargement;
    await follow();
  }

  const report = (work: Promise<void>): void =>
    void work.catch((error: unknown) => stop(`✗ ${messageOf(error)}`));
  const run = button(RUN[lang], () => report(check()));
  run.classList.add("primary");
  const restart = button(RESTART[lang], () => {
    // Their own code stays below the starter, as comments.
    const fresh = starter(shapes, lang);
    if (text.value !== fresh) text.value = `${fresh}\n${text.value.trimEnd().replace(/^/gm, "// ")}\n`;
    save();
  });
  text.oninput = save;
  text.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run.click();
  };

  return {
    element: make("div", "", {}, verdict, example, text, make("div", "actions", {}, run, restart, warning)),
    refresh({ params }) {
      if (params.shapes !== shapes) {
        shapes = params.shapes as ShapeKind;
        text.value = loadDraft(shapes) ?? starter(shapes, lang);
        stop();
      }
      // A reset empties the memo, and puts another pair on the stage.
      if (shown && !(stage.figure.save() as { memo: number[] }).memo.length) stop();
      report(follow());
    },
    close: stop,
  };
}
