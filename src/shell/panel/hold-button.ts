// The control of a parameter that has a key: a button, for fingers, that is on while it is held.

import type { Controller } from "../controller/controller.ts";
import { press, release } from "../controller/held-keys.ts";
import { make, type Section } from "../dom.ts";
import type { ParamInfo } from "../types.ts";

/** A screen reader or a voice can only click, so a click of theirs holds it for this long. */
const CLICK_MS = 250;

export function holdButton(controller: Controller, { name, label }: ParamInfo): Section {
  const element = make("button", "button param hold", { type: "button", name }, label[controller.lang]);
  const isActivation = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";
  const letGo = (): void => void release(controller, name);

  element.onpointerdown = (event) => {
    if (event.button) return;
    // Capture brings the release here even when it happens outside. A scripted event has none.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    press(controller, name, event.pointerId);
  };
  element.onpointerup = element.onpointercancel = ({ pointerId }) => void release(controller, pointerId);
  element.onkeydown = (event) => {
    if (!isActivation(event)) return;
    // Otherwise it would click as well.
    event.preventDefault();
    if (!event.repeat) press(controller, name, name);
  };
  element.onkeyup = (event) => {
    if (!isActivation(event)) return;
    event.preventDefault();
    letGo();
  };
  element.onblur = letGo;
  element.onclick = ({ detail }) => {
    if (detail) return;
    press(controller, name, name);
    setTimeout(letGo, CLICK_MS);
  };
  // A long press would open the browser's menu.
  element.oncontextmenu = (event) => event.preventDefault();
  return {
    element,
    refresh: ({ params }) => (element.ariaPressed = String(params[name] === true)),
    // Its release would go unheard. Later, because the controller is in the middle of a change.
    close: () => queueMicrotask(() => release(controller)),
  };
}
