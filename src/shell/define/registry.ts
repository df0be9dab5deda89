// The demos that have been defined, and who needs to hear of the next.

import type { DemoInfo, ParamInfo } from "#core";
import { failure, show } from "../errors.ts";
import { isName } from "../input/names.ts";
import type { WidgetError } from "../types.ts";

/** Told of each demo that is defined, and with none of each definition that is refused. */
type Watcher = (demo?: DemoInfo) => void;

const watchers = new Set<Watcher>();
const defined = new Map<string, DemoInfo>();
/** The message of the last definition of each id that was refused. */
const refusals = new Map<string, string>();

/** Returns how to stop. */
export function watchDefinitions(watcher: Watcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function tellWatchers(demo?: DemoInfo): void {
  for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher(demo);
}

export function announceDefinition(demo: DemoInfo): void {
  defined.set(demo.id, demo);
  tellWatchers(demo);
}

export function noteRefusal(id: string, message: string): void {
  refusals.set(id, message);
  tellWatchers();
}

/** If a demo is unknown because its definition was refused, the error says that instead. */
export function withItsCause(error: WidgetError, typedId: string): WidgetError {
  if (error.code !== "unknown-demo") return error;
  const [id, message] = [...refusals].find(([id]) => isName(typedId, id)) ?? [];
  return message ? failure(error.code, `The definition of ${show(id)} was refused. ${message}`) : error;
}

/** None for a demo that is built in, or has yet to be defined. */
export function definedParams(typedId: string): ParamInfo[] {
  return (defined.get(typedId) ?? [...defined.values()].find(({ id }) => isName(typedId, id)))?.params ?? [];
}

/** Whether an id, as typed, is of the kind that `define` takes. */
export function isDefinedId(typed: string): boolean {
  return /^\W*my-/i.test(typed);
}
