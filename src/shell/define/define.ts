// `define`: adds an author's own demo. Rust checks the definition, and calls its functions through a `Program`.

import { define as defineInCore } from "#core";
import { CONTROL_NAMES, OPTION_NAMES } from "#declared";
import { loadCore } from "../core.ts";
import { failure, messageOf, show } from "../errors.ts";
import { isReserved } from "../input/attribute-names.ts";
import { isName } from "../input/names.ts";
import { keptData, plain, reading, verbatim } from "../input/plain.ts";
import { parseScene } from "../input/scene-text.ts";
import type { DefinedId, WidgetError } from "../types.ts";
import { FUNCTION_NAMES, Program, type Functions } from "./program.ts";
import { announceDefinition, noteRefusal } from "./registry.ts";
import type { Data, Definition, ParamDefinition } from "./types.ts";

/** The element has a property `widget`, and `mount` an option `params`. */
const OWN_NAMES = [...OPTION_NAMES, ...CONTROL_NAMES, "widget", "params"];

/** A parameter is an attribute, and a name in the list of controls. */
function checkParamNames(params: unknown): void {
  if (!Array.isArray(params)) return;
  for (const [index, param] of params.entries()) {
    const name = (param as { name?: unknown } | null)?.name;
    if (typeof name !== "string") continue;
    if (isReserved(name) || OWN_NAMES.some((own) => isName(name, own))) {
      const why = "an option, a control or an HTML attribute has that name";
      throw new Error(`params[${index}].name is ${show(name)}; ${why}, so use another.`);
    }
  }
}

function copyEntry(key: string, value: unknown, bodies: unknown): unknown {
  if (isName(key, "scene")) return plain(parseScene(value), "scene");
  if (isName(key, "state")) return keptData("state", [value], Array.isArray(bodies) ? bodies : [])[0];
  const copy = verbatim(value, key);
  if (isName(key, "params")) checkParamNames(copy);
  return copy;
}

/** Its plain data for Rust, and its functions. */
function split(id: unknown, definition: unknown): { data: unknown; functions: Functions } {
  if (typeof definition !== "object" || !definition)
    return { data: verbatim(definition, "The definition"), functions: {} };
  try {
    const entries = reading("The definition", () => Object.entries(definition));
    const { bodies } = Object(entries.find(([key]) => isName(key, "scene"))?.[1]) as { bodies?: unknown };
    const data = Object.fromEntries(entries.map(([key, value]) => [key, copyEntry(key, value, bodies)]));
    // A method may call the definition's others through `this`.
    const find = (name: string): unknown => {
      const found: unknown = entries.find(([key]) => isName(key, name))?.[1];
      return typeof found === "function" ? found.bind(definition) : undefined;
    };
    return { data, functions: Object.fromEntries(FUNCTION_NAMES.map((name) => [name, find(name)])) };
  } catch (error) {
    const code = (error as WidgetError).code === "over-limit" ? "over-limit" : "bad-value";
    throw failure(code, `${typeof id === "string" ? id : show(id)}: ${messageOf(error)}`);
  }
}

/**
 * Adds a demo, which every tag and export then takes like a built-in one. Defining one again replaces
 * it; its figures carry on under the new code if they start as they did, and otherwise start again.
 */
export function define<const List extends readonly ParamDefinition[] = [], State = Data>(
  id: DefinedId,
  definition: Definition<List, State>,
): void {
  loadCore();
  let program: Program;
  try {
    const { data, functions } = split(id, definition);
    program = new Program(functions);
    program.info = defineInCore(verbatim(id, "id"), data, program).info;
  } catch (error) {
    if (typeof id === "string") noteRefusal(id, messageOf(error));
    throw error;
  }
  announceDefinition(program.info);
}
