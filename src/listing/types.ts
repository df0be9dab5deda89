// The public types of the listing script.

import type { Names } from "./program.ts";

export type Run = <Declared extends object = Names>(
  ids: readonly string[],
  use: (names: Declared) => unknown,
) => () => void;

export interface CollisionListingElement extends HTMLElement {
  /** The code that is in force: the reader's while the element is `edited`, and otherwise the author's. */
  readonly code: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "collision-listing": CollisionListingElement;
  }
}
