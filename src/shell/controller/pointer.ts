// Dragging bodies by mouse, pen or finger.

import type { Found } from "#core";
import { locate } from "./canvas.ts";
import { outcome, SHOW_SELECTION } from "./keys.ts";
import { listen, undoAll, type Undo } from "./listen.ts";
import type { Controller } from "./controller.ts";
import { Pick } from "./tapping.ts";
import { keepTouches } from "./touch.ts";

/** How far off a body a press may land, in CSS pixels. Rust gives a small body more, in proportion. */
const FINGER_SLACK = 6;
const MOUSE_SLACK = 1;
/** A press that moves less than this is a tap. */
const TAP_SLOP = 6;
const CURSORS = { nothing: "", locked: "", fixed: "pointer", movable: "grab" };

export function followPointer(controller: Controller): Undo {
  const { canvas } = controller;
  let holder: number | undefined;
  let press: { found: Found | undefined; x: number; y: number; isTap: boolean } | undefined;
  const pick = new Pick(controller);

  function aim(event: MouseEvent): [x: number, y: number, slack: number] {
    const { area } = controller.presentation;
    const { x, y, zoomX, zoomY } = locate(canvas, area);
    const slack = (event as PointerEvent).pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK;
    return [area.x + (event.clientX - x) / zoomX, area.y + (event.clientY - y) / zoomY, slack / zoomX];
  }

  function letGo(event: PointerEvent): void {
    if (event.pointerId !== holder) return;
    holder = undefined;
    canvas.style.cursor = "";
    // Where a tap on empty space adds a body, it cannot also move one.
    const picks = event.type === "pointerup" && press?.isTap && !controller.presentation.editable;
    if (!picks) pick.drop();
    controller.act([...(picks ? [pick.toggle()] : []), { hand: "release" }], { by: "reader" });
  }

  const stopDragging = listen(canvas, {
    pointerdown(event) {
      if (holder !== undefined || event.button) return;
      if (!pick.waiting) pick.drop();
      const [x, y, slack] = aim(event);
      const found = Number.isFinite(x + y + slack) ? controller.ask.find(x, y, slack) : undefined;
      if (found) controller.pointAt(x, y);
      press = { found, x: event.clientX, y: event.clientY, isTap: true };
      // A tap here may move what is picked, and the prose with it.
      if (found === "movable" || pick.waiting) controller.hold(event);
      if (found !== "movable" && found !== "fixed") return;
      if (found === "movable") {
        holder = event.pointerId;
        // Capture brings the release here even when it happens outside. A scripted event has none.
        if (event.isTrusted) canvas.setPointerCapture(holder);
        canvas.style.cursor = "grabbing";
      }
      const showSelection = controller.presentation.editable;
      controller.act([{ hand: { press: [[x, y], slack] } }, { hand: { showSelection } }]);
    },
    pointermove(event) {
      if (press && event.buttons)
        press.isTap &&= Math.hypot(event.clientX - press.x, event.clientY - press.y) < TAP_SLOP;
      const [x, y, slack] = aim(event);
      if (!Number.isFinite(x + y)) return;
      controller.pointAt(x, y);
      if (holder === undefined) {
        canvas.style.cursor = CURSORS[controller.ask.find(x, y, slack)];
      } else if (event.pointerId === holder) {
        controller.act({ hand: { drag: [x, y] } }, { by: "pointer" });
      }
    },
    // A finger cannot hover, so the knobs of what it touched stay awake.
    pointerleave: (event) => event.pointerType !== "touch" && controller.pointAt(),
    pointerup: letGo,
    pointercancel: letGo,
    lostpointercapture: letGo,
    // This follows `pointerdown`, so only a touch that landed on a body stops the page scrolling.
    touchstart(event) {
      if (holder !== undefined && event.cancelable) event.preventDefault();
    },
    click(event) {
      const [x, y] = aim(event);
      if (press?.found === "nothing" && controller.presentation.editable) {
        controller.act([SHOW_SELECTION, { hand: { addAt: [x, y] } }], { by: "reader" });
      } else if (press?.isTap && (press.found === "nothing" || press.found === "locked") && pick.waiting) {
        const say = (): string => outcome(controller);
        controller.act([pick.toggle(), { hand: { place: [x, y] } }], { by: "reader", say });
      }
    },
    keydown: () => pick.drop(),
  });
  return undoAll(
    stopDragging,
    keepTouches(canvas, () => holder !== undefined),
  );
}
