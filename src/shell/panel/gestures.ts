// Which keys and touches belong to the controls, and which to the page around them.

import { hold } from "../controller/hold.ts";
import { listen, undoAll, type Undo } from "../controller/listen.ts";
import { FIELDS } from "../controller/held-keys.ts";
import { keepTouches } from "../controller/touch.ts";

/** How far a finger moves, in CSS pixels, before its direction counts. */
const SLOP = 8;
/** What is dragged, or tapped again and again. "More controls" is meant to move things. */
const HELD =
  '[type="range"], .transport button:not([aria-expanded]), label:has([type="checkbox"]), .stepper > summary';

/** Whether the focused control does something with this key. */
function usesKey(event: KeyboardEvent): boolean {
  const { key } = event;
  const control = event.target as Element;
  // The picture keeps its own keys: see controller/keys.ts.
  if (control.matches("canvas")) return false;
  if (control.matches("pre")) return key.startsWith("Arrow");
  if (!control.matches(FIELDS)) return key === " " || key === "Enter";
  if (event.isComposing || event.getModifierState("AltGraph")) return true;
  // Of the shortcuts, a field has only those for editing. Others, such as Ctrl+K, are the site's.
  if (event.ctrlKey || event.metaKey)
    return /^([acvxyz]|Arrow.+|Home|End|Backspace|Delete|Enter)$/i.test(key);
  return key !== "Tab" && key !== "Escape";
}

/** Sites turn the page on a letter or an arrow. */
function isSiteShortcut({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (key.length === 1 || key.startsWith("Arrow")) && !ctrlKey && !metaKey;
}

/**
 * A reader who came in by keyboard must not lose the page to a stray key. One who clicked or
 * dragged gave the focus by the way, so the page still gets every key that the widget does not use.
 */
function keepKeys(frame: HTMLElement): Undo {
  let cameByPointer = false;
  const keep = (event: KeyboardEvent): void => {
    if (event.key === "Tab") cameByPointer = false;
    if (usesKey(event) || (!cameByPointer && isSiteShortcut(event))) event.stopPropagation();
  };
  return undoAll(
    listen(frame, { pointerup: () => (cameByPointer = true) }, { capture: true }),
    listen(frame, {
      keydown: keep,
      keypress: keep,
      keyup: keep,
      // Sites take it for one of their own fields.
      input: (event) => event.stopPropagation(),
    }),
  );
}

/** A finger on a slider, until it proves to be a tap or a sideways drag. */
interface Press {
  slider: HTMLInputElement;
  start: Touch;
  before: string;
  /** The value that the browser gave the slider meanwhile. */
  withheld?: string;
  scrolls?: boolean;
}

/** A slider jumps to a finger as it lands, so its value is withheld while the finger may mean to scroll. */
function scrollOverSliders(frame: HTMLElement): Undo {
  let press: Press | undefined;

  function finish(accepted: boolean): void {
    if (!press) return;
    const { slider, withheld } = press;
    press = undefined;
    if (!accepted || withheld === undefined) return;
    slider.value = withheld;
    slider.dispatchEvent(new Event("input"));
  }

  return listen(
    frame,
    {
      touchstart({ target, changedTouches: [start] }) {
        const slider = target as HTMLInputElement;
        if (slider.type === "range" && start) press = { slider, start, before: slider.value };
      },
      input(event) {
        if (event.target !== press?.slider) return;
        event.stopPropagation();
        press.withheld = press.slider.value;
        press.slider.value = press.before;
      },
      touchmove({ changedTouches }) {
        const now = [...changedTouches].find((touch) => touch.identifier === press?.start.identifier);
        if (!press || !now || press.scrolls) return;
        const across = Math.abs(now.clientX - press.start.clientX);
        const down = Math.abs(now.clientY - press.start.clientY);
        if (Math.max(across, down) < SLOP) return;
        if (across > down) finish(true);
        else press.scrolls = true;
      },
      pointercancel() {
        if (press) press.scrolls = true;
      },
      touchend: () => finish(!press?.scrolls),
      touchcancel: () => finish(false),
    },
    { capture: true, passive: true },
  );
}

/** The picture sees to itself: see `Controller.hold`. */
function holdControls(frame: HTMLElement): Undo {
  const pointerdown = (event: PointerEvent): void => {
    const control = (event.target as Element).closest<HTMLElement>(HELD);
    if (control && !event.button) hold(control, event, { carrier: frame });
  };
  return listen(frame, { pointerdown }, { capture: true, passive: true });
}

export function guardGestures(frame: HTMLElement): Undo {
  return undoAll(
    keepKeys(frame),
    holdControls(frame),
    scrollOverSliders(frame),
    keepTouches(frame, ({ target }) => (target as Element).matches(`${FIELDS}, pre`)),
  );
}
