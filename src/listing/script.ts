// The classic script's entry.

import { run } from "./index.ts";

Object.assign(globalThis, { CollisionListing: { run } });
