// What chapter 6's listings declare, with the types of the files that they are printed from.

import type * as clock from "../program/clock.js";
import type * as games from "../program/games.js";

export type Program = typeof clock & typeof games;
