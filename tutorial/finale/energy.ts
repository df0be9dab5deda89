// The energy of bodies, which the figures report and the program never needs.

import { HEIGHT } from "../program/correction.js";
import { invInertia, measure } from "../program/rotation.js";
import { corners } from "../program/sat.js";
import type { Rigid, Vec } from "../program/types.ts";

/** A polygon's x and y are its centre of mass only once it has been stepped. */
function centreOf(body: Rigid): Vec {
  if (body.shape !== "polygon") return body;
  const { x, y } = measure(body.vertices).centre;
  return corners({ ...body, vertices: [[x, y]] })[0];
}

/** Of moving, of spinning and of height above the room's floor. */
export function energy(bodies: Rigid[], gravity = 0): number {
  let total = 0;
  for (const body of bodies.filter((body) => !body.static)) {
    total += (body.mass * (body.vx ** 2 + body.vy ** 2)) / 2;
    total += body.omega ** 2 / invInertia(body) / 2;
    total += body.mass * gravity * (HEIGHT - centreOf(body).y);
  }
  return total;
}
