// Chapter 2: overlaps are removed, and balls pile up in a room.

/** @import { Ball, Body, Contact, Vec } from "./types.ts" */
import {
  bounce,
  collideCircles,
  invMass,
  velocity,
} from "./impulse.js";
import { scale, vec } from "./vectors.js";

// ANCHOR: separate
/** @type {(body: Vec, v: Vec, k: number) => void} */
function shift(body, v, k) {
  body.x += v.x * k;
  body.y += v.y * k;
}

/** @type {(a: Body, b: Body, contact: Contact, percent: number) => void} */
function separate(a, b, contact, percent) {
  // ANCHOR: step-correction
  const { normal, depth } = contact;
  const mtv = scale(normal, depth);
  const k = invMass(a) + invMass(b);
  const share = percent / k;
  shift(a, mtv, -share * invMass(a));
  shift(b, mtv, share * invMass(b));
  // ANCHOR_END: step-correction
}
// ANCHOR_END: separate

// ANCHOR: resolve
/** @type {(a: Ball, b: Ball, e: number) => void} */
function resolve(a, b, e) {
  // ANCHOR: step-detect
  const contact = collideCircles(a, b);
  if (!contact) return;
  // ANCHOR_END: step-detect
  bounce(a, b, contact, e);
  separate(a, b, contact, 0.8);
}
// ANCHOR_END: resolve

// ANCHOR: keep-inside
// ANCHOR: room
const WIDTH = 600;
const HEIGHT = 300;
// ANCHOR_END: room
const WALL = {
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  mass: Infinity,
};

/** @type {(body: Ball, e: number) => void} */
function keepInside(body, e) {
  const { x, y, r } = body;
  /** @type {(normal: Vec, depth: number) => void} */
  const wall = (normal, depth) => {
    // ANCHOR: step-clamp
    if (depth <= 0) return;
    const contact = { normal, depth };
    bounce(WALL, body, contact, e);
    separate(WALL, body, contact, 1);
    // ANCHOR_END: step-clamp
  };
  wall(vec(1, 0), r - x);
  wall(vec(0, 1), r - y);
  wall(vec(-1, 0), x + r - WIDTH);
  wall(vec(0, -1), y + r - HEIGHT);
}
// ANCHOR_END: keep-inside

// ANCHOR: pairs
/** @type {<T>(list: T[]) => T[][]} */
function pairs(list) {
  return list.flatMap((a, i) =>
    list.slice(i + 1).map((b) => [a, b]),
  );
}
// ANCHOR_END: pairs

// ANCHOR: step-balls
/** @type {(balls: Ball[], e: number, iterations: number) => void} */
function stepBalls(balls, e, iterations) {
  const dt = 1 / 60;
  const gravity = 500;
  for (const body of balls) {
    // ANCHOR: step-move
    body.vy += gravity * dt;
    shift(body, velocity(body), dt);
    // ANCHOR_END: step-move
    keepInside(body, e);
  }
  for (let i = 0; i < iterations; i++) {
    for (const [a, b] of pairs(balls)) {
      resolve(a, b, e);
    }
    for (const ball of balls) {
      keepInside(ball, e);
    }
  }
}
// ANCHOR_END: step-balls

export {
  HEIGHT,
  keepInside,
  pairs,
  resolve,
  separate,
  shift,
  stepBalls,
  WIDTH,
};
