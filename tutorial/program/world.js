// Chapter 5: a room of bodies, from one frame to the next.

/** @import { Box, Polygon, Rigid, RigidBox, Rules, Shape } from "./types.ts" */
import { aabbHit } from "./aabb.js";
import {
  HEIGHT,
  pairs,
  separate,
  shift,
  WIDTH,
} from "./correction.js";
import { measure, move } from "./rotation.js";
import {
  collide,
  corners,
  project,
} from "./sat.js";
import {
  aim,
  contactPoints,
  solve,
} from "./solver.js";
import { len, sub, vec } from "./vectors.js";

// ANCHOR: walls
/** @type {(x: number, y: number, mass: number) => Omit<RigidBox, "shape" | "w" | "h" | "r">} */
function atRest(x, y, mass) {
  const motion = { vx: 0, vy: 0, omega: 0 };
  return { x, y, angle: 0, mass, ...motion };
}

/** @type {(x: number, y: number, w: number, h: number) => RigidBox} */
function makeBox(x, y, w, h) {
  const rest = atRest(x, y, w * h);
  return { shape: "box", w, h, ...rest };
}

const FAR = 10000;
const WALLS = [
  [-FAR, 0],
  [WIDTH + FAR, 0],
  [0, -FAR],
  [0, HEIGHT + FAR],
].map(([x, y]) => ({
  ...makeBox(x, y, 2 * FAR, 2 * FAR),
  static: true,
}));
// ANCHOR_END: walls

// ANCHOR: touching
/** @type {(shape: Shape) => Box} */
function bounds(shape) {
  const all = corners(shape);
  const x = project(all, vec(1, 0), shape.r);
  const y = project(all, vec(0, 1), shape.r);
  return makeBox(
    (x.min + x.max) / 2,
    (y.min + y.max) / 2,
    x.max - x.min,
    y.max - y.min,
  );
}

/** @type {(bodies: Rigid[]) => Rigid[][]} */
function touching(bodies) {
  const all = [...bodies, ...WALLS];
  const aabbs = all.map(bounds);
  return pairs([...all.keys()])
    .filter(([i, j]) =>
      aabbHit(aabbs[i], aabbs[j]),
    )
    .map(([i, j]) => [all[i], all[j]])
    .filter(
      ([a, b]) =>
        !(a.static && b.static) &&
        collide(a, b),
    );
}
// ANCHOR_END: touching

// ANCHOR: step
const SLOP = 0.2;
const SUBSTEPS = 4;

/** @type {(a: Rigid, b: Rigid) => void} */
function correct(a, b) {
  const contact = collide(a, b);
  if (!contact) return;
  contact.depth -= SLOP;
  if (contact.depth <= 0) return;
  separate(a, b, contact, 0.8);
}

/**
 * The goals are set before gravity acts, and only an overlap that the move left is corrected.
 * Otherwise every bounce would gain a little energy.
 * @type {(bodies: Rigid[], rules: Rules, dt: number) => void}
 */
function substep(bodies, rules, dt) {
  const hits = touching(bodies);
  const points = hits.flatMap(([a, b]) =>
    contactPoints(a, b),
  );
  for (const c of points) {
    aim(c, rules.restitution);
  }
  const free = bodies.filter(
    (body) => !body.static,
  );
  for (const body of free) {
    body.vy += rules.gravity * dt;
  }
  solve(points, rules.friction);
  for (const body of free) move(body, dt);
  for (const [a, b] of hits) correct(a, b);
}

/** @type {(bodies: Rigid[], rules: Rules, dt: number) => void} */
function step(bodies, rules, dt) {
  bodies.forEach(balance);
  for (let i = 0; i < SUBSTEPS; i++) {
    substep(bodies, rules, dt / SUBSTEPS);
  }
}
// ANCHOR_END: step

// ANCHOR: shapes
/** @type {(x: number, y: number, r: number) => Rigid} */
function makeBall(x, y, r) {
  const mass = Math.PI * r ** 2;
  const rest = atRest(x, y, mass);
  return { shape: "circle", r, ...rest };
}

/** @type {(x: number, y: number, vertices: Polygon["vertices"]) => Rigid} */
function makePolygon(x, y, vertices) {
  const { area } = measure(vertices);
  return {
    shape: "polygon",
    vertices,
    ...atRest(x, y, Math.abs(area)),
  };
}

/**
 * Moves a polygon's x and y to its centre of mass. Its corners stay where they are.
 * @type {(body: Rigid) => void}
 */
function balance(body) {
  if (body.shape !== "polygon") return;
  const { centre } = measure(body.vertices);
  if (len(centre) < 1e-6) return;
  const [before] = corners(body);
  body.vertices = body.vertices.map(
    ([x, y]) => [x - centre.x, y - centre.y],
  );
  const [after] = corners(body);
  shift(body, sub(before, after), 1);
}
// ANCHOR_END: shapes

// ANCHOR: start
const RULES = {
  gravity: 500,
  restitution: 0.9,
  friction: 0.1,
};

/** @type {() => Rigid[]} */
function twoBoxes() {
  const a = makeBox(150, 90, 120, 60);
  const b = makeBox(450, 110, 90, 50);
  a.vx = 220;
  a.omega = 1;
  b.vx = -180;
  b.angle = 0.6;
  return [a, b];
}
// ANCHOR_END: start

export {
  makeBall,
  makeBox,
  makePolygon,
  RULES,
  step,
  touching,
  twoBoxes,
};
