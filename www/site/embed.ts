// Makes `embed.html?demo=gjk&lang=ja` set those attributes, for use in an iframe.

/** Anyone can write the address, so it may not set handlers or styles, or make the page fetch. */
const REFUSED = /^(on|style$|src$)/;
/** What mail, analytics and cache busting add to an address. */
const NOT_OURS = /^(\P{L}|$|(utm|mc|mtm|pk|hsa|gad|ref|mkt)_|.*clid$|(igshid|srsltid|[gw]braid)$)/u;

export function applyQuery(element: Element): void {
  for (const [key, value] of new URLSearchParams(location.search)) {
    // The element overlooks width, case and quotes in a name, so none of them may disguise one here.
    const name = key
      .normalize("NFKC")
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\d-]/gu, "_");
    if (REFUSED.test(name)) console.warn(`embed.html does not take "${key}" from its address.`);
    else if (!NOT_OURS.test(name)) element.setAttribute(name, value);
  }
}
