// The text area, kept in step with its draft.

import { button, make, setText } from "../../dom.ts";
import { typeOver } from "../../panel/type-over.ts";
import { words, type Lang } from "../../words.ts";
import { Draft, type Place } from "./drafts.ts";
import type { OtherDraft } from "./other-drafts.ts";
import { startAgain } from "./starter.ts";
import { TextArea } from "./text-area.ts";

const CODE = words("あなたのコード", "Your code");
const RESTART = words("ひな形からやり直す", "Start again");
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
const CARRIED_OVER = words(
  "演習が更新されました。これは以前の版で保存したコードです。新しいひな形は「ひな形からやり直す」で開けます。",
  "The exercise has changed. This is the code that you saved for it earlier; “Start again” gives the new starter.",
);
const HAS_OTHERS = words(
  "別の演習や以前の版で保存したコードがあります。「ほかの保存済みコード…」から開けます。",
  "You have code saved for another exercise, or for an earlier version of this one. “Other saved code…” opens it.",
);

export class CodeField {
  readonly text = new TextArea();
  readonly area = this.text.area;
  readonly restart: HTMLButtonElement;
  readonly undo: HTMLButtonElement;
  readonly others = make("select", "others", { hidden: true });
  readonly note = make("small", "note", { role: "status" });
  #draft: Draft | undefined;
  /** The starter in the reader's language, and then in any other. */
  #starters: [string, ...string[]] = [""];
  #undone = "";

  /** `changed` is told whenever the text changes, and whether it was the learner here who changed it. */
  constructor(
    readonly lang: Lang,
    readonly changed: (typed: boolean) => void,
    readonly otherDrafts: () => OtherDraft[],
  ) {
    this.area.ariaLabel = CODE[lang];
    this.others.ariaLabel = OPEN_OTHER[lang];
    this.text.onEdit = () => this.#save();
    // No event tells of another editor in this page, nor reaches a tab that was frozen.
    this.area.onfocus = () => this.catchUp();
    this.restart = button(RESTART[lang], () => this.#startFrom(this.#starters[0]));
    this.undo = button(UNDO[lang], () => this.#replace(this.#undone));
  }

  open(place: Place, starters: [string, ...string[]]): void {
    this.#draft = new Draft(place);
    this.#starters = starters;
    this.#show(this.#draft.opening ?? starters[0], "");
    this.offerOthers();
  }

  /** Lists drafts that were saved under other keys. With none of its own, it opens its forerunner's, or tells of them. */
  offerOthers(): void {
    // Until then, a draft may belong to an exercise further down the page.
    if (!this.#draft || document.readyState === "loading") return;
    const drafts = this.otherDrafts();
    const isFresh = !this.#draft.exists && this.#draft.opening === undefined;
    const forerunner = !this.#draft.exists && drafts.find(({ isForerunner }) => isForerunner);
    if (forerunner) this.#show(forerunner.code, CARRIED_OVER[this.lang]);
    const others = drafts.filter(({ code }) => code !== this.area.value);
    if (isFresh && !forerunner && others.length) setText(this.note, HAS_OTHERS[this.lang]);

    const labels = [OPEN_OTHER[this.lang], ...others.map(({ label }) => label)];
    this.others.replaceChildren(...labels.map((label) => make("option", "", {}, label)));
    this.others.hidden = !others.length;
    this.others.onchange = () => {
      const chosen = others[this.others.selectedIndex - 1];
      this.others.selectedIndex = 0;
      if (chosen) this.#startFrom(chosen.code);
    };
  }

  /** Takes in what has been saved elsewhere. Returns whether there was anything. */
  catchUp(): boolean {
    const wasUnsaved = this.#draft?.isUnsaved;
    const newer = this.#draft?.newer();
    if (newer === undefined || newer === this.area.value) return false;
    this.#show(newer, (wasUnsaved ? SET_ASIDE : NEWER)[this.lang]);
    this.offerOthers();
    return true;
  }

  /** Adds a last line, as if it were typed. */
  append(line: string): void {
    this.catchUp();
    const { value } = this.area;
    this.text.type(`${value.endsWith("\n") ? "" : "\n"}${line}\n`, value.length, value.length);
  }

  #show(code: string, note: string): void {
    this.text.show(code, this.#starters[0]);
    this.undo.hidden = true;
    setText(this.note, this.#draft?.isUnsaved ? NOT_SAVED[this.lang] : note);
    this.changed(false);
  }

  #save(): void {
    const code = this.area.value;
    // An edit to older code must not replace the newer, unless they ask for it.
    if (this.catchUp()) return this.#offerUndo(code);
    this.undo.hidden = true;
    this.#draft?.save(code);
    setText(this.note, this.#draft?.isUnsaved ? NOT_SAVED[this.lang] : "");
    this.changed(true);
  }

  #startFrom(code: string): void {
    this.catchUp();
    const before = this.area.value;
    const fresh = startAgain(before, code, [...this.#starters, code]);
    if (fresh === before) return;
    this.#replace(fresh);
    this.#offerUndo(before);
  }

  #offerUndo(code: string): void {
    this.#undone = code;
    this.undo.hidden = false;
  }

  #replace(code: string): void {
    this.catchUp();
    typeOver(this.area, code);
  }
}
