// Starting a controller, and the public handle on it.

import type { Action, Written } from "#core";
import { failure } from "../errors.ts";
import { openFigure } from "../input/options.ts";
import { plain, reading } from "../input/plain.ts";
import { writeShare } from "../input/share.ts";
import { startTagFor } from "../tag.ts";
import type { Snapshot, Widget } from "../types.ts";
import { followHeldKeys } from "./held-keys.ts";
import { followKeys } from "./keys.ts";
import { prefersStillness } from "./page.ts";
import { refuseReentry } from "./reentry.ts";
import { followPointer } from "./pointer.ts";
import { Controller, type Container } from "./controller.ts";

/** `place` gives the canvas and its container, once the figure has been accepted. */
export function openController(
  written: Written,
  place: () => { canvas: HTMLCanvasElement; container?: Container; adopt?: (controller: Controller) => void },
): Controller {
  const figure = openFigure(written, prefersStillness());
  let controller: Controller;
  try {
    const { canvas, container, adopt } = place();
    controller = new Controller(canvas, figure, container);
    controller.undos.push(followPointer(controller), followHeldKeys(controller), followKeys(controller));
    adopt?.(controller);
  } catch (error) {
    figure.free();
    throw error;
  }
  controller.start();
  return controller;
}

export function widgetFor(controller: Controller): Widget {
  function checkAlive(method: string): void {
    refuseReentry(controller.ask, method);
    if (controller.destroyed)
      throw failure("destroyed", `${method}() was called on a destroyed widget; mount a new one.`);
  }

  /** The action's arguments have been copied by now: a getter in one could have destroyed the widget. */
  function act(method: string, action: Action): void {
    checkAlive(method);
    controller.act(action, { by: "script" });
  }

  /** A script that reads a widget may read its canvas next, wherever that is. */
  function ask(method: string): Controller["ask"] {
    checkAlive(method);
    controller.ensureDrawn();
    return controller.ask;
  }

  return {
    play: () => act("play", { time: "play" }),
    pause: () => act("pause", { time: "pause" }),
    step: (n = 1) => act("step", { time: { step: plain(n, "the step count") } }),
    reset: () => act("reset", "reset"),
    set: (name, value) => act("set", { author: { param: [plain(name, "name"), plain(value, "value")] } }),
    view: (changes) => act("view", { author: { view: plain(changes, "view") } }),
    seek: (frame) => act("seek", { time: { seek: plain(frame, "frame") } }),
    snapshot: () => ask("snapshot").snapshot() as Snapshot,
    share: () => writeShare(ask("share").share()),
    html(changes) {
      const copy = reading("changes", () => ({ ...changes }));
      checkAlive("html");
      return startTagFor(controller, copy);
    },
    destroy() {
      refuseReentry(controller.ask, "destroy");
      controller.destroy();
    },
  };
}
