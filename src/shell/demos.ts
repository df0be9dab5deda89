import { demos as declared } from "#core";
import { loadCore } from "./core.ts";
import type { DemoInfo } from "./types.ts";

/** Every demo, with its parameters. */
export function demos(): DemoInfo[] {
  loadCore();
  return declared() as DemoInfo[];
}
