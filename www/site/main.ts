// The script of the site's own pages. None of it is needed to embed a widget.

import { enableCopying, followEditsInDownloads } from "./chapter/listings.ts";
import { followPredictions } from "./chapter/predictions.ts";
import { applyQuery } from "./embed.ts";
import { addSwitches, followPreferences } from "./preferences.ts";

function finishPage(): void {
  addSwitches();
  enableCopying();
  followEditsInDownloads();
  followPredictions();
  for (const code of document.querySelectorAll("code")) code.translate = false;
}

if (document.currentScript?.dataset.page === "embed") {
  document.querySelectorAll("collision-widget").forEach(applyQuery);
} else {
  followPreferences();
  // This comes once the page is parsed, whereas DOMContentLoaded waits for the library's script.
  document.addEventListener("readystatechange", finishPage, { once: true });
}
