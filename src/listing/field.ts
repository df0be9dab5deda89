// A listing's text area, and its draft.

import { DraftField, labelFor } from "../shell/editor/draft-field.ts";
import { Draft } from "../shell/editor/draft.ts";
import { TextArea } from "../shell/editor/text-area.ts";
import type { Lang } from "../shell/words.ts";

const FEWEST_ROWS = 3;

/** A stored format: later releases must read it. It leaves out the author's code, so that a draft outlives a change to that. */
export function draftKey(id: string): string {
  return `listing:${location.pathname.replace(/\/index\.html$/, "/")}#${id}`;
}

export class ListingField extends DraftField {
  protected readonly draft: Draft;

  /** `starter` is the author's code. */
  constructor(
    readonly key: string,
    readonly starter: string,
    lang: Lang,
    changed: () => void,
  ) {
    super(new TextArea(FEWEST_ROWS), lang, changed);
    this.draft = new Draft(key);
  }

  open(): void {
    this.show(this.draft.code ?? this.starter, "");
    this.offerOthers();
  }

  offerOthers(): void {
    const earlier = this.draft.earlier.filter((code) => code !== this.area.value);
    const offers = earlier.map((code) => ({ code, label: labelFor(code, this.starter) }));
    this.offer(offers, (code) => {
      this.#setAside();
      this.replace(code);
      this.offerOthers();
    });
  }

  /** Shows the author's code again. The reader's stays on offer. */
  restore(): void {
    this.#setAside();
    this.show(this.starter, "");
    this.offerOthers();
  }

  #setAside(): void {
    this.catchUp();
    const { value } = this.area;
    this.draft.close(value === this.starter ? undefined : value);
  }
}
