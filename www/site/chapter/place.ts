// Keeping the reader's place while the language, and so the length of every paragraph, changes.

/** The same block in the language that now shows. The Japanese one comes first in each pair. */
function shownTwin(block: HTMLElement): Element | null {
  if (block.getClientRects().length) return block;
  return block.lang === "ja" ? block.nextElementSibling : block.previousElementSibling;
}

/** Makes the change, and then scrolls so that the same part of the same block is under the header. */
export function keepingPlace(change: () => void): void {
  const line = Math.max(document.querySelector("header")?.getBoundingClientRect().bottom ?? 0, 0);
  const blocks = document.querySelectorAll<HTMLElement>("main > :not(section), main > section > *");
  const block = [...blocks].find((it) => it.getBoundingClientRect().bottom > line);
  const before = block?.getBoundingClientRect();
  const isAtTop = scrollY === 0;
  change();
  const after = block && shownTwin(block)?.getBoundingClientRect();
  if (isAtTop || !before || !after) return;
  const shareRead = Math.max(line - before.top, 0) / before.height;
  scrollBy(0, after.top - before.top + shareRead * (after.height - before.height));
}
