// Markdown puts an opening tag that wraps, or stands directly under text, in a paragraph. The element then ends
// with that paragraph, and its children follow it. The DOM does not tell such a figure from one that was closed
// there, so only what could belong to nothing else counts as its child.

import { make } from "../dom.ts";
import { afterParagraph, attributeOf, contentOf, DOM, is, type Named, type Reader } from "../tree.ts";

const SLOTS = ["still", "code", "starter", "helpers"];

/** The children that Markdown has parted from a figure. */
export function straysOf<N extends Named>(figure: N, tree: Reader<N>): N[] {
  const attribute = (node: N, name: string): string | undefined => attributeOf(node, name, tree);

  const following = afterParagraph(figure, tree);
  const container = following[0] && tree.parentOf(following[0]);
  if (!container) return [];
  // A custom element has slots of its own.
  const slots = container.nodeName.includes("-") ? [] : SLOTS;
  const hasScene = !!(attribute(figure, "scene") ?? attribute(figure, "src"));

  /** The page's own data has an id or the like, for its script to find it by, or else has no bodies. */
  function isScene(node: N): boolean {
    const isJson = is(node, "script") && /\/json/i.test(attribute(node, "type") ?? "");
    return isJson && tree.attributesOf(node).length === 1 && /\bbodies\W?\s*:/.test(tree.textOf(node));
  }

  function isStray(node: N): boolean {
    const isSlotted =
      slots.includes(attribute(node, "slot") ?? "") && attribute(node, "hidden") === undefined;
    return isSlotted || (!hasScene && isScene(node));
  }

  const strays: N[] = [];
  for (const next of following) {
    // An `<img>` may have a paragraph of its own.
    const nodes = is(next, "p") && !isStray(next) ? contentOf(next, tree) : [next];
    if (!nodes.every(isStray)) break;
    strays.push(...nodes);
  }
  return strays;
}

/** The original stays where it is, because a framework such as React throws if its nodes are moved. */
function copyInto(figure: Element, stray: HTMLElement): void {
  const { slot, textContent } = stray;
  if (!slot) {
    // Not `setAttribute`, by which the element would drop a scene that was set as a property.
    if (!figure.hasAttribute("scene")) figure.setAttributeNS(null, "scene", textContent);
    return;
  }
  // A copy of a script would need a Trusted Types policy.
  const isScript = stray.localName === "script";
  figure.append(isScript ? make("pre", "", { slot }, textContent) : stray.cloneNode(true));
  // The attribute stops a second copy, and the style outweighs the page's own `display`.
  stray.hidden = true;
  stray.style.display = "none";
}

/** Gives a figure back the children that Markdown has parted from it. */
export function gatherStrays(figure: Element): void {
  function gather(): void {
    for (const stray of straysOf<Node>(figure, DOM)) copyInto(figure, stray as HTMLElement);
  }
  if (document.readyState === "loading")
    document.addEventListener("readystatechange", gather, { once: true });
  else gather();
}
