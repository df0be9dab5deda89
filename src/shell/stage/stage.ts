// A Rust figure on a page: keeps its picture, its playback and its controls in step with it.

import { Figure } from "#core";
import type { Look } from "../input/options.ts";
import type { DemoInfo, Lang, Scene, Snapshot } from "../types.ts";
import type { Words } from "../words.ts";
import type { Size } from "./canvas.ts";
import { Display } from "./display.ts";
import type { Undo } from "./listen.ts";
import { languageAround } from "./page.ts";
import { Playback } from "./playback.ts";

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

  #display: Display;
  #ownLabel: boolean;
  #playback = new Playback({
    step: () => this.figure.step(1),
    draw: () => this.figure.drawIfChanged(this.showsSelection),
    refresh: () => {
      this.#display.check();
      this.#refresh();
    },
  });

  /** Takes ownership of `figure`, unless it throws. Nothing shows until `present` is called. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    figure: Figure,
    public look: Look,
    readonly surround?: Surround,
  ) {
    this.#ownLabel = canvas.hasAttribute("aria-label");
    this.#display = new Display(canvas, !surround, () => this.adapt());
    this.figure = figure;
    this.undos.push(() => this.#display.destroy());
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
    this.#reshape();
    this.adapt(true);
  }

  /** Puts other bodies on the stage, at frame 0. The options, and what a reset goes back to, stay. */
  jumpTo(now: Scene, memo: number[] = []): void {
    const figure = new Figure({ ...(this.figure.save() as object), frame: 0, now, memo }, true);
    this.figure.free();
    this.figure = figure;
    this.arranged = true;
    this.#reshape();
    this.adapt();
  }

  /** Takes in the page's size, colours and language, and draws if any of them has changed. */
  adapt(rebuild = false): void {
    if (this.destroyed) return;
    const lang = this.look.lang ?? languageAround(this.canvas);
    rebuild ||= lang !== this.lang;
    this.lang = lang;
    this.figure.speak(lang === "ja");

    const appearance = this.#display.fit(this.look.theme);
    if (appearance) {
      const { colors, light, pixels, zoom } = appearance;
      this.figure.attach(
        this.#display.context,
        Object.values(colors),
        light,
        pixels.width,
        pixels.height,
        zoom,
      );
      this.surround?.paint(colors, light);
    }
    if (appearance || rebuild) {
      this.#draw();
      if (rebuild) this.surround?.rebuild();
      this.#refresh();
    }
    this.#schedule();
  }

  /** Call after any change to the figure. It draws even far from the viewport. */
  update(): void {
    const { width, height } = this.status;
    const resized = width !== this.size.width || height !== this.size.height;
    if (resized) this.#reshape();
    this.#display.request();
    if (resized || !this.#display.backed) return this.adapt();
    this.#draw();
    this.#refresh();
  }

  /** Draws it if it has no picture, being far from the viewport. */
  ensureDrawn(): void {
    if (!this.#display.backed) this.update();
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
    this.#playback.run(false);
    for (const undo of this.undos.reverse()) undo();
    this.figure.free();
  }

  #reshape(): void {
    const { width, height } = this.status;
    this.size = { width, height };
    this.#display.setStage(this.size);
  }

  #schedule(): void {
    this.#playback.run(this.running && this.#display.visible);
  }

  #draw(): void {
    this.explained = undefined;
    if (this.explaining === undefined) {
      if (this.#display.backed) this.figure.draw(this.showsSelection);
      return;
    }
    // The caption comes from drawing the step, so that is done even on a released canvas.
    const explain = (index: number): Explained => ({ ...(this.figure.explain(index) as Explained), index });
    this.explained = explain(this.explaining);
    const last = Math.max(this.explained.count - 1, 0);
    if (this.explaining > last) this.explained = explain(last);
  }

  #refresh(): void {
    this.surround?.refresh();
    if (this.#ownLabel) return;
    // A label that changed as it played would be read out over and over, so then it has no numbers.
    const { title, hint } = this.declaration;
    const label = `${title[this.lang]}: ${hint[this.lang]} ${this.running ? "" : this.figure.describe()}`;
    if (this.canvas.getAttribute("aria-label") !== label) this.canvas.setAttribute("aria-label", label);
  }
}
