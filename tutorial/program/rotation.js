// Chapter 4: a push off the centre turns a body.

/** @import { Polygon, Rigid, Vec } from "./types.ts" */
import { shift } from "./correction.js";
import {
  invMass,
  push,
  velocity,
} from "./impulse.js";
import {
  add,
  dot,
  scale,
  sub,
  vec,
} from "./vectors.js";

// ANCHOR: cross
/** @type {(u: Vec, v: Vec) => number} */
function cross(u, v) {
  return u.x * v.y - u.y * v.x;
}
// ANCHOR_END: cross

// ANCHOR: inertia
/**
 * One over the moment of inertia.
 * @type {(body: Rigid) => number}
 */
function invInertia(body) {
  if (body.shape === "circle") {
    return (2 * invMass(body)) / body.r ** 2;
  }
  if (body.shape === "polygon") {
    const { spread } = measure(body.vertices);
    return invMass(body) / spread;
  }
  const size2 = body.w ** 2 + body.h ** 2;
  return (12 * invMass(body)) / size2;
}
// ANCHOR_END: inertia

// ANCHOR: measure
/**
 * `spread` is the moment of inertia about `centre`, for a mass of 1. Either winding gives the same.
 * @type {(vertices: Polygon["vertices"]) => { area: number, centre: Vec, spread: number }}
 */
function measure(vertices) {
  let area = 0;
  let middles = vec(0, 0);
  let squares = 0;
  const last = vertices.length - 1;
  let p = vec(...vertices[last]);
  for (const [x, y] of vertices) {
    const q = vec(x, y);
    const part = cross(p, q) / 2;
    const sum = add(p, q);
    const size2 = dot(sum, sum) - dot(p, q);
    area += part;
    middles = add(middles, scale(sum, part));
    squares += part * size2;
    p = q;
  }
  const centre = scale(middles, 1 / 3 / area);
  const offset2 = dot(centre, centre);
  const spread = squares / 6 / area - offset2;
  return { area, centre, spread };
}
// ANCHOR_END: measure

// ANCHOR: push-at
/** @type {(body: Rigid, point: Vec, impulse: Vec) => void} */
function pushAt(body, point, impulse) {
  push(body, impulse);
  const r = sub(point, body);
  const turn = cross(r, impulse);
  body.omega += turn * invInertia(body);
}
// ANCHOR_END: push-at

// ANCHOR: move
/** @type {(body: Rigid, dt: number) => void} */
function move(body, dt) {
  shift(body, velocity(body), dt);
  body.angle += body.omega * dt;
}
// ANCHOR_END: move

export {
  cross,
  invInertia,
  measure,
  move,
  pushAt,
};
