// Chapter 3: GJK finds whether two convex shapes overlap, and EPA by how much.

/** @import { Contact, Edge, Shape, Vec } from "./types.ts" */
import {
  corners,
  edges,
  maxBy,
  perp,
} from "./sat.js";
import {
  dot,
  scale,
  sub,
  unit,
} from "./vectors.js";

// ANCHOR: gjk-support
// ANCHOR: step-support
/** @type {(shape: Shape, d: Vec) => Vec} */
function farthest(shape, d) {
  const all = corners(shape);
  return maxBy(all, (p) => dot(p, d));
}

/**
 * The point of the Minkowski difference that is farthest along the unit vector `d`.
 * @type {(a: Shape, b: Shape, d: Vec) => Vec}
 */
function support(a, b, d) {
  const onA = farthest(a, d);
  const onB = farthest(b, scale(d, -1));
  return sub(onA, onB);
}
// ANCHOR_END: step-support

// ANCHOR: step-gjk-mtv
/**
 * How far b must move along `d`. A circle has counted as its centre until now.
 * @type {(a: Shape, b: Shape, d: Vec) => Contact | null}
 */
function wayAlong(a, b, d) {
  const radii = (a.r ?? 0) + (b.r ?? 0);
  const reach = dot(support(a, b, d), d);
  const depth = reach + radii;
  if (depth < 1e-9) return null;
  return { normal: d, depth };
}
// ANCHOR_END: step-gjk-mtv
// ANCHOR_END: gjk-support

// ANCHOR: gjk-simplex
/**
 * Whether the origin is outside the edge from p to q, of an outline that runs clockwise.
 * @type {(p: Vec, q: Vec) => boolean}
 */
function originBeyond(p, q) {
  return dot(perp(p), q) < 0;
}

/**
 * The part of a line that is nearest the origin: its new end, or all of it.
 * @type {(old: Vec, p: Vec) => Vec[]}
 */
function nearestPart(old, p) {
  if (dot(sub(p, old), p) <= 0) return [p];
  if (originBeyond(old, p)) return [p, old];
  return [old, p];
}

/**
 * Adds p, and keeps the part that is nearest the origin, or all three points if they surround it.
 * @type {(simplex: Vec[], p: Vec) => Vec[]}
 */
function grow([q, r], p) {
  if (!q) return [p];
  const toQ = nearestPart(q, p);
  if (!r) return toQ;
  const pastQ = originBeyond(p, q);
  const pastR = originBeyond(r, p);
  if (!pastR) return pastQ ? toQ : [q, r, p];
  if (pastQ && toQ.length === 2) return toQ;
  return nearestPart(r, p);
}

/** @type {(simplex: Vec[]) => Vec} */
function towardsOrigin([p, q]) {
  if (!q) return unit(scale(p, -1));
  return unit(perp(sub(q, p)));
}
// ANCHOR_END: gjk-simplex

// ANCHOR: gjk
/** @type {(a: Shape, b: Shape) => Contact | null} */
function gjk(a, b) {
  /** @type {Vec[]} */
  let simplex = [];
  let d = unit(sub(b, a));
  for (let i = 0; i < 100; i++) {
    const p = support(a, b, d);
    // ANCHOR: step-verdict
    const way = wayAlong(a, b, d);
    if (!way) return null;
    const [old] = simplex;
    if (old && dot(sub(p, old), d) < 1e-9) {
      return way;
    }
    simplex = grow(simplex, p);
    if (simplex.length === 3) {
      return epa(a, b, simplex);
    }
    // ANCHOR_END: step-verdict
    d = towardsOrigin(simplex);
  }
  return null;
}
// ANCHOR_END: gjk

// ANCHOR: epa
/** @type {(a: Shape, b: Shape, outline: Vec[]) => Contact | null} */
function epa(a, b, outline) {
  // ANCHOR: step-expand
  /** @type {(edge: Edge) => number} */
  const away = (e) => dot(e.from, e.normal);
  const all = edges(outline);
  const edge = maxBy(all, (e) => -away(e));
  const p = support(a, b, edge.normal);
  const reach = dot(p, edge.normal);
  if (reach - away(edge) < 1e-9) {
    return wayAlong(a, b, edge.normal);
  }
  outline.splice(all.indexOf(edge) + 1, 0, p);
  // ANCHOR_END: step-expand
  return epa(a, b, outline);
}
// ANCHOR_END: epa

export { gjk };
