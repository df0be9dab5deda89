// The attributes that an element's figure has accepted, and telling it of those that differ.

import type { Edition } from "#core";
import type { Controller } from "../controller/controller.ts";
import { refuseReentry } from "../controller/reentry.ts";
import { logWarnings } from "../errors.ts";
import { fromAttributes } from "../input/options.ts";
import type { WidgetError } from "../types.ts";
import type { Markup } from "./markup.ts";

/** To apply one of these again would start the figure again. */
const SET_UP = ["demo", "seed", "scene", "shared"];

export interface Outcome {
  /** Whether what is simulated has changed. */
  edited: boolean;
  /** The first, if there were several. */
  refusal?: WidgetError;
}

export class Applied {
  #texts: Markup;

  /** `read` turns an attribute's text into plain data. */
  constructor(
    texts: Markup,
    readonly read: (name: string, text: string) => unknown,
  ) {
    this.#texts = { ...texts };
  }

  get scene(): string | undefined {
    return this.#texts.scene;
  }

  /** Has this attribute applied again, since the reader may have changed what it set. */
  forget(name: string): void {
    if (!SET_UP.includes(name)) delete this.#texts[name.toLowerCase()];
  }

  /** Has the figure opened afresh, because its demo has been defined again. */
  forgetDemo(): void {
    delete this.#texts.demo;
  }

  /** Applies all that it can, so that one bad attribute does not hold up the rest. That one is tried again next time. */
  follow(controller: Controller, markup: Markup): Outcome {
    refuseReentry(controller.ask, "setAttribute");
    const outcome: Outcome = { edited: false };
    const attempt = (edition: () => Edition, texts: Markup): void => {
      const before = this.#texts;
      try {
        const author = edition();
        // First, because the figure's followers may set an attribute.
        this.#texts = texts;
        const { edited, warnings } = controller.act({ author });
        outcome.edited ||= edited;
        logWarnings(warnings);
      } catch (error) {
        this.#texts = before;
        outcome.refusal ??= error as WidgetError;
      }
    };
    if (markup.demo !== this.#texts.demo)
      attempt(() => ({ rewrite: fromAttributes(markup, this.read) }), markup);
    for (const name of new Set([...Object.keys(this.#texts), ...Object.keys(markup)])) {
      const text = markup[name];
      if (name === "demo" || text === this.#texts[name]) continue;
      const value = (): unknown => (text === undefined ? null : this.read(name, text));
      attempt(() => ({ attribute: [name, value()] }), { ...this.#texts, [name]: text });
    }
    return outcome;
  }
}
