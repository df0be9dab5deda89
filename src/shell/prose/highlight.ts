// <collision-highlight>: words that light up a layer, or with `reveal` a button that shows one.

import { listen, undoAll, type Undo } from "../controller/listen.ts";
import type { Controller } from "../controller/controller.ts";
import { signOf } from "./figures.ts";
import { readLayers } from "./layers.ts";
import { readSwitch } from "./quantity.ts";

interface Request {
  layers: string[];
  reveals: boolean;
}

/** What the prose round each figure is asking for just now. */
const requests = new WeakMap<Controller, Set<Request>>();

function ask(controller: Controller, request: Request, on: boolean): void {
  const all = requests.get(controller) ?? new Set();
  if (all.has(request) === on) return;
  requests.set(controller, all);
  all[on ? "add" : "delete"](request);
  const layers = (reveals: boolean): string[] =>
    [...all].flatMap((each) => (each.reveals === reveals ? each.layers : []));
  controller.act({ emphasise: { highlight: layers(false), reveal: layers(true) } });
}

interface Reader {
  hovers: boolean;
  /** Has focused or tapped it, or has pressed a `reveal`. */
  holds: boolean;
}

/** It outlives a restart of the figure, so that an answer stays revealed. */
const readers = new WeakMap<HTMLElement, Reader>();

/** Gives the words the colour of the first of their layers that has one. */
function followColor(host: HTMLElement, controller: Controller, { layers, reveals }: Request): Undo {
  const declared = controller.declaration.info.layers;
  const role = layers.map((layer) => declared.find(({ name }) => name === layer)?.color).find(Boolean);
  // A grey button would look disabled.
  if (!role || (reveals && (role === "ink" || role === "muted"))) return () => undefined;
  let shown: string | undefined;
  function refresh(): void {
    // The figure's ink may be the page's background.
    const color = role === "ink" ? "currentColor" : role && controller.colors?.[role];
    if (color && color !== shown) host.style.setProperty("--_tint", (shown = color));
  }
  refresh();
  host.toggleAttribute("data-color", role !== "ink");
  controller.followers.add(refresh);
  return () => {
    controller.followers.delete(refresh);
    host.style.removeProperty("--_tint");
    host.removeAttribute("data-color");
  };
}

export function followHighlight(host: HTMLElement, controller: Controller): Undo {
  const reader = readers.get(host) ?? { hovers: false, holds: false };
  readers.set(host, reader);
  const reveals = readSwitch(host, "reveal");
  const request = { layers: readLayers(host, controller.declaration), reveals };

  function set(change: Partial<Reader>): void {
    Object.assign(reader, change);
    const on = reader.holds || (reader.hovers && !reveals);
    if (reveals) host.ariaPressed = String(on);
    signOf(host).classList.toggle("on", on);
    ask(controller, request, on);
  }

  function press(holds: boolean): void {
    set({ holds });
    // Emptied when the answer is hidden, so that it is heard again when it is next shown.
    if (reveals && !controller.destroyed) controller.container?.announce(holds ? controller.description : "");
  }

  /** A parameter or a link among the words keeps its own clicks and keys. */
  const isOwn = ({ target }: Event): boolean => (target as Element).closest("[tabindex], [href]") === host;
  // A tap gives the focus before it clicks, so the click must go by what came before both.
  let heldBefore: boolean | undefined;
  const stopListening = listen(host, {
    pointerenter: ({ pointerType }) => set({ hovers: pointerType !== "touch" }),
    pointerleave: () => set({ hovers: false }),
    focusin: () => reveals || set({ holds: true }),
    focusout: () => reveals || set({ holds: false }),
    pointerdown: () => (heldBefore = reader.holds),
    click(event) {
      if (!isOwn(event)) return;
      host.focus({ preventScroll: true });
      press(!(heldBefore ?? reader.holds));
      heldBefore = undefined;
    },
    keydown(event) {
      if (event.key === "Escape" && !reveals) return set({ holds: false, hovers: false });
      if (!reveals || !isOwn(event) || (event.key !== " " && event.key !== "Enter")) return;
      event.preventDefault();
      event.stopPropagation();
      press(!reader.holds);
    },
  });
  // Words that only point at the picture take the focus, but have nothing to press.
  if (reveals) host.role = "button";
  host.tabIndex = 0;
  set({});
  return undoAll(stopListening, followColor(host, controller, request), () => {
    ask(controller, request, false);
    for (const name of ["role", "tabindex", "aria-pressed"]) host.removeAttribute(name);
  });
}
