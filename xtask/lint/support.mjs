// Whether the browsers of package.json's `browserslist` have a feature, by MDN's data.

import data from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";

const BROWSERS = browserslist(undefined, { path: import.meta.dirname }).map((entry) => entry.split(" "));

/** These only adjust what Safari on a Mac never does: touch, forced colours and scroll anchoring. */
const MOOT_IN_SAFARI = [
  data.api.Touch,
  data.api.TouchEvent,
  data.css.properties["forced-color-adjust"],
  data.css.properties["overflow-anchor"],
].flatMap((feature) => [feature, ...Object.values(feature)]);

const isAtMost = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) <= 0;

function has([browser, version], feature, { prefix, whole }) {
  if (browser === "safari" && MOOT_IN_SAFARI.includes(feature)) return true;
  return [feature.__compat.support[browser]].flat().some((span) => {
    const isUsable = !span.flags && !(whole && span.partial_implementation);
    const isNamedSo = !span.alternative_name && (!span.prefix || span.prefix === prefix);
    const isAdded = span.version_added && isAtMost(span.version_added, version);
    const isRemoved = span.version_removed && isAtMost(span.version_removed, version);
    return isUsable && isNamedSo && isAdded && !isRemoved;
  });
}

/**
 * Reports the node if a browser lacks that entry of the data. `use.prefix` is one that it is also written with.
 * Partial support is mostly a quirk, so it counts unless `use.whole` is set.
 */
export function check(context, node, name, feature, use = {}) {
  if (!feature?.__compat) return;
  // Each browser's oldest version comes last.
  const lacking = BROWSERS.findLast((browser) => !has(browser, feature, use));
  if (lacking) context.report({ node, message: `${name} is not in ${lacking.join(" ")}.` });
}

export { data };
