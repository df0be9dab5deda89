// A link in the page's address that is meant for one element.

import type { Controller } from "../controller/controller.ts";
import type { Undo } from "../controller/listen.ts";
import { readAttribute } from "../input/options.ts";
import type { WidgetError } from "../types.ts";
import { keepInView, readerHasActed } from "./arrival.ts";

export class FollowedLink {
  error: WidgetError | undefined;
  readonly stopScrolling: Undo;
  /** Whether the script that was running when it was found has yet to finish. */
  #fresh = true;
  /** Whether there was a scene under it, once it has been opened. */
  #hadScene: boolean | undefined;

  constructor(
    readonly shared: string,
    element: Element,
  ) {
    this.stopScrolling = keepInView(element);
    queueMicrotask(() => (this.#fresh = false));
  }

  /**
   * Opens the link's frame, and again over any new set-up that is only part of building the page: the
   * parser reaches a JSON child after its element, and a script sets attributes one by one.
   */
  open(controller: Controller, { hasScene, isNew }: { hasScene: boolean; isNew: boolean }): void {
    const wasOpened = this.#hadScene !== undefined;
    if (wasOpened && !isNew) return;
    const isFirstScene = hasScene && !this.#hadScene;
    this.#hadScene = hasScene;
    this.error = undefined;
    const isBuilding = this.#fresh || isFirstScene || document.readyState !== "complete";
    if (wasOpened && (!isBuilding || readerHasActed())) return;
    try {
      controller.act({ link: readAttribute("shared", this.shared) });
    } catch (error) {
      this.error = error as WidgetError;
    }
  }
}
