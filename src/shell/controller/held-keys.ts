// Parameters that are true only while the reader holds their key, or their button.

import type { ParamInfo } from "#core";
import type { Controller } from "./controller.ts";
import { listen, type Undo } from "./listen.ts";

/** The controls that take typed keys. */
export const FIELDS = 'input:not([type="checkbox"]), select, textarea';

/** A key's `code`, a pointer's id, or anything else that can hold a parameter down. */
type Holder = string | number;

/** What holds each figure's parameters down just now. */
const holds = new WeakMap<Controller, { holder: Holder; name: string }[]>();

export function press(controller: Controller, name: string, holder: Holder): void {
  const others = (holds.get(controller) ?? []).filter((hold) => hold.holder !== holder || hold.name !== name);
  holds.set(controller, [...others, { holder, name }]);
  controller.act({ adjust: [name, true] }, { by: "reader" });
}

/** Lets go of what this holder holds, or with none of everything. Returns whether there was anything. */
export function release(controller: Controller, holder?: Holder): boolean {
  const all = holds.get(controller) ?? [];
  const kept = all.filter((hold) => holder !== undefined && hold.holder !== holder);
  holds.set(controller, kept);
  // The demo may have been defined again since, with other parameters.
  const isLetGo = ({ name }: ParamInfo): boolean =>
    all.some((hold) => hold.name === name) && !kept.some((hold) => hold.name === name);
  for (const { name } of keyParams(controller).filter(isLetGo))
    controller.act({ adjust: [name, false] }, { by: "reader" });
  return kept.length < all.length;
}

/** Those with this key, or else with any. */
export function keyParams({ declaration }: Controller, key?: string): ParamInfo[] {
  return declaration.info.params.filter(
    (param) =>
      param.key !== undefined && (key === undefined || param.key.toLowerCase() === key.toLowerCase()),
  );
}

/** A field keeps all of its keys, and a button those that press it. */
function isForControl({ key, target }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.matches("canvas")) return false;
  return control.matches(FIELDS) || key === " " || key === "Enter";
}

/** The keys count wherever in the figure the focus is, so that they work straight after Play. */
export function followHeldKeys(controller: Controller): Undo {
  const figure = controller.container?.frame ?? controller.canvas;
  function take(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  return listen(
    figure,
    {
      keydown(event) {
        const params = keyParams(controller, event.key);
        const isShortcut = event.key.length === 1 && (event.ctrlKey || event.metaKey || event.altKey);
        if (!params.length || isShortcut || isForControl(event)) return;
        take(event);
        // A repeat is no new input, so it must not end a replay.
        if (!event.repeat) for (const { name } of params) press(controller, name, event.code || event.key);
      },
      // By its code, because Shift may have changed its `key` meanwhile.
      keyup: (event) => release(controller, event.code || event.key) && take(event),
      focusout: ({ relatedTarget }) => figure.contains(relatedTarget as Node | null) || release(controller),
    },
    { capture: true },
  );
}
