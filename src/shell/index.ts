// The package's entry. Importing it defines the elements wherever there is a DOM.

import { registerElements } from "./register.ts";

export { checkCollide, type CheckOptions, type CheckResult } from "./exercises/collide/examine.ts";
export type { Ball } from "./exercises/resolve/attempt.ts";
export { checkResolve, type ResolveOptions, type ResolveResult } from "./exercises/resolve/examine.ts";
export { collide } from "./collide.ts";
export { define } from "./define/define.ts";
export { corners } from "./define/geometry.ts";
export type { Definition, FigureBody, FigureWorld, Pen, PenStyle } from "./define/types.ts";
export { demos } from "./demos.ts";
export { mount } from "./mount.ts";
export { still } from "./still.ts";
export { World } from "./world.ts";
export type * from "./types.ts";

registerElements();
