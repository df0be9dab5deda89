// A Rust figure on a canvas: when it runs, when it is drawn, and who is told.

import { Figure } from "#core";
import type { Look } from "../input/options.ts";
import type { DemoInfo, Lang, Scene, Snapshot } from "../types.ts";
import type { Words } from "../words.ts";
import { borrow, locate, shape, sharpen, type Size } from "./canvas.ts";
import { setTicking } from "./clock.ts";
import type { Undo } from "./listen.ts";
import { languageAround, watchPage } from "./page.ts";
import { isLight, palette } from "./theme.ts";

/** `Figure.declaration`. */
export interface Declaration extends DemoInfo {
  extras: { idle: boolean; labels?: Words[] }[];
  actions: Words[];
  moves: boolean;
  explains: boolean;
  turns: boolean;
  resizes: boolean;
}

/** `Figure.status`. */
export interface Status extends Omit<Snapshot, "bodies"> {
  oldest: number;
  newest: number;
  cutShort: boolean;
}

/** `Figure.explain`, and which step it was. */
export interface Explained {
  index: number;
  count: number;
  frame: number;
  caption: string;
  source: string;
  fault: string;
}

/** Whatever surrounds the canvas. A bare canvas has none. */
export interface Surround {
  /** The colours were read again. */
  paint(colors: Record<string, string>, light: boolean): void;
  /** The demo, the language or the `controls` option changed. */
  rebuild(): void;
  /** The figure changed. While it plays, this comes only a few times a second. */
  refresh(): void;
  announce(text: string): void;
  /** The reader altered it. The page's own code may run, and may destroy the stage. */
  changed(): void;
}

const STEP_MS = 1000 / 60;
/** A scene too heavy for the machine slows down instead of starving the page. */
const STEPPING_BUDGET_MS = 10;
const REFRESH_MS = 250;

export class Stage {
  figure: Figure;
  declaration!: Declaration;
  size!: Size;
  lang: Lang = "en";
  playing = false;
  /** Which step of the algorithm is drawn instead of the frame. */
  explaining: number | undefined;
  explained: Explained | undefined;
  showsSelection = false;
  /** Whether the bodies differ from what the options alone would give. */
  arranged = false;
  destroyed = false;
  readonly undos: Undo[] = [];

  #context: CanvasRenderingContext2D;
  #naturalWidth: number;
  #ownLabel: boolean;
  #onScreen = false;
  #concealed = false;
  #nextLook: number | undefined;
  /** Starts half way, so that jitter in a 60 Hz clock does not give some frames 0 steps and some 2. */
  #stepsOwed = 0.5;
  #sinceRefresh = 0;

  /** Takes ownership of `figure`, unless it throws. Nothing shows until `present` is called. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    figure: Figure,
    public look: Look,
    readonly surround?: Surround,
  ) {
    this.#naturalWidth = canvas.width;
    this.#ownLabel = canvas.hasAttribute("aria-label");
    const { context, giveBack } = borrow(canvas);
    this.#context = context;
    this.figure = figure;
    const resizes = new ResizeObserver(() => this.adapt());
    const crossings = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
      if (this.#onScreen) this.adapt();
      else this.#schedule();
    });
    for (const observer of [resizes, crossings]) {
      observer.observe(canvas);
      this.undos.push(() => observer.disconnect());
    }
    this.undos.push(
      giveBack,
      watchPage(() => this.adapt()),
    );
  }

  get status(): Status {
    return this.figure.status() as Status;
  }

  /** Shows `figure` in place of the present one, and takes ownership of it. */
  present(figure: Figure): void {
    if (figure !== this.figure) this.figure.free();
    this.figure = figure;
    this.declaration = figure.declaration() as Declaration;
    this.explaining = undefined;
    this.adapt(true);
  }

  /** Puts other bodies on the stage, at frame 0. The options, and what a reset goes back to, stay. */
  jumpTo(now: Scene, memo: number[] = []): void {
    const figure = new Figure({ ...(this.figure.save() as object), frame: 0, now, memo }, true);
    this.figure.free();
    this.figure = figure;
    this.arranged = true;
    this.adapt();
  }

