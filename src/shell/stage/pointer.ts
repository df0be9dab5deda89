// Dragging bodies by mouse, pen or finger.

import { locate } from "./canvas.ts";
import { listen, undoAll, type Undo } from "./listen.ts";
import type { Stage } from "./stage.ts";
import { keepTouches } from "./touch.ts";

/** How far off a body a press may land, in CSS pixels. */
const FINGER_SLACK = 6;
const MOUSE_SLACK = 1;

export function followPointer(stage: Stage): Undo {
  const { canvas } = stage;
  let holder: number | undefined;
  let pressedEmptySpace = false;

  function aim(event: MouseEvent): [x: number, y: number, slack: number] {
    const { x, y, zoomX, zoomY } = locate(canvas, stage.size);
    const slack = (event as PointerEvent).pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK;
    return [(event.clientX - x) / zoomX, (event.clientY - y) / zoomY, slack / zoomX];
  }

  function letGo(event: PointerEvent): void {
    if (event.pointerId !== holder) return;
    holder = undefined;
    canvas.style.cursor = "";
    stage.byReader((figure) => figure.release());
  }

  const stopDragging = listen(canvas, {
    pointerdown(event) {
      if (holder !== undefined || event.button) return;
      const spot = aim(event);
      pressedEmptySpace = !spot.every(Number.isFinite) || !stage.figure.hits(...spot);
      if (pressedEmptySpace) return;
      holder = event.pointerId;
      // Capture brings the release here even when it happens outside. A scripted event has none.
      if (event.isTrusted) canvas.setPointerCapture(holder);
      canvas.style.cursor = "grabbing";
      stage.arranged = true;
      stage.showsSelection = stage.declaration.actions.length > 0;
      stage.figure.grab(...spot);
      stage.update();
    },
    pointermove(event) {
      const [x, y, slack] = aim(event);
      if (!Number.isFinite(x + y)) return;
      if (holder === undefined) {
        canvas.style.cursor = stage.figure.hits(x, y, slack) ? "grab" : "";
      } else if (event.pointerId === holder) {
        stage.figure.drag(x, y, !stage.running);
        if (!stage.running) stage.update();
      }
    },
    pointerup: letGo,
    pointercancel: letGo,
    lostpointercapture: letGo,
    // This follows `pointerdown`, so only a touch that landed on a body stops the page scrolling.
    touchstart(event) {
      if (holder !== undefined && event.cancelable) event.preventDefault();
    },
    // A demo with buttons of its own does its first one wherever empty space is clicked.
    click(event) {
      if (!pressedEmptySpace || !stage.declaration.actions.length) return;
      const [x, y] = aim(event);
      stage.arranged = true;
      stage.byReader((figure) => figure.act(0, x, y));
    },
  });
  return undoAll(
    stopDragging,
    keepTouches(canvas, () => holder !== undefined),
  );
}
