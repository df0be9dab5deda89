// Moving a body without dragging: a tap picks it, and the next tap says where it goes (WCAG 2.5.7).

import type { Action } from "#core";
import type { Controller } from "./controller.ts";

export class Pick {
  #picked: string | undefined;

  constructor(readonly controller: Controller) {}

  /** Whether something is waiting for its place. A reset, or a loss of focus, ends that too. */
  get waiting(): boolean {
    const { showsSelection } = this.controller.presentation;
    return showsSelection && !!this.#picked && this.#picked === this.#selection();
  }

  /** Picks the selection, or drops it if it was picked already. The action shows which. */
  toggle(): Action {
    this.#picked = this.#picked === this.#selection() ? undefined : this.#selection();
    return { hand: { showSelection: !!this.#picked } };
  }

  drop(): void {
    this.#picked = undefined;
  }

  /** A name for the selection, if a tap could move it. */
  #selection(): string | undefined {
    const { selection } = this.controller.status;
    const moves = selection?.kind === "knob" || this.controller.presentation.handles.includes("move");
    return selection && moves ? selection.kind + selection.number : undefined;
  }
}
