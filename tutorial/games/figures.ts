// Chapter 6's figures. Each bug and each fix is one of the chapter's listings, as the reader has it.

import { defineBricks } from "./bricks.ts";
import { defineJumps } from "./frame-rate.ts";
import type { Program } from "./program.ts";
import { defineTiles } from "./tiles.ts";

CollisionListing.run<Program>(LISTINGS, (program) => {
  defineBricks(program);
  defineJumps(program);
  defineTiles(program);
});
