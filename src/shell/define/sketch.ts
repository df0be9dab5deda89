// The pen that an author's `draw` and `explain` get. It checks each call as it is made, so that the error's
// stack leads to the author's line, and packs the marks for Rust to draw.

import { MARK_KINDS, MOST_MARKS } from "#declared";
import { messageOf } from "../errors.ts";
import type { Point } from "../types.ts";
import { arcPoints, MOST_POINTS, readNumber, readPoint, readPoints, readShape, refusal } from "./geometry.ts";
import { withOnlyItsKeys } from "./names.ts";
import { readLabel, readStyle, type Label, type Style } from "./style.ts";
import type { Pen } from "./types.ts";

/** About as many as a grid's lines and numbers may have. */
const POINTS_A_GRID = 1000;

interface Geometry {
  kind: (typeof MARK_KINDS)[number];
  points: Point[];
  /** A circle's, or a grid's spacing. */
  radius?: number;
  label?: Label;
}

/**
 * For each mark: its kind, colour, hue, layer and label; 1 if it is dashed; its fill, width, alignment and
 * radius; the number of its points; and then their coordinates. Whatever has a list is its place there, and
 * what is not given is NaN.
 */
export interface Marks {
  numbers: number[];
  labels: Label[];
}

const strictPen = withOnlyItsKeys("the pen's method");

function readGrid(spacing: unknown): Geometry {
  const radius = readNumber(spacing, "spacing");
  if (radius < 1e-9) throw refusal("spacing", spacing, "use a number above 0");
  return { kind: "grid", points: [[0, 0]], radius };
}

function readArc(centre: unknown, r: unknown, from: unknown, to: unknown): Geometry {
  const radius = Math.abs(readNumber(r, "r"));
  const points = arcPoints(
    readPoint(centre, "centre"),
    radius,
    readNumber(from, "from"),
    readNumber(to, "to"),
  );
  return { kind: "arc", points };
}

/** Whether a NaN spoils it. In a line that is only a gap, unless it leaves nothing to draw. */
function isSpoilt({ kind, points, radius, hue, fill, width }: Geometry & Style): boolean {
  if ([radius, hue, fill, width].some(Number.isNaN)) return true;
  const isNumber = ([x, y]: Point): boolean => !Number.isNaN(x) && !Number.isNaN(y);
  if (points.every(isNumber)) return false;
  return kind !== "line" || !points.some((point, i) => i > 0 && isNumber(point) && isNumber(points[i - 1]!));
}

export class Sketch {
  #marks: Marks = { numbers: [], labels: [] };
  #markCount = 0;
  #pointCount = 0;

  readonly pen = strictPen({
    point: (at, style) => this.#add("point", style, () => ({ kind: "point", points: [readPoint(at, "at")] })),
    line: (points, style) =>
      this.#add("line", style, () => ({ kind: "line", points: readPoints(points, "points", 0) })),
    arrow: (from, to, style) =>
      this.#add("arrow", style, () => ({
        kind: "arrow",
        points: [readPoint(from, "from"), readPoint(to, "to")],
      })),
    shape: (shape, style) => this.#add("shape", style, () => readShape(shape)),
    text: (at, text, style) =>
      this.#add("text", style, () => ({
        kind: "text",
        points: [readPoint(at, "at")],
        label: readLabel(text, "text"),
      })),
    arc: (centre, r, from, to, style) => this.#add("arc", style, () => readArc(centre, r, from, to)),
    grid: (spacing, style) => this.#add("grid", style, () => readGrid(spacing)),
  } satisfies Pen) as Pen;

  /** `layers` are the demo's. `spoilt` is told the call of each mark that a NaN spoils. */
  constructor(
    readonly layers: string[],
    readonly spoilt: (call: string) => void,
  ) {}

  /** Gives what has been drawn, and begins another picture. */
  take(): Marks {
    const marks = this.#marks;
    this.#marks = { numbers: [], labels: [] };
    this.#markCount = this.#pointCount = 0;
    return marks;
  }

  #add(method: string, style: unknown, read: () => Geometry): void {
    try {
      if (++this.#markCount > MOST_MARKS)
        throw new RangeError(`a picture has at most ${MOST_MARKS} marks; draw fewer.`);
      const geometry = read();
      this.#pointCount += geometry.kind === "grid" ? POINTS_A_GRID : geometry.points.length;
      if (this.#pointCount > MOST_POINTS)
        throw new RangeError(`a picture has at most ${MOST_POINTS} points; draw fewer.`);
      const mark = { ...readStyle(style, this.layers), ...geometry };
      if (isSpoilt(mark)) this.spoilt(`pen.${method}`);
      this.#pack(mark);
    } catch (error) {
      throw new TypeError(`pen.${method}: ${messageOf(error)}`, { cause: error });
    }
  }

  #pack({
    kind,
    color,
    hue,
    layer,
    label,
    dashed,
    fill,
    width,
    align,
    radius = 0,
    points,
  }: Geometry & Style): void {
    const { numbers, labels } = this.#marks;
    const place = label === undefined ? undefined : labels.push(label) - 1;
    const head = [MARK_KINDS.indexOf(kind), color, hue, layer, place, dashed, fill, width, align, radius];
    numbers.push(...head.map(Number), points.length);
    for (const [x, y] of points) numbers.push(x, y);
  }
}
