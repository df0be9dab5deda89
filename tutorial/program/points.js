// Chapter 5: where two bodies touch.

/** @import { Edge, Shape, Vec } from "./types.ts" */
import { measure } from "./rotation.js";
import {
  corners,
  edges,
  maxBy,
} from "./sat.js";
import {
  add,
  dot,
  scale,
  sub,
} from "./vectors.js";

// ANCHOR: faces
/**
 * The corners, clockwise, so that each edge's normal points outwards.
 * @type {(shape: Shape) => Vec[]}
 */
function clockwise(shape) {
  const all = corners(shape);
  if (shape.shape !== "polygon") return all;
  const { area } = measure(shape.vertices);
  return area > 0 ? all : all.reverse();
}

/** @type {(shape: Shape, d: Vec) => Edge} */
function facing(shape, d) {
  const all = edges(clockwise(shape));
  return maxBy(all, (e) => dot(e.normal, d));
}

/**
 * The reference edge, which gave the normal, and then the incident edge.
 * @type {(a: Shape, b: Shape, normal: Vec) => Edge[]}
 */
function faces(a, b, normal) {
  const back = scale(normal, -1);
  const onA = facing(a, normal);
  const onB = facing(b, back);
  const fitA = dot(onA.normal, normal);
  const fitB = dot(onB.normal, back);
  if (fitA >= fitB) return [onA, onB];
  return [onB, onA];
}
// ANCHOR_END: faces

// ANCHOR: clip
/**
 * The part of a segment that lies past `start` in the direction `d`.
 * @type {(ends: Vec[], start: Vec, d: Vec) => Vec[]}
 */
function clip(ends, start, d) {
  /** @type {(p: Vec) => number} */
  const past = (p) => dot(sub(p, start), d);
  const kept = ends.filter(
    (p) => past(p) > 0,
  );
  if (kept.length !== 1) return kept;
  const [p, q] = ends;
  const t = past(p) / (past(p) - past(q));
  const cut = add(p, scale(sub(q, p), t));
  return [kept[0], cut];
}

/** @type {(incident: Edge, reference: Edge) => Vec[]} */
function trim(incident, { from, to }) {
  let ends = [incident.from, incident.to];
  ends = clip(ends, from, sub(to, from));
  return clip(ends, to, sub(from, to));
}

/** @type {(a: Shape, b: Shape, normal: Vec) => Vec[]} */
function touchPoints(a, b, normal) {
  if (a.shape === "circle") {
    return [add(a, scale(normal, a.r))];
  }
  if (b.shape === "circle") {
    return [add(b, scale(normal, -b.r))];
  }
  const [ref, incident] = faces(a, b, normal);
  return trim(incident, ref).filter((p) => {
    const offset = sub(p, ref.from);
    return dot(offset, ref.normal) <= 0;
  });
}
// ANCHOR_END: clip

export { faces, touchPoints, trim };
