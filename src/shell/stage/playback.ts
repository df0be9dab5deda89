// Turning the time that passes into fixed steps.

import { setTicking } from "./clock.ts";

const STEP_MS = 1000 / 60;
/** A scene too heavy for the machine slows down instead of starving the page. */
const STEPPING_BUDGET_MS = 10;
const REFRESH_MS = 250;

interface Played {
  step(): void;
  /** Once in each frame that had a step. */
  draw(): void;
  /** A few times a second, for what is too costly or too restless to do in every frame. */
  refresh(): void;
}

export class Playback {
  /** Starts half way, so that jitter in a 60 Hz clock does not give some frames 0 steps and some 2. */
  #stepsOwed = 0.5;
  #sinceRefresh = 0;

  constructor(readonly played: Played) {}

  run(on: boolean): void {
    setTicking(this.#tick, on);
  }

  #tick = (elapsedMs: number): void => {
    this.#stepsOwed += elapsedMs / STEP_MS;
    this.#sinceRefresh += elapsedMs;
    if (this.#stepsOwed < 1) return;
    const deadline = performance.now() + STEPPING_BUDGET_MS;
    do this.played.step();
    while (--this.#stepsOwed >= 1 && performance.now() < deadline);
    this.#stepsOwed %= 1;
    this.played.draw();
    if (this.#sinceRefresh < REFRESH_MS) return;
    this.#sinceRefresh = 0;
    this.played.refresh();
  };
}
