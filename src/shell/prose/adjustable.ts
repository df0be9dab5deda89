// Changing a parameter from inside a sentence: by drag, by tap and by key.

import { hold } from "../controller/hold.ts";
import { listen, undoAll, type Undo } from "../controller/listen.ts";
import type { Controller } from "../controller/controller.ts";
import { keepTouches } from "../controller/touch.ts";
import type { ParamInfo, ParamValue } from "../types.ts";
import { signOf } from "./figures.ts";
import { isOverruled, presentValue } from "./quantity.ts";

/** A drag this long, in CSS pixels, covers the whole range, unless that puts notches further apart than this. */
const FULL_DRAG = 240;
const WIDEST_NOTCH = 24;
/** A press that moves less than this is a tap. */
const SLOP = 4;
/** How long it stays put for another tap. */
const NEXT_TAP_MS = 3000;
/** The end that goes down is a third of it, up to this many ems: a longer text must not stretch it. */
const DOWN_END = 1.6;
/** In notches. */
const KEYS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: Infinity,
  Home: -Infinity,
};

/** Any parameter as a row of notches, from 0 to `last`. An author's number may lie between two. */
function notchesOf({ type, choices, min = 0, max = 1, step = 1 }: ParamInfo): {
  last: number;
  of(value: ParamValue): number;
  at(notch: number): ParamValue;
} {
  if (type === "number") {
    // Rounding removes what adding tenths leaves behind.
    const tidy = (number: number): number => Number(number.toFixed(9));
    const of = (value: ParamValue): number => tidy((Number(value) - min) / step);
    return { last: Math.ceil(of(max)), of, at: (notch) => Math.min(tidy(min + notch * step), max) };
  }
  const all: ParamValue[] = choices ?? [false, true];
  return { last: all.length - 1, of: (value) => all.indexOf(value), at: (notch) => all[notch] ?? false };
}

export function makeAdjustable(
  host: HTMLElement,
  controller: Controller,
  param: ParamInfo,
): { show(text: string): void; undo: Undo } {
  const notches = notchesOf(param);
  const isSwitch = param.type === "boolean";
  const value = (): ParamValue => controller.status.params[param.name] ?? param.default;
  const now = (): number => notches.of(value());
  /** From between two notches, the first move is to the next one that way. */
  const moved = (by: number): number => (by > 0 ? Math.floor(now()) : Math.ceil(now())) + by;
  const isLocked = (): boolean => controller.destroyed || isOverruled(param.name, controller.status);

  const describe = (): string => controller.description;

  function goTo(wanted: number): void {
    const next = notches.at(Math.min(Math.max(Math.round(wanted), 0), notches.last));
    // A drag is announced when it ends.
    if (next !== value())
      controller.act(
        { adjust: [param.name, next] },
        { by: "reader", say: press?.dragged ? undefined : describe },
      );
  }
  /** A switch goes to its other side; anything else stops at its ends. */
  const tap = (by: number): void => goTo(isSwitch ? 1 - now() : moved(by));

  const sign = signOf(host);
  /** It may grow while it is held, but shrinking would take its far arrow from under the finger. */
  const keepWidth = (): string => (sign.style.minWidth = getComputedStyle(sign).width);
  const freeWidth = (): string => (sign.style.minWidth = "");

  let press: { x: number; notch: number; dragged: boolean } | undefined;
  const stopListening = listen(host, {
    pointerdown(event) {
      press = event.button || isLocked() ? undefined : { x: event.clientX, notch: now(), dragged: false };
      if (!press) return;
      hold(host, event, { lingerMs: NEXT_TAP_MS, settled: freeWidth });
      keepWidth();
      if (event.isTrusted) host.setPointerCapture(event.pointerId);
    },
    pointermove({ clientX, buttons }) {
      if (!press || !buttons || isLocked() || !(press.dragged ||= Math.abs(clientX - press.x) >= SLOP))
        return;
      keepWidth();
      goTo(press.notch + (clientX - press.x) / Math.min(FULL_DRAG / notches.last, WIDEST_NOTCH));
    },
    pointerup() {
      if (press?.dragged && !isLocked()) controller.container?.announce(describe());
    },
    pointercancel: () => (press = undefined),
    click({ clientX, detail }) {
      const { left, width } = host.getBoundingClientRect();
      const dragged = press?.dragged;
      press = undefined;
      const downEnd = Math.min(width / 3, DOWN_END * parseFloat(getComputedStyle(host).fontSize));
      // A click that is not a pointer's has no position.
      if (!dragged && !isLocked()) tap(detail && clientX < left + downEnd ? -1 : 1);
    },
    keydown(event) {
      const by = KEYS[event.key];
      const toggles = isSwitch && (event.key === " " || event.key === "Enter");
      if ((!by && !toggles) || event.ctrlKey || event.metaKey || event.altKey || isLocked()) return;
      event.preventDefault();
      event.stopPropagation();
      // A finger's drag ends with no click.
      press = undefined;
      if (by) goTo(moved(by));
      else tap(1);
    },
  });

  const written = new Set<string>();
  const ownLabel = host.hasAttribute("aria-label");
  function show(text: string): void {
    const [least, present, most] =
      param.type === "number" ? [param.min, value(), param.max] : [0, now(), notches.last];
    const range = {
      "aria-valuemin": least,
      "aria-valuenow": present,
      "aria-valuemax": most,
      "aria-valuetext": text,
    };
    const attributes = {
      tabindex: 0,
      role: isSwitch ? "switch" : "slider",
      "aria-disabled": isLocked(),
      ...(ownLabel ? {} : { "aria-label": param.label[controller.lang] }),
      ...(isSwitch ? { "aria-checked": presentValue(param.name, controller.status) === true } : range),
    };
    sign.classList.toggle("least", now() <= 0);
    sign.classList.toggle("most", now() >= notches.last);
    for (const [name, setting] of Object.entries(attributes)) {
      host.setAttribute(name, String(setting));
      written.add(name);
    }
  }
  const restore = (): void => written.forEach((name) => host.removeAttribute(name));
  return {
    show,
    undo: undoAll(
      stopListening,
      keepTouches(host, () => true),
      restore,
    ),
  };
}
