// The controls of an exercise: the editor, and what came of running it.

import type { Status } from "#core";
import type { Controller } from "../../controller/controller.ts";
import { button, make, type Section } from "../../dom.ts";
import { messageOf } from "../../errors.ts";
import { fill, words } from "../../words.ts";
import { paragraph } from "../checking/examination.ts";
import { assignment } from "./assignment.ts";
import type { Choice } from "./choice.ts";
import { CodeField } from "./code-field.ts";
import { keyOf } from "./drafts.ts";
import type { Examined, Exercise, Result } from "./exercise.ts";
import { blameFullWidth, CharacterError } from "../../editor/full-width.ts";
import { setProse } from "../../editor/prose.ts";
import { startRunner } from "./runner.ts";
import { authorsHelpers, starterError } from "./starter.ts";

const RUN = words("実行して確かめる", "Run the check");
const RUNNING = words("実行中…", "Running…");
const PASSED = words("{0} 組すべて正解です。", "Right on all {0} pairs.");
const RAN = words("確かめた関数は `{0}` です。", "The function checked was `{0}`.");
const WHICH = words(
  "どの関数を確かめますか。下から選ぶか、その関数の名前を `{0}` にしてください。",
  "Which function is to be checked? Choose it below, or name it `{0}`.",
);
const OTHER_CONVENTIONS = words(
  "別の流儀で書かれたコードのようです。",
  "Your code seems to follow other conventions.",
);
const ACCEPT = words("この流儀で確かめる", "Check it by those conventions");

/** Whether a failure may only mean that the wrong function was picked. */
function isInDoubt({ candidates, isGuess }: Choice, result: Result): boolean {
  return !result.ok && candidates.length > 1 && (isGuess || result.mistake === "threw");
}

export function codeEditor(controller: Controller, host: HTMLElement, exercise: Exercise): Section {
  const { lang, declaration } = controller;
  const { entry } = exercise;
  const verdict = make("p", "verdict", { role: "status" });
  /** What the learner may answer to the verdict. */
  const replies = make("div", "actions");
  const outcome = make("div", "outcome", {}, verdict, replies);
  const task = assignment(controller, host, exercise);
  /** Ends the present run. A verdict stands only while there is one. */
  let running: AbortController | undefined;
  /** The parameters that the present run is under. */
  let settings: Status["params"] = {};
  /** The key of the draft that is open. */
  let opened = "";
  let fault: HTMLElement | undefined;

  function tell(message: object): void {
    // A link brings another figure before this editor is closed.
    if (controller.declaration === declaration) controller.act({ tell: message });
  }

  function say(message: string, ...choices: HTMLElement[]): void {
    setProse(verdict, message);
    replies.replaceChildren(...choices);
  }

  /** On a phone, what follows the Run button is below the screen. */
  function reveal(): void {
    outcome.scrollIntoView({ block: "nearest" });
  }

  function stop(): void {
    const last = running;
    running = undefined;
    say("");
    last?.abort();
    if (last) resultView.clear();
  }

  function watch(work: Promise<void>): void {
    const own = running;
    work.catch((error: unknown) => {
      if (own !== running) return;
      stop();
      say(`✗ ${messageOf(error)}`);
      if (error instanceof CharacterError) field.text.select(error.index, error.index + 1);
      reveal();
    });
  }

  function askWhich({ candidates }: Choice): void {
    const pick = (name: string) => () => {
      field.append(`const ${entry.name} = ${name};`);
      run();
    };
    stop();
    say(fill(WHICH[lang], entry.name), ...candidates.map((name) => button(name, pick(name))));
    reveal();
  }

  /** In a Worker of its own, so that a failure here does not end the run. */
  async function examineLeniently(code: string, signal: AbortSignal): Promise<Examined | undefined> {
    const own = new AbortController();
    signal.addEventListener("abort", () => own.abort());
    const examined = await startRunner({ code, helpers: authorsHelpers(host) }, exercise, lang, own.signal)
      .then((runner) => resultView.examine(runner, true))
      .catch(() => undefined);
    own.abort();
    return examined;
  }

  /** An offer to turn `lenient` on, if that would change the verdict. */
  function offerOf(lenient: Examined | undefined, strict: Result): HTMLElement[] {
    if (!lenient?.offer || lenient.result.mistake === strict.mistake) return [];
    const note = make("small", "note");
    setProse(note, paragraph(lang, OTHER_CONVENTIONS[lang], lenient.offer));
    const accept = button(ACCEPT[lang], () => {
      controller.act({ adjust: ["lenient", true] }, { by: "reader" });
      if (!controller.destroyed) run();
    });
    return [note, accept];
  }

  async function check(code: string, signal: AbortSignal): Promise<void> {
    const lenient = controller.status.params.lenient === true;
    const runner = await startRunner({ code, helpers: authorsHelpers(host) }, exercise, lang, signal);
    const { result, show } = await resultView.examine(runner, lenient);
    const misspelt = !result.ok && blameFullWidth(code, result.message, lang);
    if (misspelt) throw misspelt;
    if (isInDoubt(runner.choice, result)) return askWhich(runner.choice);

    const other = result.ok || lenient ? undefined : await examineLeniently(code, signal);
    await show();
    if (signal.aborted) return;
    const passed = result.ok && fill(PASSED[lang], result.tried);
    const named = ![entry.name, ""].includes(runner.name) && fill(RAN[lang], runner.name);
    say(
      `${result.ok ? "✓" : "✗"} ${paragraph(lang, passed, result.message, named)}`,
      ...offerOf(other, result),
    );
    reveal();
    host.dispatchEvent(new CustomEvent("check", { bubbles: true, detail: result }));
  }

  function run(): void {
    stop();
    say(RUNNING[lang]);
    running = new AbortController();
    settings = controller.status.params;
    watch(check(field.area.value, running.signal));
  }

  function codeChanged(typed: boolean): void {
    stop();
    if (typed) task.remember();
  }

  function openDraft(): void {
    const { place, starters, spoilt } = task.now();
    if (opened === (opened = keyOf(place))) return;
    field.open(place, starters);
    fault?.remove();
    fault = spoilt ? starterError(host, spoilt, lang) : undefined;
    if (fault) element.prepend(fault);
  }

  const resultView = exercise.open(controller, { tell, stop, watch });
  const field = new CodeField(lang, codeChanged, () => task.otherDrafts());
  field.area.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  };
  const runButton = button(RUN[lang], run);
  runButton.classList.add("primary");

  // The parser reaches a starter only after its element has started.
  const markup = new MutationObserver(openDraft);
  markup.observe(host, { attributeFilter: ["id"], childList: true, characterData: true, subtree: true });
  const catchUp = (): void => void field.catchUp();
  const offerOtherDrafts = (): void => field.offerOthers();
  addEventListener("storage", catchUp);
  addEventListener("DOMContentLoaded", offerOtherDrafts);

  const actions = make("div", "actions", {}, runButton, field.restart, field.undo, field.others, field.note);
  // The verdict is below the editor, so that the text does not jump when typing takes it away.
  const element = make("div", "", {}, field.text.element, actions, outcome, resultView.element);
  return {
    element,
    refresh({ params }, changes) {
      openDraft();
      if (running && Object.keys(params).some((name) => params[name] !== settings[name])) stop();
      resultView.refresh(changes);
    },
    close() {
      markup.disconnect();
      removeEventListener("storage", catchUp);
      removeEventListener("DOMContentLoaded", offerOtherDrafts);
      field.text.close();
      stop();
    },
  };
}
