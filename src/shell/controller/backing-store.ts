// A canvas's backing store and colours. It has pixels only while someone may look at them.

import type { Theme } from "../types.ts";
import { borrow, limitWidth, locate, pixelsFor, shape, type Size } from "./canvas.ts";
import { listen, undoAll, type Undo } from "./listen.ts";
import { isPrinting, watchPage } from "./page.ts";
import { pixelsForPrint } from "./printing.ts";
import { watchScale } from "./scale.ts";
import { isLight, lettering, palette, themeOf, type Palette } from "./theme.ts";
import { Visibility } from "./visibility.ts";

/** All that the page decides about a picture. While this stays the same, so does the picture. */
export interface Appearance {
  /** CSS pixels to a stage pixel. */
  zoom: number;
  colors: Palette;
  font: string;
  light: boolean;
  isRightToLeft: boolean;
}

function looksTheSame(one: Appearance, other: Appearance): boolean {
  const roles = Object.keys(one.colors) as (keyof Palette)[];
  const others = ["zoom", "font", "light", "isRightToLeft"] as const;
  return (
    roles.every((role) => one.colors[role] === other.colors[role]) &&
    others.every((key) => one[key] === other[key])
  );
}

const RELEASED: Size = { width: 1, height: 1 };
/** The width to draw at where there is no box to measure. */
const USUAL_WIDTH = 600;
const CONCEALED_POLL_MS = 250;

/** Stores that were asked for a picture, oldest first. They keep it even far from the viewport. */
const requested = new Set<BackingStore>();
/** 40 MB in all, so that a script that visits every widget of a long page does not fill the memory. */
const MOST_REQUESTED_PIXELS = 10_000_000;

let storeCount = 0;

export class BackingStore {
  readonly context: CanvasRenderingContext2D;
  /** Whether the canvas has its full backing store. */
  backed = false;

  #visibility: Visibility;
  #naturalWidth: number;
  #stage = RELEASED;
  #appearance: Appearance | undefined;
  #concealed = false;
  #nextPoll: ReturnType<typeof setTimeout> | undefined;
  #stopWatchingScale: Undo | undefined;
  #undo: Undo;

  /** A `bare` canvas is the page's own. `changed` is called when `fit` may have something to do. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly bare: boolean,
    readonly changed: () => void,
  ) {
    this.#naturalWidth = canvas.width;
    const { context, giveBack } = borrow(canvas);
    this.context = context;
    storeCount++;
    this.#visibility = new Visibility(canvas, (left) => {
      if (left) requested.delete(this);
      this.#stopWatchingScale?.();
      this.#stopWatchingScale = this.#visibility.onScreen
        ? watchScale(canvas, () => this.check())
        : undefined;
      changed();
    });
    const drawAfresh = (): void => {
      this.#appearance = undefined;
      changed();
    };
    this.#undo = undoAll(
      // A restored context is blank, and has lost its transform and styles.
      listen(canvas, { contextrestored: drawAfresh }),
      // The page's font may arrive after the first picture.
      listen(canvas.ownerDocument.fonts, { loadingdone: drawAfresh }),
      watchPage(changed),
      giveBack,
    );
  }

  /** Whether a reader can watch it now. */
  get visible(): boolean {
    return this.#visibility.inView && !this.#concealed && !document.hidden;
  }

  /** As last painted. */
  get colors(): Palette | undefined {
    return this.#appearance?.colors;
  }

  /** The reader has acted on it. */
  use(): void {
    this.#visibility.use();
  }

  /** Takes the proportions of a new stage. The next `fit` counts as a change. */
  setStage(stage: Size): void {
    this.#stage = stage;
    this.#appearance = undefined;
    shape(this.canvas, stage, this.#naturalWidth);
  }

  /** Makes `fit` give it a backing store, wherever it is. */
  request(): void {
    requested.delete(this);
    requested.add(this);
  }

  /** Sizes the backing store to suit the page. Returns the appearance if it must be drawn again. */
  fit(theme: Theme | null): Appearance | undefined {
    const { canvas } = this;
    if (this.bare) limitWidth(canvas);
    this.backed = this.#needsPixels();
    const zoom = this.backed ? this.#measureZoom() : 1;
    const pixels = this.backed ? pixelsFor(this.#stage, zoom, this.#budget()) : RELEASED;
    const light = isLight(themeOf(canvas, theme));
    const appearance = {
      zoom,
      light,
      colors: palette(canvas, light),
      ...lettering(canvas, this.bare),
    };

    this.#concealed = this.#isConcealed();
    // Nothing tells a bare canvas when `visibility` changes, so it has to keep looking.
    clearTimeout(this.#nextPoll);
    if (this.#concealed && this.bare) this.#nextPoll = setTimeout(this.changed, CONCEALED_POLL_MS);

    const resized = canvas.width !== pixels.width || canvas.height !== pixels.height;
    if (!resized && this.#appearance && looksTheSame(appearance, this.#appearance)) return undefined;
    if (resized) Object.assign(canvas, pixels);
    if (requested.has(this)) this.#releaseOldest();
    return (this.#appearance = appearance);
  }

  /** Looks for the changes that no event tells of. */
  check(): void {
    const rescaled = this.backed && this.#measureZoom() !== this.#appearance?.zoom;
    if (rescaled || this.#isConcealed() !== this.#concealed) this.changed();
  }

  destroy(): void {
    storeCount--;
    requested.delete(this);
    clearTimeout(this.#nextPoll);
    this.#visibility.disconnect();
    this.#stopWatchingScale?.();
    this.#undo();
  }

  #needsPixels(): boolean {
    if (this.#visibility.isNear() || requested.has(this) || isPrinting()) return true;
    // A page may copy from a canvas that it never shows, and another document prints unannounced.
    return (this.bare && !this.#visibility.laidOut) || this.canvas.ownerDocument !== document;
  }

  #budget(): number {
    if (!isPrinting()) return Infinity;
    // Some of the page's figures may be starting only now, one after another.
    return pixelsForPrint(Math.max(storeCount, document.getElementsByTagName("collision-widget").length));
  }

  /** Rounded, because a box's measured size wavers in its last digits as it moves. */
  #measureZoom(): number {
    const zoom = locate(this.canvas, this.#stage).zoomX || USUAL_WIDTH / this.#stage.width;
    return Number(zoom.toPrecision(5));
  }

  #isConcealed(): boolean {
    return getComputedStyle(this.canvas).visibility === "hidden";
  }

  #releaseOldest(): void {
    let total = 0;
    for (const store of [...requested].reverse()) {
      total += store.canvas.width * store.canvas.height;
      if (total <= MOST_REQUESTED_PIXELS || store === this) continue;
      requested.delete(store);
      store.changed();
    }
  }
}
