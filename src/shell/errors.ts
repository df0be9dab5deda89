import type { ErrorCode, WidgetError } from "./types.ts";

/** `message` names the thing at fault, its value, and the valid values. */
export function failure(code: ErrorCode, message: string): WidgetError {
  return Object.assign(new Error(message), { code });
}

export function messageOf(thrown: unknown): string {
  // An error of another frame is no instance of this one's `Error`.
  const { message } = Object(thrown) as { message?: unknown };
  return typeof message === "string" ? message : show(thrown);
}

/** Any value at all, briefly, for a message. */
export function show(value: unknown): string {
  if (typeof value === "string") return `"${value.length > 80 ? value.slice(0, 80) + "…" : value}"`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "an object" : String(value);
}

/** Tells the console why a figure has stopped. What an author's function threw has the stack that they need. */
export function logFailure(error: Error): void {
  if ("cause" in error) console.error(error.cause, `\ncollision-widgets: ${error.message}`);
  else console.error(error);
}

export function logWarnings(warnings: string[]): void {
  for (const warning of warnings) console.warn(`collision-widgets: ${warning}`);
}

/** Fires `error` a moment later, so that a script may add its listener, or finish setting attributes, first. */
export function fireError(element: Element, error: WidgetError, stillHolds: () => boolean): void {
  // It does not bubble, because the page's `onerror` would take it for a script error.
  const event = Object.assign(new ErrorEvent("error", { error, message: error.message }), { detail: error });
  queueMicrotask(() => stillHolds() && element.dispatchEvent(event));
}
