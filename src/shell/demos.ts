import { declarations } from "#core";
import { loadCore } from "./core.ts";
import type { DemoId, DemoInfo } from "./types.ts";

/** Every demo, with its parameters, layers, values and steps. */
export function demos(): DemoInfo[] {
  loadCore();
  return declarations().demos.map(({ info }) => ({ ...info, id: info.id as DemoId }));
}
