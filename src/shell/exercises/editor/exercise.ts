// What an exercise gives the editor, and what it gets from it.

import type { Changes } from "#core";
import type { Controller } from "../../controller/controller.ts";
import type { Lang } from "../../words.ts";
import type { Entry } from "./choice.ts";
import type { Runner } from "./runner.ts";

/** What both checkers' results have in common. */
export type Result =
  | { ok: true; tried: number; mistake?: undefined; message?: string }
  | { ok: false; mistake: string; message: string };

export interface Exercise {
  entry: Entry;
  /** The script that serves their function in the Worker. */
  server: string;
  /** The parameter that chooses what to write. Each of its values has a starter and a draft. */
  param: string;
  starter(value: string, lang: Lang): string;
  /** The name that a value's draft is stored under. */
  draftName(value: string): string;
  open(controller: Controller, editor: Editor): ResultView;
}

/** What an exercise may ask of its editor. */
export interface Editor {
  /** Sends a message to the demo's `receive` in Rust. */
  tell(message: object): void;
  /** Ends the run, and takes its verdict away. */
  stop(): void;
  /** Ends the run with the reason, if the work fails. */
  watch(work: Promise<void>): void;
}

export interface Examined {
  result: Result;
  /** What `lenient` assumed, if that is worth offering to a learner who has it off. */
  offer: string;
  /** Puts it in the picture. */
  show: () => Promise<void>;
}

/** How an exercise shows what came of a run, in the picture and below the verdict. */
export interface ResultView {
  element: HTMLElement;
  examine(runner: Runner, lenient: boolean): Promise<Examined>;
  /** Takes away all that the last run showed. */
  clear(): void;
  /** The figure has changed. */
  refresh(changes?: Changes): void;
}
