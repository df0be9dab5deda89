// A script in the head meets each element before the parser has read what is in it.

import type { Undo } from "../controller/listen.ts";

function isFollowed(node: Node | null): boolean {
  return !!node && (!!node.nextSibling || isFollowed(node.parentNode));
}

/** Calls back once the parser has left the element, which is usually at once. */
export function whenParsed(element: Element, parsed: () => void): Undo {
  const page = element.ownerDocument;
  const isParsed = (): boolean => page.readyState !== "loading" || isFollowed(element);
  const growth = new MutationObserver(check);
  function stop(): void {
    growth.disconnect();
    page.removeEventListener("readystatechange", check);
  }
  function check(): void {
    if (!isParsed()) return;
    stop();
    parsed();
  }
  growth.observe(page, { childList: true, subtree: true });
  page.addEventListener("readystatechange", check);
  check();
  return stop;
}
