// The entry of a classic script with only some demos. It leaves out the exports that no figure needs.

import { registerElements } from "./register.ts";
import { collide } from "./collide.ts";
import { define } from "./define/define.ts";
import { corners } from "./define/geometry.ts";
import { demos } from "./demos.ts";
import { mount } from "./mount.ts";

registerElements();
const scope = globalThis as { CollisionWidgets?: { mount?: unknown } };
if (!scope.CollisionWidgets?.mount)
  Object.assign(scope, { CollisionWidgets: { collide, corners, define, demos, mount } });
