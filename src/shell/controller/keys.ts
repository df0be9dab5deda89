// Moving bodies from the keyboard.

import type { Action } from "#core";
import { fill, words } from "../words.ts";
import { keyParams } from "./held-keys.ts";
import { listen, type Undo } from "./listen.ts";
import type { Controller } from "./controller.ts";

export const SHOW_SELECTION: Action = { hand: { showSelection: true } };

const STRIDE = 10;
const TURN = Math.PI / 36;
const ARROWS: Partial<Record<string, [number, number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const KEY_SIGNS: Partial<Record<string, string>> = {
  arrowleft: "←",
  arrowright: "→",
  arrowup: "↑",
  arrowdown: "↓",
  " ": "Space",
};

const HELP = {
  held: words("{0}：{1}", "{0}: {1}."),
  move: words(
    "矢印キー：動かす（Shift で 1 px）、Enter：次を選ぶ、Esc：離す",
    "Arrows: move (Shift: 1 px). Enter: select the next. Esc: let go.",
  ),
  turn: words("Q / E：回す", "Q / E: turn."),
  resize: words("W / A / S / D：大きさ", "W / A / S / D: resize."),
  remove: words("Delete：削除", "Delete: remove."),
  play: words("Space：再生 / 一時停止", "Space: play / pause."),
};
const RESIZES: Partial<Record<string, [number, number]>> = { a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] };
const SELECTED = {
  body: words("物体 {0}、位置 {1}, {2}。", "Body {0}, at {1}, {2}. "),
  knob: words("つまみ {0}、位置 {1}, {2}。", "Knob {0}, at {1}, {2}. "),
};

/** A figure of one step, with no Play control, is a diagram: once it played, nothing would bring that back. */
export function mayPlay({ declaration, presentation, container, failure }: Controller): boolean {
  const { opensOnStep, stepping, controls } = presentation;
  const isDiagram = opensOnStep && stepping && !(container && controls.includes("play"));
  return declaration.moves && !isDiagram && !failure;
}

export function keyHelp(controller: Controller): string {
  const { presentation, lang, failure } = controller;
  const { handles } = presentation;
  const areFree = (...keys: string[]): boolean => keys.every((key) => !keyParams(controller, key).length);
  const held = keyParams(controller).map(({ key = "", label }) =>
    fill(
      HELP.held[lang],
      KEY_SIGNS[key.toLowerCase()] ?? (key.length > 1 ? key : key.toUpperCase()),
      label[lang],
    ),
  );
  const builtIn = [
    handles.length > 0 && areFree(...Object.keys(ARROWS)) && HELP.move,
    handles.includes("turn") && areFree("q", "e") && HELP.turn,
    handles.includes("resize") && areFree(...Object.keys(RESIZES)) && HELP.resize,
    presentation.editable && HELP.remove,
    mayPlay(controller) && areFree(" ") && HELP.play,
  ];
  const lines = failure ? [] : [...held, ...builtIn.flatMap((line) => (line ? line[lang] : []))];
  return lines.join(lang === "ja" ? "、" : " ");
}

/** What a key does, if anything. */
function meaning(controller: Controller, event: KeyboardEvent): Action | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const { handles } = controller.presentation;
  const dragged = handles.some((handle) => handle !== "turn" && handle !== "resize");
  const key = event.key.toLowerCase();
  const stride = event.shiftKey ? 1 : STRIDE;
  const arrow = ARROWS[key];
  const resize = RESIZES[key];
  if (dragged && Array.isArray(arrow)) return { hand: { nudge: [arrow[0] * stride, arrow[1] * stride] } };
  if (handles.includes("resize") && Array.isArray(resize))
    return { hand: { resize: [resize[0] * stride, resize[1] * stride] } };
  if (handles.includes("turn") && (key === "q" || key === "e")) {
    return { hand: { turn: ((key === "q" ? -TURN : TURN) * stride) / STRIDE } };
  }
  if (mayPlay(controller) && key === " ") return { time: "toggle" };
  if (controller.presentation.editable && (key === "delete" || key === "backspace")) {
    return { hand: "remove" };
  }
  if (handles.length && (key === "enter" || key === "escape"))
    return { hand: { select: Number(key === "enter") } };
  return undefined;
}

/** An author's units may be so large that a whole one is many moves. */
function round(coordinate: number): number {
  return Math.abs(coordinate) < 100 ? Number(coordinate.toPrecision(3)) : Math.round(coordinate);
}

/** What is selected, and where, and then the picture in words. */
export function outcome({ status: { selection: it }, lang, description }: Controller): string {
  return (it ? fill(SELECTED[it.kind][lang], it.number, round(it.x), round(it.y)) : "") + description;
}

export function followKeys(controller: Controller): Undo {
  /** Escape is let through, so that it still closes a dialog round the widget. */
  function keepFromPage(event: KeyboardEvent): void {
    if (event.key === "Escape") return;
    event.preventDefault();
    event.stopPropagation();
  }

  return listen(controller.canvas, {
    keydown(event) {
      const action = meaning(controller, event);
      if (!action) return;
      keepFromPage(event);
      controller.hold(event);
      controller.act([SHOW_SELECTION, action], { by: "reader", say: () => outcome(controller) });
    },
    keyup(event) {
      if (meaning(controller, event)) keepFromPage(event);
    },
    focus() {
      if (controller.canvas.matches(":focus-visible"))
        controller.act([SHOW_SELECTION, { hand: { select: 0 } }]);
    },
    blur() {
      // The selection stays in view where the demo's buttons act on it.
      const { showsSelection, editable } = controller.presentation;
      controller.act([{ hand: { showSelection: showsSelection && editable } }, { hand: "release" }]);
    },
  });
}
