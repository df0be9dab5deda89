// The demos that have been defined, and who needs to hear of the next.

import type { DemoInfo, ParamInfo } from "#core";
import { isName } from "../input/names.ts";

type Watcher = (demo: DemoInfo) => void;

const watchers = new Set<Watcher>();
const defined = new Map<string, DemoInfo>();

/** Returns how to stop. */
export function watchDefinitions(watcher: Watcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function announceDefinition(demo: DemoInfo): void {
  defined.set(demo.id, demo);
  for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher(demo);
}

/** None for a demo that is built in, or has yet to be defined. */
export function definedParams(typedId: string): ParamInfo[] {
  return (defined.get(typedId) ?? [...defined.values()].find(({ id }) => isName(typedId, id)))?.params ?? [];
}

/** Whether an id, as typed, is of the kind that `define` takes. */
export function isDefinedId(typed: string): boolean {
  return /^\W*my-/i.test(typed);
}
