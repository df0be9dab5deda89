// The Copy button of each listing, and the download that joins them.

import type { CollisionListingElement } from "../../../src/listing/types.ts";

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
