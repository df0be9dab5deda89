// An exercise's text area, with its starter and the drafts of its other versions.

import { button, setText } from "../../dom.ts";
import { DraftField } from "../../editor/draft-field.ts";
import { TextArea } from "../../editor/text-area.ts";
import { words, type Lang } from "../../words.ts";
import { ExerciseDraft, type Place } from "./drafts.ts";
import type { OtherDraft } from "./other-drafts.ts";
import { startAgain } from "./starter.ts";

const RESTART = words("ひな形からやり直す", "Start again");
const CARRIED_OVER = words(
  "演習が更新されました。これは以前の版で保存したコードです。新しいひな形は「ひな形からやり直す」で開けます。",
  "The exercise has changed. This is the code that you saved for it earlier; “Start again” gives the new starter.",
);
const HAS_OTHERS = words(
  "別の演習や以前の版で保存したコードがあります。「ほかの保存済みコード…」から開けます。",
  "You have code saved for another exercise, or for an earlier version of this one. “Other saved code…” opens it.",
);

export class CodeField extends DraftField {
  readonly restart: HTMLButtonElement;
  protected draft: ExerciseDraft | undefined;
  /** The starter in the reader's language, and then in any other. */
  #starters: [string, ...string[]] = [""];

  constructor(
    lang: Lang,
    changed: (typed: boolean) => void,
    readonly otherDrafts: () => OtherDraft[],
  ) {
    super(new TextArea(), lang, changed);
    this.restart = button(RESTART[lang], () => this.#startFrom(this.starter));
  }

  protected get starter(): string {
    return this.#starters[0];
  }

  open(place: Place, starters: [string, ...string[]]): void {
    this.draft = new ExerciseDraft(place);
    this.#starters = starters;
    this.show(this.draft.opening ?? this.starter, "");
    this.offerOthers();
  }

  /** With no draft of its own, it opens its forerunner's, or tells of the others. */
  offerOthers(): void {
    // Until then, a draft may belong to an exercise further down the page.
    if (!this.draft || document.readyState === "loading") return;
    const drafts = this.otherDrafts();
    const hasOwn = this.draft.code !== undefined;
    const isFresh = !hasOwn && this.draft.opening === undefined;
    const forerunner = !hasOwn && drafts.find(({ isForerunner }) => isForerunner);
    if (forerunner) this.show(forerunner.code, CARRIED_OVER[this.lang]);
    const others = drafts.filter(({ code }) => code !== this.area.value);
    if (isFresh && !forerunner && others.length) setText(this.note, HAS_OTHERS[this.lang]);
    this.offer(others, (code) => this.#startFrom(code));
  }

  /** Adds a last line, as if it were typed. */
  append(line: string): void {
    this.catchUp();
    const { value } = this.area;
    this.text.type(`${value.endsWith("\n") ? "" : "\n"}${line}\n`, value.length, value.length);
  }

  #startFrom(code: string): void {
    this.catchUp();
    const before = this.area.value;
    const fresh = startAgain(before, code, [...this.#starters, code]);
    if (fresh === before) return;
    this.replace(fresh);
    this.offerUndo(before);
  }
}
