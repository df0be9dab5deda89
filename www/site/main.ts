// The script of the site's own pages. None of it is needed to embed a widget.

import { applyQuery } from "./embed.ts";
import { fillGallery } from "./gallery/entries.ts";
import { addSwitches, followPreferences } from "./preferences.ts";

if (document.currentScript?.dataset.page === "embed") {
  document.querySelectorAll("collision-widget").forEach(applyQuery);
} else {
  followPreferences();
  document.addEventListener("DOMContentLoaded", () => {
    addSwitches();
    fillGallery();
    for (const code of document.querySelectorAll("code")) code.translate = false;
  });
}
