// Whether the browsers of package.json's `browserslist` have a feature, by MDN's data.

import data from "@mdn/browser-compat-data" with { type: "json" };
import type { BrowserName, Identifier } from "@mdn/browser-compat-data";
import browserslist from "browserslist";

/** An entry of the data, with those under it. */
export type Feature = Identifier;

export interface Use {
  /** A prefix that it is also written with. */
  prefix?: string;
  /** Partial support is mostly a quirk, so it counts unless this is set. */
  whole?: boolean;
}

type Browser = [name: BrowserName, version: string];

const BROWSERS = browserslist(undefined, { path: import.meta.dirname }).map(
  (entry) => entry.split(" ") as Browser,
);

/** These only adjust what Safari on a Mac never does: touch, forced colours and scroll anchoring. */
const MOOT_IN_SAFARI = [
  data.api.Touch,
  data.api.TouchEvent,
  data.css.properties?.["forced-color-adjust"],
  data.css.properties?.["overflow-anchor"],
].flatMap((feature) => [feature, ...Object.values(feature ?? {})]);

function isAtMost(a: string, b: string): boolean {
  return a.replace("≤", "").localeCompare(b, "en", { numeric: true }) <= 0;
}

function has([browser, version]: Browser, feature: Feature, { prefix, whole }: Use): boolean {
  if (browser === "safari" && MOOT_IN_SAFARI.includes(feature)) return true;
  return [feature.__compat?.support[browser] ?? []].flat().some((span) => {
    const isUsable = !span.flags && !(whole && span.partial_implementation);
    const isNamedSo = !span.alternative_name && (!span.prefix || span.prefix === prefix);
    const isAdded = span.version_added && isAtMost(span.version_added, version);
    const isRemoved = span.version_removed && isAtMost(span.version_removed, version);
    return isUsable && isNamedSo && isAdded && !isRemoved;
  });
}

/** The message to report, if a browser lacks that feature. */
export function objection(name: string, feature: Feature | undefined, use: Use = {}): string | undefined {
  if (!feature?.__compat) return undefined;
  // Each browser's oldest version comes last.
  const lacking = BROWSERS.findLast((browser) => !has(browser, feature, use));
  return lacking && `${name} is not in ${lacking.join(" ")}.`;
}

export { data };
