// Links to a frame: the page's own address, with the share string in its fragment.

import { checkedDemo } from "./input/options.ts";

/** The page's elements that show the same demo as this share string. */
function candidates(shared: string): Element[] {
  return [...document.querySelectorAll("collision-widget")].filter((element) => {
    try {
      return checkedDemo(element.getAttribute("demo")) === shared.split("_")[1];
    } catch {
      return false;
    }
  });
}

export function linkTo(element: Element, shared: string): string {
  const nth = candidates(shared).indexOf(element);
  return `${location.href.split("#")[0]}#shared=${shared}${nth > 0 ? `&nth=${nth}` : ""}`;
}

/** The share string in the address, if it is meant for this element. */
export function linkedTo(element: Element): string | undefined {
  const [, shared, nth = 0] = /^#shared=(v\d+_[^&]*)(?:&nth=(\d+))?/.exec(location.hash) ?? [];
  return shared && candidates(shared)[Number(nth)] === element ? shared : undefined;
}
