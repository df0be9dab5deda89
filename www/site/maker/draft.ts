// A figure as it is edited. An edit is made to the preview, and the library then writes what it has become.

import { keep, kept } from "../kept.ts";
import type { Body, DemoInfo, ParamInfo, ParamValue, Scene } from "../library.ts";
import { rearranged } from "./arranging.ts";
import { attributesOf, same, type Attributes, type Figure } from "./figure.ts";
import { Preview, type Opening } from "./preview.ts";

const MOST_UNDOS = 100;

/** One that was made up is replaced at the first edit after the figure has been taken away. */
type IdSource = "made up" | "taken" | "theirs";

/** What outlives a reload. */
interface Kept {
  figure: Figure;
  id: IdSource;
  work: Attributes;
}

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
  /** What the gallery's figure had in it when the draft last took that over. */
  #work: Attributes = {};
  #usesKeys = false;
  #isShownTrying = false;

  constructor(readonly demo: DemoInfo) {
    const before = kept<Kept>(this.#key);
    if (before) ({ figure: this.figure, id: this.#id, work: this.#work } = before);
    const { element } = this.preview;
    element.addEventListener("keydown", () => (this.#usesKeys = true), true);
    element.addEventListener("pointerdown", () => (this.#usesKeys = false), true);
    element.addEventListener("change", () => this.#adopt());
    element.addEventListener("update", () => {
      if (this.#isShownTrying !== this.preview.isTrying) this.#tell();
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

  /** Opens the preview. The `work` in the gallery's figure replaces the draft's, if there is any that is new. */
  begin(work: Attributes, changes: Attributes): void {
    const attributes = { id: freshId(this.demo), demo: this.demo.id, ...this.attributes, ...changes };
    const isNew = !same(work, {}) && !same(work, this.#work);
    if (!isNew || !this.preview.open({ ...attributes, ...work })) this.preview.open(attributes);
    this.#work = work;
    this.#take();
  }

  /** Edits in a row from one `gesture`, such as a slider, are undone together. */
  edit(changes: Attributes, gesture?: unknown): void {
    if ("scene" in changes || "step" in changes) this.toStart();
    const isTaken = this.preview.update({ ...this.attributes, ...changes });
    if (isTaken) this.#take(gesture);
    else this.#refuse();
  }

  /** Undo leaves the name alone, so this is no step of it. */
  rename(id: string): void {
    const earlier = this.#earlier;
    this.#id = "theirs";
    this.edit({ id });
    this.#earlier = earlier;
    this.#tell();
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
    this.#take(gesture);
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

  /** Takes in what the author has done in the preview. */
  #adopt(): void {
    // In the preview's own menu, as in the form's, another shape must reach the arranged bodies.
    const now = attributesOf({ html: this.preview.widget.html() });
    const menu = this.demo.params.find(({ name, choices }) => choices && now[name] !== this.attributes[name]);
    if (this.attributes.scene && menu?.restarts) return this.set(menu, now[menu.name] ?? menu.default);
    this.#take();
  }

  /** Makes the preview's figure the draft's. Away from the start, the author's drags are only trials. */
  #take(gesture?: unknown): void {
    const { widget, element, isTrying } = this.preview;
    const { scene = null, step = null } = this.attributes;
    const held = isTrying ? { scene, step } : {};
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
    this.#tell();
  }

  #show(): void {
    const now = this.preview.opening(this.demo);
    this.opening = this.preview.isTrying ? { ...this.opening, params: now.params } : now;
    this.wasRefused = false;
    this.#keep();
    this.#tell();
  }

  #tell(): void {
    this.#isShownTrying = this.preview.isTrying;
    this.changed();
  }

  #keep(): void {
    keep(this.#key, { figure: this.figure, id: this.#id, work: this.#work } satisfies Kept);
  }
}
