// What is known of one listing. `runs.ts` changes it, and `view.ts` shows it.

import type { Source } from "./program.ts";

export interface Mistake {
  thrown: unknown;
  /** In this listing. */
  line?: number;
  /** Whether it kept the reader's code from running. */
  isRefusal?: boolean;
  /** Whether its line is in another listing. */
  isElsewhere?: boolean;
}

export class Listing implements Source {
  /** As it was when a run last named it. */
  authorsCode = "";
  /** While that runs in place of the author's. */
  readersCode: string | undefined;
  mistake: Mistake | undefined;

  /** `changed` is to be called after any of those has. */
  constructor(
    readonly element: HTMLElement,
    readonly changed: () => void,
  ) {}

  get code(): string {
    return this.readersCode ?? this.authorsCode;
  }

  get hidden(): boolean {
    return this.element.hasAttribute("hidden");
  }

  get isEdited(): boolean {
    return this.readersCode !== undefined;
  }
}
