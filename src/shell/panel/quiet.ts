// The buttons over the picture of a figure that has no Reset, and so no Undo, or no Play among its controls.

import type { Action, Status } from "#core";
import type { Controller } from "../controller/controller.ts";
import { mayPlay } from "../controller/keys.ts";
import { iconButton, make, type Section } from "../dom.ts";
import type { Words } from "../words.ts";
import { playButton, RESET, UNDO } from "./transport.ts";

interface WayBack {
  icon: string;
  label: Words;
  action: Action;
  isOffered(status: Status, controller: Controller): boolean;
}

const WAYS_BACK: WayBack[] = [
  { icon: "undo", label: UNDO, action: "undo", isOffered: ({ canUndo }) => canUndo },
  {
    icon: "reset",
    label: RESET,
    action: "revert",
    isOffered: ({ changed }, { failure }) => changed || !!failure,
  },
];

function wayBack(controller: Controller, way: WayBack): Section {
  const element = iconButton(way.icon, way.label[controller.lang], () => {
    // The button is about to go, and would take the focus with it.
    controller.canvas.focus({ preventScroll: true });
    const say = (): string => controller.description;
    controller.act([{ hand: { showSelection: false } }, way.action], { by: "reader", say });
  });
  element.onpointerdown = (event) => controller.hold(event);
  return { element, refresh: (status) => (element.hidden = !way.isOffered(status, controller)) };
}

function pauseButton(controller: Controller): Section {
  const play = playButton(controller);
  let wasPressed = false;
  play.element.addEventListener("click", () => (wasPressed = true), { capture: true });
  return {
    element: play.element,
    refresh(status) {
      // A figure that its author paused is a diagram, until something sets it going.
      const isWanted = controller.running || wasPressed || !controller.presentation.opensPaused;
      play.element.hidden = !isWanted || !mayPlay(controller);
      play.refresh?.(status);
    },
  };
}

export function quietButtons(controller: Controller): Section | undefined {
  const { controls } = controller.presentation;
  const buttons = [
    ...(controls.includes("reset") ? [] : WAYS_BACK.map((way) => wayBack(controller, way))),
    !controls.includes("play") && controller.declaration.moves && pauseButton(controller),
  ].filter((button) => !!button);
  if (!buttons.length) return undefined;
  return {
    element: make("div", "quiet", {}, ...buttons.map(({ element }) => element)),
    refresh: (status) => buttons.forEach((button) => button.refresh?.(status)),
  };
}
