// What this tab remembers across a reload, and a visit to another page.

import type { CollisionWidgetElement } from "./library.ts";

const PREFIX = "collision-widgets:gallery:";

/** Storage may be forbidden or full. Then the work lasts only as long as the page. */
export function keep(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

export function kept<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** What the reader has built in this figure opens again, as a link to its frame would. */
export function keepAcrossReloads(figure: CollisionWidgetElement): void {
  const demo = figure.getAttribute("demo");
  const key = `frame:${demo}`;
  const shared = kept<string>(key);
  if (shared) figure.setAttribute("shared", shared);
  // A phone may discard a hidden tab, with no later event.
  const save = (): void => {
    if (figure.widget) keep(key, figure.widget.share());
  };
  figure.addEventListener("change", () => {
    keep(`html:${demo}`, figure.widget?.html());
    document.addEventListener("visibilitychange", save);
  });
}

/** The figure as the reader last left it. A reload opens it on a later frame, which is no work of theirs. */
export function lastLeft(figure: CollisionWidgetElement): string {
  return kept<string>(`html:${figure.getAttribute("demo")}`) ?? figure.widget?.html() ?? "";
}