  /** Takes in the page's size, colours and language, and draws. */
  adapt(rebuild = false): void {
    if (this.destroyed) return;
    const { canvas, figure } = this;
    const { width, height } = this.status;
    this.size = { width, height };
    shape(canvas, this.size, this.#naturalWidth);
    // While hidden it has no size, but is drawn all the same, to be ready for printing.
    const zoom = locate(canvas, this.size).zoomX || 600 / width;
    const light = isLight(this.look.theme);
    const colors = palette(canvas, light);
    this.#concealed = getComputedStyle(canvas).visibility === "hidden";
    // Nothing tells a bare canvas when `visibility` changes, so it has to keep looking.
    clearTimeout(this.#nextLook);
    if (this.#concealed && !this.surround) this.#nextLook = setTimeout(() => this.adapt(), REFRESH_MS);
    sharpen(canvas, this.size, zoom);
    figure.attach(this.#context, Object.values(colors), light, canvas.width, canvas.height, zoom);

    const lang = this.look.lang ?? languageAround(canvas);
    rebuild ||= lang !== this.lang;
    this.lang = lang;
    figure.speak(lang === "ja");
    this.#draw();
    this.surround?.paint(colors, light);
    if (rebuild) this.surround?.rebuild();
    this.#refresh();
    this.#schedule();
  }

  /** Call after any change to the figure. */
  update(): void {
    const { width, height } = this.status;
    if (width !== this.size.width || height !== this.size.height) return this.adapt();
    this.#draw();
    this.#refresh();
  }

  /** Makes a change on the reader's behalf. Nothing may follow it: see `Surround.changed`. */
  byReader(change: (figure: Figure) => void): void {
    if (this.destroyed) return;
    change(this.figure);
    this.update();
    this.surround?.changed();
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    if (playing && this.declaration.moves) this.explaining = undefined;
    this.#schedule();
  }

  /** Whether steps will come by themselves. */
  get running(): boolean {
    return this.playing && this.declaration.moves;
  }

  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    setTicking(this.#tick, false);
    for (const undo of this.undos.reverse()) undo();
    this.figure.free();
  }

  #schedule(): void {
    setTicking(this.#tick, this.running && this.#onScreen && !this.#concealed && !document.hidden);
  }

  #tick = (elapsedMs: number): void => {
    this.#stepsOwed += elapsedMs / STEP_MS;
    this.#sinceRefresh += elapsedMs;
    if (this.#stepsOwed < 1) return;
    const deadline = performance.now() + STEPPING_BUDGET_MS;
    do this.figure.step(1);
    while (--this.#stepsOwed >= 1 && performance.now() < deadline);
    this.#stepsOwed %= 1;
    this.figure.drawIfChanged(this.showsSelection);
    if (this.#sinceRefresh < REFRESH_MS) return;
    if (!this.surround && getComputedStyle(this.canvas).visibility === "hidden") this.adapt();
    else this.#refresh();
  };

  #draw(): void {
    this.explained = undefined;
    if (this.explaining === undefined) return this.figure.draw(this.showsSelection);
    const explain = (index: number): Explained => ({ ...(this.figure.explain(index) as Explained), index });
    this.explained = explain(this.explaining);
    const last = Math.max(this.explained.count - 1, 0);
    if (this.explaining > last) this.explained = explain(last);
  }

  #refresh(): void {
    this.#sinceRefresh = 0;
    this.surround?.refresh();
    if (this.#ownLabel) return;
    // A label that changed as it played would be read out over and over, so then it has no numbers.
    const { title, hint } = this.declaration;
    const label = `${title[this.lang]}: ${hint[this.lang]} ${this.running ? "" : this.figure.describe()}`;
    if (this.canvas.getAttribute("aria-label") !== label) this.canvas.setAttribute("aria-label", label);
  }
}
