// A figure as it is edited. An edit is made to the preview, and the library then writes what it has become.

import { keep, kept } from "../kept.ts";
import type { Body, DemoInfo, HtmlChanges, ParamInfo, ParamValue, Scene } from "../library.ts";
import { rearranged } from "./arranging.ts";
import { attributesOf, same, type Attributes, type Figure } from "./figure.ts";
import { Preview, type Opening } from "./preview.ts";

const MOST_UNDOS = 100;

/** One that was made up is replaced at the first edit after the figure has been taken away. */
type IdSource = "made up" | "taken" | "theirs";

/** Two figures of one demo may well go in one page. */
const freshId = ({ id }: DemoInfo): string => `${id}-${Math.random().toString(36).slice(2, 6)}`;

export class Draft {
  readonly preview = new Preview(() => queueMicrotask(() => this.#catchUp()));
  figure: Figure = { html: "", numbers: [] };
  opening: Opening = { params: {}, readings: {} };
  /** Whether the last edit was one that the demo cannot start from. */
  wasRefused = false;
  /** Told whenever any of those may have changed. */
  changed = (): void => {};

  #earlier: Figure[] = [];
  #lastGesture: unknown;
  #id: IdSource = "made up";
  #usesKeys = false;
  #wasTrying = false;

  constructor(readonly demo: DemoInfo) {
    const { figure = this.figure, id = this.#id } = kept<{ figure: Figure; id: IdSource }>(this.#key) ?? {};
    this.figure = figure;
    this.#id = id;
    const { element } = this.preview;
    element.addEventListener("keydown", () => (this.#usesKeys = true), true);
    element.addEventListener("pointerdown", () => (this.#usesKeys = false), true);
    element.addEventListener("change", () => this.#adopt());
    element.addEventListener("update", () => {
      if (this.#wasTrying !== (this.#wasTrying = this.preview.isTrying)) this.changed();
    });
  }

  get attributes(): Attributes {
    return attributesOf(this.figure);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get #key(): string {
    return `maker:${this.demo.id}`;
  }

  /** Opens the preview, with these attributes in place of the draft's, if it can take them. */
  begin(changes: Attributes): void {
    const attributes = { id: freshId(this.demo), demo: this.demo.id, ...this.attributes };
    if (!this.preview.open({ ...attributes, ...changes })) this.preview.open(attributes);
    this.#take();
  }

  /** Edits in a row from one `gesture`, such as a slider, are undone together. */
  edit(changes: Attributes, gesture?: unknown): void {
    if ("id" in changes) this.#id = "theirs";
    this.toStart();
    const isTaken = this.preview.update({ ...this.attributes, ...changes });
    if (isTaken) this.#take({}, gesture);
    else this.#refuse();
  }

  set(param: ParamInfo, value: ParamValue): void {
    const before = this.attributes;
    const changes = { [param.name]: String(value) };
    const gesture = param.type === "number" && param;
    if (!before.scene || !param.restarts) return this.edit(changes, gesture);

    const ownStart = (attributes: Attributes): Body[] => {
      this.preview.open({ ...attributes, scene: undefined, step: undefined });
      return this.preview.widget.snapshot().bodies;
    };
    const scene = JSON.parse(before.scene) as Scene & { bodies: Body[] };
    const bodies = rearranged(scene.bodies, ownStart(before), ownStart({ ...before, ...changes }), param);
    const after = { ...before, ...changes, scene: bodies && JSON.stringify({ ...scene, bodies }) };
    if (!this.preview.open(after)) this.preview.open({ ...after, scene: undefined });
    this.#take({}, gesture);
  }

  setNumbers(numbers: string[]): void {
    this.#become({ ...this.figure, numbers });
    this.#show();
  }

  undo(): void {
    const before = this.#earlier.pop();
    if (!before) return;
    const { id, lang } = this.attributes;
    this.preview.open({ ...attributesOf(before), id, lang });
    this.figure = { ...before, html: this.preview.widget.html({ id }) };
    this.#lastGesture = undefined;
    this.#show();
  }

  /** Whatever the author was only trying goes. */
  toStart(): void {
    this.preview.widget.pause();
    if (!this.preview.isTrying) return;
    this.preview.open(this.attributes);
    this.#show();
  }

  play(): void {
    this.toStart();
    this.preview.widget.play();
  }

  /** The author has copied or saved this figure, so the next one needs an id of its own. */
  markTaken(): void {
    if (this.#id === "made up") this.#id = "taken";
    this.#keep();
  }

  /** Takes in what the author has done in the preview. Away from the start, their drags are only trials. */
  #adopt(): void {
    const { scene = null, step = null } = this.attributes;
    // In the preview's own menu, as in the form's, another shape must reach the arranged bodies.
    const now = attributesOf({ html: this.preview.widget.html() });
    const menu = this.demo.params.find(({ name, choices }) => choices && now[name] !== this.attributes[name]);
    if (scene && menu?.restarts) return this.set(menu, now[menu.name] ?? menu.default);
    this.#take(this.preview.isTrying ? { scene, step } : {});
  }

  /** Makes the preview's figure the draft's. */
  #take(held: HtmlChanges = {}, gesture?: unknown): void {
    const { widget, element } = this.preview;
    const write = (id = element.firstElementChild?.id): string => widget.html({ id, ...held });
    const isNew = write() !== this.figure.html;
    const next = {
      ...this.figure,
      html: write(isNew && this.#id === "taken" ? freshId(this.demo) : undefined),
    };
    // A new scene restarts the figure, which would drop the body that the keys are moving.
    const waits = this.#usesKeys && this.preview.canvas.matches(":focus");
    if (!waits && !this.preview.update(attributesOf(next))) return this.#refuse();
    if (isNew && this.#id === "taken") this.#id = "made up";
    this.#become(next, gesture);
    this.#show();
  }

  #catchUp(): void {
    if (!this.preview.element.firstChild || this.preview.update(this.attributes)) return;
    this.undo();
    this.#refuse();
  }

  #become(next: Figure, gesture?: unknown): void {
    if (same(next, this.figure)) return;
    if (this.figure.html && (!gesture || gesture !== this.#lastGesture))
      this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), this.figure];
    this.#lastGesture = gesture;
    this.figure = next;
  }

  #refuse(): void {
    this.preview.open(this.attributes);
    this.wasRefused = true;
    this.changed();
  }

  #show(): void {
    const now = this.preview.opening(this.demo);
    this.opening = this.preview.isTrying ? { ...this.opening, params: now.params } : now;
    this.wasRefused = false;
    this.#keep();
    this.changed();
  }

  #keep(): void {
    keep(this.#key, { figure: this.figure, id: this.#id });
  }
}
