// Chapter 3: the separating axis test, for any two convex shapes.

/** @import { Box, Contact, Edge, Polygon, Projection, Shape, Vec } from "./types.ts" */
import { wayOut } from "./aabb.js";
import {
  add,
  dot,
  len,
  sub,
  unit,
  vec,
} from "./vectors.js";

// ANCHOR: corners
/** @type {(shape: Box | Polygon) => [number, number][]} */
function localCorners(shape) {
  if (shape.shape === "polygon") {
    return shape.vertices;
  }
  const x = shape.w / 2;
  const y = shape.h / 2;
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
}

/**
 * A circle counts as one corner, its centre, with a radius round it.
 * @type {(shape: Shape) => Vec[]}
 */
function corners(shape) {
  if (shape.shape === "circle") {
    return [vec(shape.x, shape.y)];
  }
  const cos = Math.cos(shape.angle);
  const sin = Math.sin(shape.angle);
  const local = localCorners(shape);
  return local.map(([x, y]) => {
    const dx = x * cos - y * sin;
    const dy = x * sin + y * cos;
    return add(shape, vec(dx, dy));
  });
}
// ANCHOR_END: corners

// ANCHOR: edges
/**
 * A quarter turn, clockwise on the screen.
 * @type {(v: Vec) => Vec}
 */
function perp(v) {
  return vec(-v.y, v.x);
}

/** @type {(points: Vec[]) => Edge[]} */
function edges(points) {
  return points.map((from, i) => {
    const next = (i + 1) % points.length;
    const to = points[next];
    const side = perp(sub(from, to));
    return { from, to, normal: unit(side) };
  });
}
// ANCHOR_END: edges

// ANCHOR: axes
/** @type {<T>(list: T[], score: (item: T) => number) => T} */
function maxBy(list, score) {
  return list.reduce((p, q) =>
    score(q) > score(p) ? q : p,
  );
}

/** @type {(own: Vec[], other: Vec[]) => Vec[]} */
function axes(own, other) {
  // ANCHOR: step-axes
  if (own.length > 1) {
    return edges(own).map((e) => e.normal);
  }
  const [c] = own;
  const ways = other.map((p) => sub(p, c));
  return [unit(maxBy(ways, (v) => -len(v)))];
  // ANCHOR_END: step-axes
}
// ANCHOR_END: axes

// ANCHOR: project
/** @type {(points: Vec[], axis: Vec, r?: number) => Projection} */
function project(points, axis, r = 0) {
  const all = points.map((p) => dot(p, axis));
  return {
    min: Math.min(...all) - r,
    max: Math.max(...all) + r,
  };
}
// ANCHOR_END: project

// ANCHOR: collide
/** @type {(a: Shape, b: Shape) => Contact | null} */
function collide(a, b) {
  const A = corners(a);
  const B = corners(b);
  const all = [...axes(A, B), ...axes(B, A)];
  const ways = [];
  for (const axis of all) {
    // ANCHOR: step-project
    const onA = project(A, axis, a.r);
    const onB = project(B, axis, b.r);
    const way = wayOut(onA, onB, axis);
    if (way.depth <= 0) return null;
    ways.push(way);
    // ANCHOR_END: step-project
  }
  // ANCHOR: step-sat-mtv
  return maxBy(ways, (way) => -way.depth);
  // ANCHOR_END: step-sat-mtv
}
// ANCHOR_END: collide

export {
  collide,
  corners,
  edges,
  maxBy,
  perp,
  project,
};
