// Markdown puts an opening tag that wraps, or stands directly under text, in a paragraph. The element then ends
// with that paragraph, and its children follow it.

const CHILD = 'script[type*="/json" i], [slot="still"], [slot="code"], [slot="starter"]';

/** JSON that is the page's own data has an id or the like, for its script to find it by. */
function isStray(node: Element): boolean {
  return (
    node.matches(CHILD) &&
    (!!node.slot || node.attributes.length === 1 || /\bbodies\b/.test(node.textContent))
  );
}

function straysOf(figure: Element): Element[] {
  const paragraph = figure.parentElement;
  if (figure.nextSibling || paragraph?.localName !== "p") return [];
  const strays = [];
  for (let next = paragraph.nextElementSibling; next; next = next.nextElementSibling) {
    // An `<img>` may have a paragraph of its own.
    const child =
      next.localName === "p" && next.childNodes.length === 1 ? (next.firstElementChild ?? next) : next;
    if (!isStray(child)) break;
    strays.push(child);
  }
  return strays;
}

/** Gives a figure back the children that Markdown has parted from it. */
export function gatherStrays(figure: Element): void {
  const gather = (): void => figure.append(...straysOf(figure));
  if (document.readyState === "loading")
    document.addEventListener("readystatechange", gather, { once: true });
  else gather();
}
