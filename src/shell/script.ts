// The classic script's entry.

import * as exported from "./index.ts";

// A second copy of the script leaves the first in charge, as it does with the element.
const scope = globalThis as { CollisionWidgets?: { mount?: unknown } };
if (!scope.CollisionWidgets?.mount) scope.CollisionWidgets = { ...exported };
