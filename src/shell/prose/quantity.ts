// The value or parameter that a prose element names. Like format.ts and condition.ts, it needs no DOM.

import { chooseName, type Declaration, type Status } from "#core";
import { asSwitch } from "../input/switches.ts";
import { bare } from "../input/typing.ts";
import type { ParamInfo, ParamValue } from "../types.ts";

/** An element, or a tag read from a file. */
export type Tag = Pick<Element, "getAttribute">;

/** Throws if the figure has no value or parameter of the tag's `name`. `param` is undefined for a value. */
export function readQuantity(tag: Tag, { info }: Declaration): { name: string; param?: ParamInfo } {
  const names = [...info.params, ...info.values].map(({ name }) => name);
  const typed = tag.getAttribute("name");
  const index = chooseName("name", typed && bare(typed), names);
  return { name: names[index] ?? "", param: info.params[index] };
}

/** A boolean attribute is true unless it is missing or says `false`. */
export function readSwitch(tag: Tag, name: string): boolean {
  return asSwitch(tag.getAttribute(name) ?? "false") !== false;
}

/** Whether the parameter chooses among the demo's own starts, while a scene stands in for them. */
function isReplacedByScene(name: string, { picksStart, start }: Status): boolean {
  return start !== "own" && picksStart.includes(name);
}

/** Whether something else decides the parameter just now. */
export function isOverruled(name: string, status: Status): boolean {
  return Object.hasOwn(status.overruled, name) || isReplacedByScene(name, status);
}

/** What is in force, or `null` if there is none just now. */
export function presentValue(name: string, status: Status): ParamValue | null {
  if (!Object.hasOwn(status.params, name)) return status.values[name] ?? null;
  return status.overruled[name] ?? (isReplacedByScene(name, status) ? null : (status.params[name] ?? null));
}
