// Putting an element back at its place on the screen, after the page around it has been laid out again.

import { lineage } from "./lineage.ts";

/** Whether the reader could scroll it up and down, and so could undo what is done here. */
function scrolls(element: Element): boolean {
  const { scrollingElement, body } = element.ownerDocument;
  const overflow = (box: Element): string => getComputedStyle(box).overflowY;
  if (element.scrollHeight <= element.clientHeight) return false;
  if (element !== scrollingElement) return /auto|scroll/.test(overflow(element));
  return !/hidden|clip/.test(overflow(element) + overflow(body));
}

function isBlock(element: Element): element is HTMLElement {
  return "offsetWidth" in element && !/^(inline|contents)$/.test(getComputedStyle(element).display);
}

/** What CSS transforms do to it. `offsetWidth` is rounded, which must not be taken for a scale. */
function scaleOf(element: HTMLElement): number {
  const { width } = element.getBoundingClientRect();
  return Math.abs(width - element.offsetWidth) < 1 ? 1 : width / element.offsetWidth;
}

export class Anchor {
  #scrollers: Element[];
  #block: HTMLElement;
  #place: DOMRect;
  #layout: number[];
  #shift: Animation | undefined;

  /** Where scrolling cannot put `element` back, `carrier` is shifted: the element, or a box round it. */
  constructor(
    readonly element: Element,
    readonly carrier: HTMLElement,
  ) {
    const ancestors = lineage(carrier).slice(1);
    this.#scrollers = ancestors.filter(scrolls);
    this.#block = ancestors.find(isBlock) ?? carrier;
    this.#place = element.getBoundingClientRect();
    this.#layout = this.#measureLayout();
  }

  /** Undoes any move that a new layout has caused. A move that only scrolling has caused stands. */
  check(): void {
    if (!this.element.getClientRects().length) return;
    const isLaidOutAgain = this.#measureLayout().some(
      (now, i) => Math.abs(now - (this.#layout[i] ?? 0)) > 0.1,
    );
    if (isLaidOutAgain) this.#putBack();
    else this.#place = this.element.getBoundingClientRect();
    this.#layout = this.#measureLayout();
  }

  /** Lets a shifted element settle. */
  release(): void {
    this.#shift?.cancel();
  }

  /** What scrolling does not change. */
  #measureLayout(): number[] {
    const { left, top } = this.element.getBoundingClientRect();
    const ancestors = lineage(this.element);
    return [
      ancestors.reduce((sum, { scrollLeft }) => sum + scrollLeft, left),
      ancestors.reduce((sum, { scrollTop }) => sum + scrollTop, top),
      ...this.#scrollers.map(({ scrollHeight }) => scrollHeight),
    ];
  }

  /** How far it is from its place, in its own pixels, which a slide deck may have scaled. */
  #drift(): { x: number; y: number } {
    const { left, top } = this.element.getBoundingClientRect();
    const scale = scaleOf(this.#block);
    return { x: (left - this.#place.left) / scale, y: (top - this.#place.top) / scale };
  }

  #putBack(): void {
    this.#shift?.cancel();
    this.#scroll();
    const { x, y } = this.#drift();
    // An animation styles it without touching its attributes, or setting off the page's transitions.
    this.#shift = this.carrier.animate(
      { translate: `${-x}px ${-y}px` },
      { fill: "forwards", composite: "add" },
    );
  }

  #scroll(): void {
    for (const scroller of this.#scrollers) {
      const drift = this.#drift().y;
      if (Math.abs(drift) < 0.5) return;
      const { scrollTop } = scroller;
      scroller.scrollBy({ top: drift, behavior: "instant" });
      // Something fixed to the viewport, such as a dialog, does not move with the page behind it.
      if (this.#drift().y === drift) scroller.scrollTo({ top: scrollTop, behavior: "instant" });
    }
  }
}
