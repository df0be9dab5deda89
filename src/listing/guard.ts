// What a listing's code calls as it runs, once `instrument.ts` has written the calls in.

const LIMIT_MS = 1000;
/** When no one loop is to blame, any loop is named after this much longer, and any function after twice that. */
const GRACE_MS = 100;
/** Reading the time costs far more than most turns of a loop do. */
const TICKS_A_READING = 32;

export class Overrun extends Error {
  constructor() {
    super("The code ran for over a second, and was stopped.");
  }
}

class Clock {
  /** Whether half of the time has gone. A loop that begins after that is not the endless one. */
  isLate = false;
  #began: number | undefined;
  #countdown = TICKS_A_READING;

  constructor(
    readonly stop: () => never,
    readonly onStart?: () => void,
  ) {}

  restart(): void {
    this.isLate = false;
    this.#began = undefined;
    this.#countdown = TICKS_A_READING;
  }

  /** A loop says whether it began late. A function says nothing. */
  tick(beganLate?: boolean): void {
    if (--this.#countdown <= 0) this.#read(beganLate);
  }

  #read(beganLate?: boolean): void {
    if (this.#began === undefined) this.onStart?.();
    const now = performance.now();
    const elapsed = now - (this.#began ??= now);
    this.isLate = elapsed > LIMIT_MS / 2;
    const graces = beganLate === undefined ? 2 : Number(beganLate);
    if (elapsed < LIMIT_MS) this.#countdown = TICKS_A_READING;
    else if (elapsed >= LIMIT_MS + graces * GRACE_MS) this.stop();
  }
}

/** A place is a number that stands for a line of a visible listing, or else is 0. */
export class Guard {
  /** The place that the top level has reached. Each function keeps its own. */
  place = 0;
  /** Of the present call from outside. */
  readonly clock = new Clock(() => this.#stop());
  #depth = 0;
  #overrun: Overrun | undefined;
  #reported: unknown;
  #noted: { thrown: unknown; place: number } | undefined;

  /** `report` is told of each throw that leaves the listings. */
  constructor(readonly report: (thrown: unknown, place: number) => void) {}

  /** Returns the depth to give back to `leave`, which stays right even if the stack overflows in between. */
  enter(): number {
    if (this.#depth === 0) {
      this.clock.restart();
      this.#overrun = this.#noted = undefined;
    }
    return this.#depth++;
  }

  leave(depth: number): void {
    this.#depth = depth;
    // An async function has turned the stop into a rejection, or outside code has caught it.
    if (depth === 0 && this.#overrun && this.#overrun !== this.#reported) throw this.note(this.#overrun, 0);
  }

  /** For a generator or an async function, which may go on for ever as long as it lets the page have turns. */
  ownClock(): Clock {
    const clock: Clock = new Clock(
      () => this.#stop(),
      () => setTimeout(() => clock.restart()),
    );
    return clock;
  }

  /** Called by each function that a throw passes through, innermost first. Gives back what was thrown. */
  note(thrown: unknown, place: number, depth = this.#depth): unknown {
    if (!this.#noted?.place || this.#noted.thrown !== thrown) this.#noted = { thrown, place };
    if (depth === 0) this.report((this.#reported = thrown), this.#noted.place);
    return thrown;
  }

  /** Begins each `catch` and `finally`, so that neither can swallow a stop. */
  passOnStop(): void {
    if (this.#overrun) throw this.#overrun;
  }

  #stop(): never {
    setTimeout(() => (this.#overrun = undefined));
    throw (this.#overrun ??= new Overrun());
  }
}
