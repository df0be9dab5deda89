// HTML reads `<collision-value … />` as an opening tag, so the rest of the paragraph becomes its content. The DOM
// keeps no trace of the slash: only the content tells that from the stand-in of a tag that was closed.

import type { ParamValue } from "../types.ts";

/** A number, or a sign for a missing one. */
const PLACEHOLDER = /^\s*([-+\u2212]?[\d.,]*\d|[-?\u2013\u2014\u2026]|\.\.\.)?\s*$/;
/** A space, punctuation or a unit: what follows a value, and never begins one. */
const CONTINUES = /^([\s,.;:!?)%/\u00b0\u00d7\u2014\u2019\u201d\u2026\uff08\uff09]|-[a-z]|(px|m?s|rad|kg)\b)/;
const JAPANESE_STOP = /[\u3001\u3002\uff01\uff0c\uff0e\uff1f]/;
/** Japanese runs on with no space. For a number, its words can hardly be a stand-in, unless as in "about 30". */
const JAPANESE_WORDS = /^[\u3040-\u9fff](?!.*\d$)/s;
const NOT_FORMATTING = ":not(b, i, em, strong, code, span, font, math, math *)";

function holdsSentence(host: Element, value: ParamValue | null, shown: string): boolean {
  // An open tag runs to the end of its parent.
  if (host.nextSibling) return false;
  if (host.querySelector(NOT_FORMATTING)) return true;
  const text = host.textContent;
  if (PLACEHOLDER.test(text) || text.trim() === shown) return false;
  const isNumber = value === null || typeof value === "number";
  return CONTINUES.test(text) || JAPANESE_STOP.test(text) || (isNumber && JAPANESE_WORDS.test(text));
}

/** After the first time, the content is our own. */
const examined = new WeakSet<Element>();

/** Puts whatever an open tag has swallowed back after it. `shown` is `value` as text. */
export function closeTag(host: Element, value: ParamValue | null, shown: string): void {
  if (examined.has(host)) return;
  examined.add(host);
  if (holdsSentence(host, value, shown)) host.after(...host.childNodes);
}
