// How the gallery's script, which is bundled apart, reaches an element's stage. It is not public:
// the two scripts are always built together.

import type { Stage } from "../stage/stage.ts";

export const STAGE = Symbol.for("collision-widgets:internal-stage");

export function stageOf(element: Element): Stage | undefined {
  return (element as { [STAGE]?: Stage })[STAGE];
}
