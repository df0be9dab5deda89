// The pen that an author's `draw` gets. It checks each call as it is made, so that the error's stack
// leads to the author's line, and packs the marks for Rust to draw.

import { MARK_KINDS, MOST_MARKS, PEN_COLORS } from "#declared";
import { messageOf, show } from "../errors.ts";
import type { Point } from "../types.ts";
import { indexOfName, withOnlyItsKeys } from "./names.ts";
import type { Pen } from "./types.ts";

const STYLE_KEYS = ["color", "label", "layer", "dashed"];
const SHAPES = ["circle", "box", "polygon"];
/** Of all of a picture's marks together. */
const MOST_POINTS = 200_000;
/** More than this would not fit a picture. */
const LONGEST_TEXT = 500;

type Label = string | { ja: string; en: string };
type Given = Record<string, unknown>;

interface Geometry {
  kind: (typeof MARK_KINDS)[number];
  points: Point[];
  radius?: number;
  label?: Label;
}

interface Style {
  /** Its place among the pen's colours. */
  color?: number;
  /** Its place among the demo's layers. */
  layer?: number;
  label?: Label;
  dashed?: boolean;
}

const refusal = (name: string, value: unknown, advice: string): Error =>
  new TypeError(`${name} is ${Array.isArray(value) ? `a list of ${value.length}` : show(value)}; ${advice}.`);

function readNumber(value: unknown, name: string): number {
  if (typeof value !== "number") throw refusal(name, value, "use a number");
  return value;
}

function readPoint(value: unknown, name: string): Point {
  if (Array.isArray(value) && value.length === 2) {
    return [readNumber(value[0], `${name}[0]`), readNumber(value[1], `${name}[1]`)];
  }
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw refusal(name, value, "use [x, y], or anything with x and y");
  }
  const { x, y } = value as Given;
  return [readNumber(x, `${name}.x`), readNumber(y, `${name}.y`)];
}

function readPoints(value: unknown, name: string): Point[] {
  const advice = "use a list of two or more points, such as [[0, 0], [10, 5]]";
  if (!Array.isArray(value) || value.length < 2) throw refusal(name, value, advice);
  if (typeof value[0] === "number") throw new TypeError(`${name} is a list of numbers; ${advice}.`);
  if (value.length > MOST_POINTS) throw refusal(name, value, `use at most ${MOST_POINTS}`);
  return Array.from(value, (point, index) => readPoint(point, `${name}[${index}]`));
}

/** Text, a number, or `{ja, en}`, of which either serves for both. */
export function readLabel(value: unknown, name: string): Label {
  if (typeof value === "string" || typeof value === "number") return String(value).slice(0, LONGEST_TEXT);
  const { ja, en = ja } = Object(value) as Given;
  const japanese = ja ?? en;
  if (typeof japanese !== "string" || typeof en !== "string")
    throw refusal(name, value, "use text, or {ja, en}");
  return { ja: japanese.slice(0, LONGEST_TEXT), en: en.slice(0, LONGEST_TEXT) };
}

function readShape(value: unknown): Geometry {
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
  const vertices = kind === "box" ? boxVertices(given) : readPoints(given.vertices, "shape.vertices");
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

function readStyle(given: unknown, layers: string[]): Style {
  const style: Style = {};
  if (given == null) return style;
  if (typeof given !== "object" || Array.isArray(given))
    throw refusal("style", given, 'use an object such as {color: "hit"}');
  for (const [typed, value] of Object.entries(given)) {
    const key = STYLE_KEYS[indexOfName("the style's key", typed, STYLE_KEYS)];
    // So that `label: hit && "hit"` needs no second branch.
    if (value == null || value === false) continue;
    if (key === "color") style.color = indexOfName("color", value, PEN_COLORS);
    if (key === "layer") style.layer = indexOfName("layer", value, layers);
    if (key === "label") style.label = readLabel(value, "label");
    if (key === "dashed") style.dashed = Boolean(value);
  }
  return style;
}

const strictPen = withOnlyItsKeys("the pen's method");

/** One picture's marks. */
export class Sketch {
  /**
   * For each mark: the places of its kind, colour, layer and label in their lists, or -1 for none; 1 if it
   * is dashed; its radius; the number of its points; and then their coordinates.
   */
  readonly numbers: number[] = [];
  readonly labels: Label[] = [];
  #marks = 0;
  #points = 0;

  readonly pen = strictPen({
    point: (at, style) => this.#add("point", style, () => ({ kind: "point", points: [readPoint(at, "at")] })),
    line: (points, style) =>
      this.#add("line", style, () => ({ kind: "line", points: readPoints(points, "points") })),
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
  } satisfies Pen) as Pen;

  /** `layers` are the demo's. */
  constructor(readonly layers: string[]) {}

  #add(method: string, style: unknown, read: () => Geometry): void {
    try {
      if (++this.#marks > MOST_MARKS)
        throw new RangeError(`a picture has at most ${MOST_MARKS} marks; draw fewer.`);
      const geometry = read();
      this.#points += geometry.points.length;
      if (this.#points > MOST_POINTS)
        throw new RangeError(`a picture has at most ${MOST_POINTS} points; draw fewer.`);
      this.#pack({ ...readStyle(style, this.layers), ...geometry });
    } catch (error) {
      throw new TypeError(`pen.${method}: ${messageOf(error)}`, { cause: error });
    }
  }

  #pack({ kind, color = -1, layer = -1, label, dashed, radius = 0, points }: Geometry & Style): void {
    const place = label === undefined ? -1 : this.labels.push(label) - 1;
    this.numbers.push(MARK_KINDS.indexOf(kind), color, layer, place, dashed ? 1 : 0, radius, points.length);
    for (const [x, y] of points) this.numbers.push(x, y);
  }
}
