// A property for each option and parameter, because frameworks set those where they exist.

import { OPTION_NAMES, PARAM_NAMES } from "#declared";
import { asSwitch } from "../input/switches.ts";
import { fromText } from "../input/typing.ts";
import type { ParamValue } from "../types.ts";

/** Of the built-in demos. */
export function propertyNames(): string[] {
  return [...OPTION_NAMES, ...PARAM_NAMES];
}

/** The attribute that a property's value stands for; `null` for none. */
export function attributeFor(name: string, value: unknown): string | null {
  if (value == null) return null;
  if (!Array.isArray(value)) return `${value as ParamValue}`;
  return value.join(" ") || (name === "controls" ? "false" : "none");
}

/** The property's value for an attribute's text. */
export function propertyFor(name: string, attribute: string | null): ParamValue | undefined {
  if (attribute === null) return name === "paused" ? false : undefined;
  if (["src", "scene", "shared", "demo"].includes(name)) return attribute;
  // Only these two are booleans when they are empty.
  if (attribute === "" && name !== "paused" && name !== "controls") return attribute;
  try {
    return asSwitch(attribute) ?? fromText(attribute);
  } catch {
    // Where the wasm cannot run, the figure says so, and a framework must still be able to read it.
    return attribute;
  }
}
