// The preview: one element with the figure's attributes, held at its start so that it can be arranged.

import { create } from "../dom.ts";
import type { DemoInfo, ParamValue, Widget } from "../library.ts";
import { attributesOf, type Attributes } from "./figure.ts";

/** What the figure opens with, by name. */
export interface Opening {
  params: Record<string, ParamValue>;
  /** The text of each live number. */
  readings: Partial<Record<string, string>>;
}

export class Preview {
  readonly element = create("div");
  #figure = document.createElement("collision-widget");

  /** `left` is told when the focus leaves any part of the figure, which no event outside it tells. */
  constructor(readonly left: () => void) {}

  get widget(): Widget {
    return this.#figure.widget as Widget;
  }

  get canvas(): HTMLCanvasElement {
    return this.#figure.shadowRoot?.querySelector("canvas") as HTMLCanvasElement;
  }

  /** Whether it has been played on from its start. A stepper opens on the first frame's step. */
  get isTrying(): boolean {
    const { widget } = this.#figure;
    const frame = widget?.snapshot().frame ?? 0;
    return frame > 1 || (frame === 1 && !attributesOf({ html: widget?.html() ?? "" }).step);
  }

  /** Starts afresh. Returns whether the library took it. */
  open(attributes: Attributes): boolean {
    this.#figure = document.createElement("collision-widget");
    this.#set(attributes);
    this.element.replaceChildren(this.#figure);
    this.#figure.shadowRoot?.addEventListener("focusout", this.left);
    return this.#hold(attributes);
  }

  /** The same, but it keeps what is in the author's hand, or typed into the panel. */
  update(attributes: Attributes): boolean {
    const before = this.#figure.getAttribute("scene") ?? undefined;
    this.#set(attributes);
    return before === attributes.scene ? this.#isRunning() : this.#hold(attributes);
  }

  opening({ values, params }: DemoInfo): Opening {
    const read = ({ name }: { name: string }): [string, string] => {
      const value = document.createElement("collision-value");
      value.setAttribute("for", this.#figure.id);
      value.setAttribute("name", name);
      const { textContent } = this.element.appendChild(value);
      value.remove();
      return [name, textContent];
    };
    const readings = Object.fromEntries([...values, ...params].map(read));
    return { params: this.widget.snapshot().params, readings };
  }

  #set(attributes: Attributes): void {
    const figure = this.#figure;
    for (const name of figure.getAttributeNames())
      if (attributes[name] === undefined) figure.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes))
      if (value !== undefined && figure.getAttribute(name) !== value) figure.setAttribute(name, value);
  }

  #isRunning(): boolean {
    return !!this.#figure.widget && !this.#figure.shadowRoot?.querySelector("[part~=error]:not([hidden])");
  }

  #hold({ step }: Attributes): boolean {
    if (!this.#isRunning()) return false;
    this.widget.pause();
    // With reduced motion, a figure opens on a later frame.
    if (!step && this.widget.snapshot().frame > 0) this.widget.reset();
    return true;
  }
}
