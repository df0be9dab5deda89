// Makes `embed.html?demo=gjk&lang=ja` set those attributes, for use in an iframe. They may be in the
// fragment too, which no server is sent, and so no server refuses for its length.

/** Anyone can write the address, so it may not set handlers or styles, or make the page fetch. */
const REFUSED = /^(on|style$)/;
const NO_SRC =
  'embed.html does not take "src" from its address, because anyone could then make it fetch. ' +
  'Give the scene itself as "scene", or a frame as "shared".';
/** What mail, analytics and cache busting add to an address. */
const NOT_OURS = /^(\P{L}|$|(utm|mc|mtm|pk|hsa|gad|ref|mkt)_|.*clid$|(igshid|srsltid|[gw]braid)$)/u;

/** The figure would otherwise show its default scene, as if that were the author's. */
function refuseSrc(element: Element): void {
  const notice = Object.assign(document.createElement("p"), { role: "alert", textContent: NO_SRC });
  if (!document.querySelector("[role=alert]")) element.before(notice);
}

export function applyAddress(element: Element): void {
  // The element follows a link to a frame by itself.
  const fragment = /^#(?!shared=)(.*=.*)/.exec(location.hash)?.[1];
  for (const [key, value] of [...new URLSearchParams(location.search), ...new URLSearchParams(fragment)]) {
    // The element overlooks width, case and quotes in a name, so none of them may disguise one here.
    const name = key
      .normalize("NFKC")
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\d-]/gu, "_");
    if (name === "src") refuseSrc(element);
    else if (REFUSED.test(name)) console.warn(`embed.html does not take "${key}" from its address.`);
    else if (!NOT_OURS.test(name)) element.setAttribute(name, value);
  }
}
