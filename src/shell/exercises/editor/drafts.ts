// What the learner has typed, saved at every key. The keys are a stored format: later releases must read them.

import { allKeys, isUnsaved, load, store, takeOvertaken } from "./storage.ts";

/** One exercise, on one element. */
export interface Place {
  /** The kind of shape, or `resolve-` and the task. */
  kind: string;
  id: string;
  /** The author's. */
  starter: string | undefined;
}

/** An exercise is known by its starter as well as its id, which another page may use for something else. */
export function keyOf({ kind, id, starter = "" }: Place): string {
  if (id) return `code:${kind}#${id}\n${starter}`;
  return starter ? `code:${kind}\n${starter}` : `code:${kind}`;
}

/** Version 0.1 went by the id alone. Such a draft may belong to any page, so it is read and never written. */
export function idOnlyKeyOf({ kind, id }: Place): string {
  return `code:${kind}#${id}`;
}

/** Holds the key that this page's exercise last saved under, which leads to its draft after a change of starter. */
function trailOf({ kind, id }: Place): string {
  return `trail:${kind}:${location.pathname}${location.search}#${id}`;
}

export function lastKeyOf(place: Place): string | undefined {
  return load(trailOf(place));
}

export interface Saved extends Place {
  key: string;
  code: string;
}

export function draftsOf(kind: string): Saved[] {
  return allKeys().flatMap((key) => {
    const [, itsKind, id = "", starter] =
      /^(?:aside:\d+:)?code:([^#\n]+)(?:#(.*?))?(?:\n(.*))?$/s.exec(key) ?? [];
    return itsKind === kind ? [{ kind, id, starter, key, code: load(key) ?? "" }] : [];
  });
}

/** One editor's hold on a draft, which other tabs and other editors may write too. */
export class Draft {
  readonly #place: Place;
  readonly #key: string;
  /** What was stored when this editor last looked. */
  #seen: string | undefined;
  /** What the editor opens with, unless that is the starter. */
  readonly opening: string | undefined;

  constructor(place: Place) {
    this.#place = place;
    this.#key = keyOf(place);
    this.#seen = this.#read();
    this.opening =
      this.#seen ??
      load(idOnlyKeyOf(place)) ??
      (place.starter ? undefined : load(keyOf({ ...place, id: "" })));
  }

  /** Whether anything has been saved under its own key. */
  get exists(): boolean {
    return this.#seen !== undefined;
  }

  /** Whether storage refused it, so that it will not outlive a reload. */
  get isUnsaved(): boolean {
    return isUnsaved(this.#key);
  }

  /** The code that has been saved elsewhere since this editor last looked, if there is any. */
  newer(): string | undefined {
    const before = this.#seen;
    const now = this.#read();
    this.#seen = now;
    return now === before ? undefined : now;
  }

  save(code: string): void {
    this.#seen = code;
    store(this.#key, code);
    if (this.#place.id) store(trailOf(this.#place), this.#key);
  }

  #read(): string | undefined {
    // The other tab never saw this code, so it becomes a draft of its own.
    const overtaken = takeOvertaken(this.#key);
    if (overtaken) store(`aside:${Date.now()}:${this.#key}`, overtaken);
    return load(this.#key);
  }
}
