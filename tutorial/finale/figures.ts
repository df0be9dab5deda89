// Chapter 5's figures. They run the chapter's listings, as the reader has them.

import { defineImpulses } from "./one-impulse.ts";
import { definePasses } from "./passes.ts";
import { definePoints } from "./points.ts";
import type { Program } from "./program.ts";
import { defineRoom } from "./room.ts";

CollisionListing.run<Program>(LISTINGS, (program) => {
  definePoints(program);
  defineImpulses(program);
  definePasses(program);
  defineRoom(program);
});
