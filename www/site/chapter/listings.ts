// What a chapter adds to its listings: Copy buttons, a download that joins them, and the figure that Run shows.

import type { CollisionListingElement } from "../../../src/listing/index.ts";

/** How long the button shows its tick. */
const COPIED_MS = 1500;

async function copy(button: HTMLElement, code: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), COPIED_MS);
  } catch {
    // A plain-HTTP page has no clipboard, so the code is left selected for the reader to copy.
    getSelection()?.selectAllChildren(code);
  }
}

export function enableCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>(".listing .copy")) {
    const code = button.parentElement?.querySelector("code");
    if (code) button.onclick = () => void copy(button, code);
  }
}

/** The author's file, with the learner's code in place of each listing that they have changed. */
function withEdits(file: string): string {
  for (const listing of document.querySelectorAll<CollisionListingElement>("collision-listing[edited]")) {
    // Either of these would end the file's script early.
    const code = listing.code.replace(/<(\/script|!--)/gi, "<\\$1");
    file = file.replace(listing.querySelector("code")?.textContent ?? "", () => code);
  }
  return file;
}

export function followEditsInDownloads(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[download][href^="data:"]')) {
    const [type = "", file = ""] = link.href.split(",");
    const update = (): void =>
      void (link.href = `${type},${encodeURIComponent(withEdits(decodeURIComponent(file)))}`);
    // The second is for "Save link as".
    link.onclick = link.oncontextmenu = update;
  }
}

/** One figure runs every listing. While it is the one that the learner last handled, Run goes back to it. */
export function followTheLearner(): void {
  const listings = [...document.querySelectorAll("collision-listing[for]")];
  const usual = listings.map((listing) => listing.getAttribute("for") ?? "");
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches("collision-widget")) return;
    const runsAll = "runsAll" in target.dataset;
    for (const [i, listing] of listings.entries())
      listing.setAttribute("for", runsAll ? target.id : usual[i]!);
  });
}
