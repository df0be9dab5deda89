// The script of the site's own pages. None of it is needed to embed a widget.

import { fillGallery } from "./gallery.ts";
import { addSwitches, applyPreferences } from "./preferences.ts";

/** Makes `embed.html?demo=gjk&lang=ja` set those attributes, for use in an iframe. */
function applyQuery(): void {
  const query = [...new URLSearchParams(location.search)];
  const old = document.querySelector("collision-widget");
  if (!old || !query.length) return;
  const element = old.cloneNode() as HTMLElement;
  for (const [name, value] of query) {
    // Anyone can write the address, so it may not set handlers or styles, or make the page fetch.
    if (/^[a-z][a-z-]*$/i.test(name) && !/^(on|style$|src$|fbclid$|gclid$)/i.test(name))
      element.setAttribute(name, value);
  }
  old.replaceWith(element);
}

if (document.currentScript?.dataset.page === "embed") {
  applyQuery();
} else {
  applyPreferences();
  document.addEventListener("DOMContentLoaded", () => {
    addSwitches();
    fillGallery();
  });
}
