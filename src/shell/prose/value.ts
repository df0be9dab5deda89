// <collision-value>: a figure's value or parameter, inside a sentence.

import { setText } from "../dom.ts";
import { undoAll, type Undo } from "../controller/listen.ts";
import type { Controller } from "../controller/controller.ts";
import type { ParamInfo } from "../types.ts";
import { makeAdjustable } from "./adjustable.ts";
import { format, readDigits } from "./format.ts";
import { passHydration } from "./hydration.ts";
import { whenParsed } from "./parsing.ts";
import { isOverruled, presentValue, readQuantity } from "./quantity.ts";
import { closeTag } from "./unclosed.ts";

export function followValue(host: HTMLElement, controller: Controller): Undo {
  const { name, param } = readQuantity(host, controller.declaration);
  const digits = readDigits(host);
  let stopShowing: Undo | undefined;
  const stopWaiting = whenParsed(host, () => {
    if (controller.destroyed) return;
    closeTag(host, presentValue(name, controller.status), format(controller, name, digits));
    stopShowing = showValue(host, controller, { name, param, digits });
  });
  return undoAll(stopWaiting, () => stopShowing?.());
}

function showValue(
  host: HTMLElement,
  controller: Controller,
  { name, param, digits }: { name: string; param?: ParamInfo; digits?: number },
): Undo {
  // One that has a key cannot be left on.
  const adjustable = param?.key === undefined ? param && makeAdjustable(host, controller, param) : undefined;

  // A browser's translation would otherwise fight over the text.
  host.translate = false;
  passHydration(host);
  let shown: unknown[] = [];
  // A framework may put the author's own text back.
  const ownText = new MutationObserver(() => {
    shown = [];
    if (!controller.destroyed) refresh();
  });
  ownText.observe(host, { childList: true, characterData: true, subtree: true });

  function refresh(): void {
    const { status, lang } = controller;
    const state = [presentValue(name, status), isOverruled(name, status), lang];
    if (state.every((part, index) => part === shown[index])) return;
    shown = state;
    const text = format(controller, name, digits);
    // In a shadow root, WebKit would not find it, and Firefox would not find a phrase that holds it.
    setText(host, text);
    ownText.takeRecords();
    adjustable?.show(text);
  }
  refresh();
  controller.followers.add(refresh);
  return undoAll(
    () => controller.followers.delete(refresh),
    () => ownText.disconnect(),
    () => adjustable?.undo(),
  );
}
