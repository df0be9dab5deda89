// What the learner has typed: one draft for each kind of shape, saved at every key.

import type { ShapeKind } from "../check/examine.ts";

/** A stored format: the value is the code itself, and later releases must read this key. */
const keyFor = (shapes: ShapeKind): string => `collision-widgets:v1:code:${shapes}`;

/** Drafts that storage refused. They last as long as the page. */
const unsaved = new Map<ShapeKind, string>();

export function loadDraft(shapes: ShapeKind): string | undefined {
  try {
    return unsaved.get(shapes) ?? localStorage.getItem(keyFor(shapes)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlive a reload. */
export function saveDraft(shapes: ShapeKind, code: string): boolean {
  try {
    localStorage.setItem(keyFor(shapes), code);
    unsaved.delete(shapes);
    return true;
  } catch {
    unsaved.set(shapes, code);
    return false;
  }
}
