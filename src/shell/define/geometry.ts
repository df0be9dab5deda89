// The points and shapes that an author gives to the pen.

import { loadCore } from "../core.ts";
import { failure, messageOf, show } from "../errors.ts";
import type { Point, ShapeInput } from "../types.ts";
import { indexOfName } from "./names.ts";

/** Of all of a picture's marks together. */
export const MOST_POINTS = 200_000;
const SHAPES = ["circle", "box", "polygon"];
/** To a whole turn of an arc. */
const SEGMENTS = 96;

type Given = Record<string, unknown>;

export const refusal = (name: string, value: unknown, advice: string): Error =>
  new TypeError(`${name} is ${Array.isArray(value) ? `a list of ${value.length}` : show(value)}; ${advice}.`);

export function readNumber(value: unknown, name: string): number {
  if (typeof value !== "number") throw refusal(name, value, "use a number");
  return value;
}

export function readPoint(value: unknown, name: string): Point {
  if (Array.isArray(value) && value.length === 2) {
    return [readNumber(value[0], `${name}[0]`), readNumber(value[1], `${name}[1]`)];
  }
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw refusal(name, value, "use [x, y], or anything with x and y");
  }
  const { x, y } = value as Given;
  return [readNumber(x, `${name}.x`), readNumber(y, `${name}.y`)];
}

export function readPoints(value: unknown, name: string, fewest: number): Point[] {
  const advice = "use a list of two or more points, such as [[0, 0], [10, 5]]";
  if (!Array.isArray(value) || value.length < fewest) throw refusal(name, value, advice);
  if (typeof value[0] === "number") throw new TypeError(`${name} is a list of numbers; ${advice}.`);
  if (value.length > MOST_POINTS) throw refusal(name, value, `use at most ${MOST_POINTS}`);
  return Array.from(value, (point, index) => readPoint(point, `${name}[${index}]`));
}

/** A circle's centre and radius, or else the corners on the stage. */
export function readShape(value: unknown): { kind: "circle" | "polygon"; points: Point[]; radius?: number } {
  if (typeof value !== "object" || !value || !("shape" in value)) {
    throw refusal("shape", value, 'use a body, or a shape such as {shape: "circle", r: 10, x: 0, y: 0}');
  }
  const given = value as Given;
  const kind = SHAPES[indexOfName("shape.shape", given.shape, SHAPES)];
  const x = readNumber(given.x ?? 0, "shape.x");
  const y = readNumber(given.y ?? 0, "shape.y");
  if (kind === "circle") return { kind, points: [[x, y]], radius: Math.abs(readNumber(given.r, "shape.r")) };

  const angle = readNumber(given.angle ?? 0, "shape.angle");
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const vertices = kind === "box" ? boxVertices(given) : readPoints(given.vertices, "shape.vertices", 2);
  return {
    kind: "polygon",
    points: vertices.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]),
  };
}

function boxVertices({ w, h }: Given): Point[] {
  const x = readNumber(w, "shape.w") / 2;
  const y = readNumber(h, "shape.h") / 2;
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
}

/** The centre, and then points along the arc, of which one is at its middle. */
export function arcPoints([x, y]: Point, radius: number, from: number, to: number): Point[] {
  if (!Number.isFinite(to - from)) return [[to - from, to - from]];
  const turn = 2 * Math.PI;
  const sweep = Math.min(Math.max(to - from, -turn), turn);
  const count = 2 * Math.max(Math.ceil((Math.abs(sweep) / turn) * (SEGMENTS / 2)), 1);
  const along = Array.from({ length: count + 1 }, (_, i): Point => {
    const angle = from + (sweep * i) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
  return [[x, y], ...along];
}

/** The corners of a box or a polygon on the stage, which may be concave. A circle has none. */
export function corners(shape: ShapeInput): Point[] {
  loadCore();
  try {
    const { kind, points } = readShape(shape);
    return kind === "circle" ? [] : points;
  } catch (error) {
    throw failure("bad-value", messageOf(error));
  }
}
