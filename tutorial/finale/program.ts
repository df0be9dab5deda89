// What chapter 5's listings declare, with the types of the files that they are printed from.

import type * as points from "../program/points.js";
import type * as solver from "../program/solver.js";
import type * as world from "../program/world.js";

export type Program = typeof points & typeof solver & typeof world;
