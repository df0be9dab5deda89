// The module's entry. It needs nothing of the widgets' script, and that script knows nothing of it.

import { defineElement, run as runHere, TAG } from "./element.ts";
import type { Run } from "./types.ts";

export type { CollisionListingElement } from "./types.ts";

// A server has no elements.
const elements = globalThis.customElements as CustomElementRegistry | undefined;
if (elements && !elements.get(TAG)) defineElement();

/**
 * Runs those listings in that order, as one script, and calls `use` with its top-level names: at once, and
 * again whenever the reader runs or restores one of them. Returns a function that ends this.
 */
export const run: Run = (elements?.get(TAG) as { run?: Run } | undefined)?.run ?? runHere;
