// A Rust figure on a page. Whatever is done to it goes through `act`, which then brings its picture, its
// playback, its controls and its followers into step with it.

import type { Action, Changes, Declaration, Figure, Presentation, Status } from "#core";
import { fireError, logFailure } from "../errors.ts";
import type { WidgetError } from "../types.ts";
import { languageOf, type Lang } from "../words.ts";
import { BackingStore } from "./backing-store.ts";
import { onceAFrame } from "./clock.ts";
import { endHoldIn, hold } from "./hold.ts";
import type { Undo } from "./listen.ts";
import { isPrinting, languageAround, prefersStillness } from "./page.ts";
import { Playback } from "./playback.ts";
import { isUnstarted } from "./printing.ts";
import { guardAgainstReentry } from "./reentry.ts";
import type { Palette } from "./theme.ts";

/** Whatever surrounds the canvas. A bare canvas has none. */
export interface Container {
  /** What fires the figure's events. */
  readonly host: HTMLElement;
  /** The box round the canvas and its controls. */
  readonly frame: HTMLElement;
  /** The picture has new proportions, and is about to be measured. */
  reshape(presentation: Presentation): void;
  /** The colours were read again. */
  paint(colors: Palette, light: boolean): void;
  /** The demo, the language or the choice of controls changed. */
  rebuild(): void;
  /** The figure changed. While it plays, this comes only a few times a second. */
  refresh(changes?: Changes): void;
  announce(text: string): void;
  /** The reader altered it. The page's own code may run, and may destroy the controller. */
  changed(): void;
}

export interface Acting {
  /**
   * - `page`, the default: markup, prose or a panel. A figure far from the viewport is not drawn for it.
   * - `script`: a widget's method. The figure is drawn wherever it is, since the script may read the canvas.
   * - `pointer`: one move of a drag, which playback will show if it is about to draw.
   * - `reader`: a change that the page hears of. Its handler may destroy the controller.
   */
  by?: "page" | "script" | "pointer" | "reader";
  /** What a screen reader says of the result. */
  say?: (changes: Changes) => string;
}

const NOTHING: Changes = {
  edited: false,
  restarted: false,
  opened: false,
  area: false,
  controls: false,
  look: false,
  failure: false,
  warnings: [],
  searched: null,
};

export class Controller {
  /** Each is called whenever what the figure shows has changed, in every frame of playback too. */
  readonly followers = new Set<() => void>();
  readonly undos: Undo[] = [];

  #figure: Figure;
  #declaration: Declaration;
  #presentation: Presentation;
  #status: Status | undefined;
  #failure: WidgetError | undefined;
  #lang: Lang = "en";
  #destroyed = false;
  #store: BackingStore;
  #ownLabel: boolean;
  /** Whether it shows its lesson for print, and must go back to its start afterwards. */
  #isAtLesson = false;
  #playback = new Playback({
    step: () => this.#step(),
    draw: () => {
      if (this.running && this.#figure.draw(true)) this.#tellFollowers();
    },
    refresh: () => {
      this.#store.check();
      // Once every figure has measured, or each would lay the page out again after the last one's changes.
      onceAFrame(this.#refreshAfterPlay);
    },
  });
  #refreshAfterPlay = (): void => {
    if (!this.#destroyed) this.#refresh();
  };

  /** Takes ownership of `figure`, unless it throws. Nothing shows until `start` is called. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    figure: Figure,
    readonly container?: Container,
  ) {
    this.#figure = guardAgainstReentry(figure);
    this.#declaration = figure.declaration();
    this.#presentation = figure.presentation();
    this.#ownLabel = canvas.hasAttribute("aria-label");
    this.#store = new BackingStore(canvas, !container, () => this.adapt());
    this.undos.push(
      () => this.#store.destroy(),
      () => endHoldIn(container?.frame ?? canvas),
    );
  }

  /** A new object whenever the figure has been opened again, perhaps as another demo. */
  get declaration(): Declaration {
    return this.#declaration;
  }

  get presentation(): Presentation {
    return this.#presentation;
  }

