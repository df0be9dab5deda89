export type Undo = () => void;

/** Adds listeners that may call `preventDefault`, and returns how to remove them. */
export function listen<Target extends EventTarget>(
  target: Target,
  listeners: { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void } & {
    visibilitychange?: () => void;
    hashchange?: () => void;
    DOMContentLoaded?: () => void;
  },
): Undo {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) target.addEventListener(type, listener, { passive: false });
  return () => entries.forEach(([type, listener]) => target.removeEventListener(type, listener));
}
