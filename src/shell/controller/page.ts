// What the page around a widget is like. One set of listeners serves all widgets.

import { languageOf, type Lang } from "../words.ts";
import { listen, undoAll, type Undo } from "./listen.ts";

const watchers = new Set<() => void>();
let stopListening: Undo | undefined;
let printing = false;
let loaded = false;
let stillness: MediaQueryList | undefined;

function startListening(): Undo {
  const tellAll = (): void => [...watchers].forEach((watcher) => watchers.has(watcher) && watcher());
  const languages = new MutationObserver(tellAll);
  languages.observe(document, { subtree: true, attributeFilter: ["lang", "dir"] });
  const setPrinting = (now: boolean): void => {
    printing = now;
    tellAll();
  };
  const print = matchMedia("print");
  printing = print.matches;
  loaded = document.readyState === "complete";
  return undoAll(
    () => languages.disconnect(),
    listen(document, { visibilitychange: tellAll, DOMContentLoaded: tellAll }),
    listen(window, {
      hashchange: tellAll,
      // Later, so that the page's own handlers have run.
      load: () =>
        setTimeout(() => {
          loaded = true;
          tellAll();
        }),
      beforeprint: () => setPrinting(true),
      afterprint: () => setPrinting(false),
    }),
    // Tools that make a PDF may only switch the media type.
    listen(print, { change: () => setPrinting(print.matches) }),
    listen(matchMedia("(prefers-color-scheme: light)"), { change: tellAll }),
    listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), {
      change() {
        // That query only tells when the ratio leaves its present value.
        stopListening?.();
        stopListening = startListening();
        tellAll();
      },
    }),
  );
}

/** Calls back when the page's language, direction, colour scheme, pixel ratio, visibility, medium or fragment changes, and when it has loaded. */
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

/** Known only while the page is being watched. */
export function isPrinting(): boolean {
  return printing;
}

/** Known only while the page is being watched. */
export function hasLoaded(): boolean {
  return loaded;
}

/** The nearest `lang`, looking out through shadow roots. */
export function languageAround(element: Element): Lang {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (tag == null && host instanceof Element) return languageAround(host);
  return languageOf(tag ?? document.documentElement.lang);
}

export function prefersStillness(): boolean {
  return (stillness ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;
}
