// A text area, kept in step with its draft.

import { button, make, setText } from "../dom.ts";
import { words, type Lang } from "../words.ts";
import type { Draft } from "./draft.ts";
import type { TextArea } from "./text-area.ts";
import { typeOver } from "./type-over.ts";

const CODE = words("あなたのコード", "Your code");
const UNDO = words("元に戻す", "Undo");
const OPEN_OTHER = words("ほかの保存済みコード…", "Other saved code…");
const NOT_SAVED = words(
  "このページでは保存できません。閉じる前にコードを控えてください。",
  "This page cannot save your code, so copy it before you leave.",
);
const NEWER = words(
  "別の場所で保存された、新しいコードを読み込みました。",
  "This is the newer code that you saved elsewhere.",
);
const SET_ASIDE = words(
  "別の場所で保存された、新しいコードを読み込みました。ここで保存できなかったコードは「ほかの保存済みコード…」から開けます。",
  "This is the newer code that you saved elsewhere. What could not be saved here is under “Other saved code…”.",
);

const LONGEST_LABEL = 40;

export interface Offer {
  label: string;
  code: string;
}

/** The first line of their own, by which they will know some code. */
export function labelFor(code: string, starter: string, prefix = ""): string {
  const lines = code.split("\n").map((line) => line.trim());
  const own = lines.find((line) => !starter.includes(line)) ?? lines[0];
  return `${prefix}${own}`.slice(0, LONGEST_LABEL);
}

export abstract class DraftField {
  readonly area: HTMLTextAreaElement;
  readonly undo: HTMLButtonElement;
  readonly others = make("select", "others", { hidden: true });
  readonly note = make("small", "note", { role: "status" });
  protected abstract readonly draft: Draft | undefined;
  /** The code that the learner set out from. */
  protected abstract readonly starter: string;
  #undone = "";

  /** `changed` is told whenever the text changes, and whether it was the learner here who changed it. */
  constructor(
    readonly text: TextArea,
    readonly lang: Lang,
    readonly changed: (typed: boolean) => void,
  ) {
    this.area = text.area;
    this.area.ariaLabel = CODE[lang];
    this.others.ariaLabel = OPEN_OTHER[lang];
    this.text.onEdit = () => this.#save();
    // No event tells of another editor in this page, nor reaches a tab that was frozen.
    this.area.onfocus = () => this.catchUp();
    this.undo = button(UNDO[lang], () => this.replace(this.#undone));
  }

  /** Lists the learner's other saved code. */
  abstract offerOthers(): void;

  /** Takes in what has been saved elsewhere. Returns whether there was anything. */
  catchUp(): boolean {
    const wasUnsaved = this.draft?.isUnsaved;
    const newer = this.draft?.newer();
    if (newer === undefined || newer === this.area.value) return false;
    this.show(newer, (wasUnsaved ? SET_ASIDE : NEWER)[this.lang]);
    this.offerOthers();
    return true;
  }

  protected offer(offers: Offer[], choose: (code: string) => void): void {
    const labels = [OPEN_OTHER[this.lang], ...offers.map(({ label }) => label)];
    this.others.replaceChildren(...labels.map((label) => make("option", "", {}, label)));
    this.others.hidden = !offers.length;
    this.others.onchange = () => {
      const chosen = offers[this.others.selectedIndex - 1];
      this.others.selectedIndex = 0;
      if (chosen) choose(chosen.code);
    };
  }

  protected show(code: string, note: string): void {
    this.text.show(code, this.starter);
    this.undo.hidden = true;
    setText(this.note, this.draft?.isUnsaved ? NOT_SAVED[this.lang] : note);
    this.changed(false);
  }

  protected offerUndo(code: string): void {
    this.#undone = code;
    this.undo.hidden = false;
  }

  protected replace(code: string): void {
    this.catchUp();
    typeOver(this.area, code);
  }

  #save(): void {
    const code = this.area.value;
    // An edit to older code must not replace the newer, unless they ask for it.
    if (this.catchUp()) return this.offerUndo(code);
    this.undo.hidden = true;
    this.draft?.save(code);
    setText(this.note, this.draft?.isUnsaved ? NOT_SAVED[this.lang] : "");
    this.changed(true);
  }
}
