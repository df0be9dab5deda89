// The script of the site's own pages. None of it is needed to embed a widget.

import { enableCopying, followEditsInDownloads, followTheLearner } from "./chapter/listings.ts";
import { followPredictions } from "./chapter/predictions.ts";
import { applyAddress } from "./embed.ts";
import { addSwitches, followPreferences } from "./preferences.ts";

function finishPage(): void {
  addSwitches();
  enableCopying();
  followEditsInDownloads();
  followTheLearner();
  followPredictions();
  for (const code of document.querySelectorAll("code")) code.translate = false;
}

if (document.currentScript?.dataset.page === "embed") {
  const apply = (): void => document.querySelectorAll("collision-widget").forEach(applyAddress);
  apply();
  addEventListener("hashchange", apply);
} else {
  followPreferences();
  // This comes once the page is parsed, whereas DOMContentLoaded waits for the library's script.
  document.addEventListener("readystatechange", finishPage, { once: true });
}