  get status(): Status {
    return (this.#status ??= this.#figure.status());
  }

  /** What else the figure can be asked. */
  get ask(): Pick<Figure, "find" | "snapshot" | "scene" | "share" | "attributes" | "startAttributes"> {
    return this.#figure;
  }

  /** Why the figure has stopped. */
  get failure(): WidgetError | undefined {
    return this.#failure;
  }

  get lang(): Lang {
    return this.#lang;
  }

  /** As last painted. */
  get colors(): Palette | undefined {
    return this.#store.colors;
  }

  get destroyed(): boolean {
    return this.#destroyed;
  }

  /** The picture in words. */
  get description(): string {
    return this.status.step?.caption ?? this.status.description;
  }

  get running(): boolean {
    return this.#presentation.running;
  }

  start(): void {
    this.#follow({ ...NOTHING, area: true, controls: true, failure: true });
  }

  /** Takes an action, or several in turn. It throws if one is refused. */
  act(actions: Action | Action[], { by = "page", say }: Acting = {}): Changes {
    if (this.#destroyed) return NOTHING;
    const changes = this.#change([actions].flat());
    const willBeShown = this.running && this.#presentation.rate >= 1;
    if (by === "pointer" && willBeShown) return changes;
    if (by === "reader") this.#store.use();
    if (by === "script") this.#store.request();
    this.#follow(changes);
    if (say) this.container?.announce(say(changes));
    if (by === "reader") this.container?.changed();
    return changes;
  }

  /** Takes in the page's size, colours and language, and draws if any of them has changed. */
  adapt(changes?: Changes): void {
    if (this.#destroyed) return;
    const hasNewLanguage = this.#followLanguage();
    const hasMoved = this.#followPrinting();
    const appearance = this.#store.fit(this.#presentation.theme);
    if (appearance) {
      const { colors, font, light, zoom, isRightToLeft } = appearance;
      this.#figure.attach(this.#store.context, colors, font, light, zoom, isRightToLeft);
      this.container?.paint(colors, light);
    }
    if (hasNewLanguage) this.#show({ ...(changes ?? NOTHING), controls: true });
    else if (changes || appearance || hasMoved) this.#show(changes ?? NOTHING);
    this.#schedule();
  }

  /** Draws it if it has no picture, being far from the viewport. */
  ensureDrawn(): void {
    if (!this.#store.backed) this.act([], { by: "script" });
  }

  /** Wakes the knobs near this point of the picture, or with none lets them all rest. */
  pointAt(x?: number, y?: number): void {
    if (this.#figure.pointAt(x, y) && this.#store.backed) this.#figure.draw(false);
  }

  /** The reader has taken hold of the picture, which must stay where it is, and play on. */
  hold(event: PointerEvent | KeyboardEvent): void {
    hold(this.canvas, event, { carrier: this.container?.frame });
    this.#store.use();
  }

  destroy(): void {
    if (this.#destroyed) return;
    this.#destroyed = true;
    this.#playback.run(false);
    for (const undo of this.undos.reverse()) undo();
    this.#figure.free();
  }

  #change(actions: Action[]): Changes {
    const changes = this.#figure.act(actions, prefersStillness());
    this.#status = undefined;
    this.#presentation = this.#figure.presentation();
    if (changes.opened) this.#declaration = this.#figure.declaration();
    if (changes.edited) this.#isAtLesson = false;
    this.#playback.hurry(this.#presentation.rate);
    return changes;
  }

  /** Returns how long to show the new frame. */
  #step(): number {
    this.#status = undefined;
    const hold = this.#figure.play();
    if (hold === undefined) this.#follow({ ...this.#change([]), failure: true });
    return hold ?? Infinity;
  }

  #follow(changes: Changes): void {
    if (changes.failure) this.#noteFailure();
    if (changes.area) {
      this.#store.setStage(this.#presentation.area);
      this.container?.reshape(this.#presentation);
    }
    // Measuring the page is slow, and is needed only where the canvas itself may have to change.
    if (changes.area || changes.look || !this.#store.backed) return this.adapt(changes);
    this.#show(changes);
    this.#schedule();
  }

  #noteFailure(): void {
    const error = (this.#failure = this.#figure.failure());
    if (!error) return;
    logFailure(error);
    fireError(this.container?.host ?? this.canvas, error, () => error === this.#failure);
  }

  /** Returns whether it has changed. */
  #followLanguage(): boolean {
    const own = this.#presentation.lang;
    const lang = own ? languageOf(own) : languageAround(this.canvas);
    if (lang === this.#lang) return false;
    this.#lang = lang;
    this.#figure.setLanguage(lang === "ja");
    this.#status = undefined;
    return true;
  }

  /** One that has yet to play shows its lesson on paper, and then goes back. Returns whether it moved. */
  #followPrinting(): boolean {
    const leaves = this.#isAtLesson && !isPrinting();
    const enters = !this.#isAtLesson && isPrinting() && this.running && isUnstarted(this.status);
    if (!leaves && !enters) return false;
    this.#change([enters ? { time: "toLesson" } : "reset"]);
    this.#isAtLesson = enters;
    return true;
  }

  #schedule(): void {
    this.#playback.run(this.running && this.#store.visible && !this.#isAtLesson);
  }

  #show(changes: Changes): void {
    if (this.#store.backed) this.#figure.draw(false);
    if (changes.controls) this.container?.rebuild();
    this.#refresh(changes);
    this.#tellFollowers();
  }

  #tellFollowers(): void {
    for (const follower of this.followers) follower();
  }

  #refresh(changes?: Changes): void {
    this.container?.refresh(changes);
    if (this.#ownLabel) return;
    // A label that changed as it played would be read out over and over, so then it has no numbers.
    const { title } = this.status;
    const label = this.running ? title : `${title} ${this.#failure?.message ?? this.description}`;
    if (this.canvas.getAttribute("aria-label") !== label) this.canvas.setAttribute("aria-label", label);
  }
}
