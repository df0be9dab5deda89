// The way into the figure maker. Its script is loaded at first use, and it has an entry in the tab's history.

import { words } from "./bilingual.ts";
import { button, create } from "./dom.ts";
import type { CollisionWidgetElement, DemoInfo } from "./library.ts";
import type { Maker } from "./maker/main.tsx";

const MAKE = words("この図から作る", "Make your own figure");

let loading: Promise<Maker> | undefined;

/** A classic script, since a page on disk cannot import a module. */
function loadMaker(): Promise<Maker> {
  return (loading ??= new Promise((resolve, reject) => {
    const onload = (): void => resolve(Reflect.get(window, "figureMaker") as Maker);
    const onerror = (): void => {
      loading = undefined;
      reject(new Error("pkg/maker.js could not be loaded."));
    };
    document.head.append(create("script", { src: "pkg/maker.js", onload, onerror }));
  }));
}

export function makerButton(demo: DemoInfo, figure: CollisionWidgetElement): HTMLElement {
  let close: (() => void) | undefined;
  const isWanted = (): boolean => (history.state as { making?: string } | null)?.making === demo.id;

  async function followHistory(): Promise<void> {
    if (!isWanted()) {
      close?.();
      close = undefined;
      return;
    }
    const open = await loadMaker();
    if (close || !isWanted()) return;
    close = open({ demo, figure, closed: () => isWanted() && history.back() });
  }

  const follow = (): void => void followHistory();
  addEventListener("popstate", follow);
  follow();
  return button(MAKE, () => {
    if (!isWanted()) history.pushState({ making: demo.id }, "");
    follow();
  });
}
