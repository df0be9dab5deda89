// Where each exercise's draft is kept. The keys are a stored format: later releases must read them.

import { Draft } from "../../editor/draft.ts";
import { allKeys, load, store } from "../../editor/storage.ts";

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

export class ExerciseDraft extends Draft {
  /** What the editor opens with, unless that is the starter. */
  readonly opening: string | undefined;

  constructor(readonly place: Place) {
    super(keyOf(place));
    this.opening =
      this.code ??
      load(idOnlyKeyOf(place)) ??
      (place.starter ? undefined : load(keyOf({ ...place, id: "" })));
  }

  override save(code: string): void {
    super.save(code);
    if (this.place.id) store(trailOf(this.place), this.key);
  }
}
