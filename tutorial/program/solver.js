// Chapter 5: the impulses between bodies that turn.

/** @import { ContactPoint, Rigid, Vec } from "./types.ts" */
import {
  invMass,
  velocity,
} from "./impulse.js";
import { touchPoints } from "./points.js";
import {
  cross,
  invInertia,
  pushAt,
} from "./rotation.js";
import { collide, perp } from "./sat.js";
import {
  add,
  dot,
  scale,
  sub,
} from "./vectors.js";

// ANCHOR: contact-points
/** @type {(a: Rigid, b: Rigid) => ContactPoint[]} */
function contactPoints(a, b) {
  const contact = collide(a, b);
  if (!contact) return [];
  const { normal } = contact;
  const points = touchPoints(a, b, normal);
  return points.map((point) => ({
    a,
    b,
    point,
    normal,
    goal: 0,
    j: 0,
    jBounce: 0,
    jFriction: 0,
  }));
}
// ANCHOR_END: contact-points

// ANCHOR: velocity-at
/** @type {(body: Rigid, point: Vec) => Vec} */
function velocityAt(body, point) {
  const r = sub(point, body);
  const spin = scale(perp(r), body.omega);
  return add(velocity(body), spin);
}

/** @type {(c: ContactPoint, d: Vec) => number} */
function closingAt({ a, b, point }, d) {
  const va = velocityAt(a, point);
  const vb = velocityAt(b, point);
  return dot(sub(va, vb), d);
}
// ANCHOR_END: velocity-at

// ANCHOR: inv-mass-at
/**
 * The speed that a point gains along `d` from an impulse of 1 along `d`.
 * @type {(body: Rigid, point: Vec, d: Vec) => number}
 */
function invMassAt(body, point, d) {
  const lever = cross(sub(point, body), d);
  const turn = lever ** 2 * invInertia(body);
  return invMass(body) + turn;
}
// ANCHOR_END: inv-mass-at

// ANCHOR: needed
/**
 * The impulse along `d` after which the bodies part at `goal` px/s.
 * @type {(c: ContactPoint, d: Vec, goal: number) => number}
 */
function needed(c, d, goal) {
  const kA = invMassAt(c.a, c.point, d);
  const kB = invMassAt(c.b, c.point, d);
  return (closingAt(c, d) + goal) / (kA + kB);
}

/** @type {(c: ContactPoint, d: Vec, j: number) => void} */
function exchange({ a, b, point }, d, j) {
  pushAt(a, point, scale(d, -j));
  pushAt(b, point, scale(d, j));
}
// ANCHOR_END: needed

// ANCHOR: bounce-at
/** @type {(c: ContactPoint, e: number) => void} */
function bounceAt(c, e) {
  const closing = closingAt(c, c.normal);
  if (closing <= 0) return;
  const j = needed(c, c.normal, e * closing);
  exchange(c, c.normal, j);
}
// ANCHOR_END: bounce-at

// ANCHOR: press
/** @type {(c: ContactPoint, e: number) => void} */
function aim(c, e) {
  c.goal = e * closingAt(c, c.normal);
}

/**
 * It clamps the total and not the change, so a pass can take back what an earlier one overdid.
 * @type {(c: ContactPoint) => void}
 */
function press(c) {
  const more = needed(c, c.normal, c.goal);
  const total = Math.max(c.j + more, 0);
  exchange(c, c.normal, total - c.j);
  c.j = total;
}
// ANCHOR_END: press

// ANCHOR: rub
/** @type {(x: number, min: number, max: number) => number} */
function clamp(x, min, max) {
  return Math.max(min, Math.min(x, max));
}

/** @type {(c: ContactPoint, mu: number) => void} */
function rub(c, mu) {
  const tangent = perp(c.normal);
  const max = mu * (c.jBounce + c.j);
  const old = c.jFriction;
  const more = needed(c, tangent, 0);
  c.jFriction = clamp(old + more, -max, max);
  exchange(c, tangent, c.jFriction - old);
}
// ANCHOR_END: rub

// ANCHOR: solve
const PASSES = 30;

/**
 * Friction has a round of its own: in the round that bounces, it could add energy.
 * @type {(points: ContactPoint[], mu: number) => void}
 */
function solve(points, mu) {
  for (let i = 0; i < PASSES; i++) {
    for (const c of points) press(c);
  }
  for (const c of points) {
    c.jBounce = c.j;
    c.j = 0;
    c.goal = 0;
  }
  for (let i = 0; i < PASSES; i++) {
    for (const c of points) {
      press(c);
      rub(c, mu);
    }
  }
}
// ANCHOR_END: solve

export {
  aim,
  bounceAt,
  clamp,
  closingAt,
  contactPoints,
  exchange,
  invMassAt,
  needed,
  press,
  solve,
  velocityAt,
};
