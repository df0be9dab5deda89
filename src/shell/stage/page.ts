// What the page around a widget is like. One set of listeners serves all widgets.

import { languageOf } from "../input/options.ts";
import type { Lang } from "../types.ts";
import { listen, type Undo } from "./listen.ts";

const watchers = new Set<() => void>();
let stopListening: Undo | undefined;

function startListening(): Undo {
  const tellAll = (): void => [...watchers].forEach((watcher) => watchers.has(watcher) && watcher());
  const languages = new MutationObserver(tellAll);
  languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
  const undos = [
    () => languages.disconnect(),
    listen(document, { visibilitychange: tellAll, DOMContentLoaded: tellAll }),
    listen(window, { hashchange: tellAll }),
    listen(matchMedia("(prefers-color-scheme: light)"), { change: tellAll }),
    listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), {
      change() {
        // That query only tells when the ratio leaves its present value.
        stopListening?.();
        stopListening = startListening();
        tellAll();
      },
    }),
  ];
  return () => undos.forEach((undo) => undo());
}

/** Calls back when the page's language, colour scheme, pixel ratio, visibility or fragment changes. */
export function watchPage(watcher: () => void): Undo {
  watchers.add(watcher);
  stopListening ??= startListening();
  return () => {
    watchers.delete(watcher);
    if (watchers.size) return;
    stopListening?.();
    stopListening = undefined;
  };
}

/** The nearest `lang`, looking out through shadow roots. */
export function languageAround(element: Element): Lang {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (tag == null && host instanceof Element) return languageAround(host);
  return languageOf(tag ?? document.documentElement.lang);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
