// The public types. Units are logical pixels, seconds and radians; y points down.

import type { Code, DemoInfo as CoreDemoInfo, Snapshot as CoreSnapshot } from "#core";
import type { BuiltInDemoId, Params, PEN_COLORS } from "#declared";

export type Point = [x: number, y: number];
export type Lang = "ja" | "en";
export type Theme = "dark" | "light" | "auto";
export type Method = "circle" | "aabb" | "obb" | "sat" | "gjk";
export type ParamValue = number | boolean | string;

/** The id of a demo that an author defines. */
export type DefinedId = `my-${string}`;
export type DemoId = BuiltInDemoId | DefinedId;
/** One of the theme's colours. */
export type Color = (typeof PEN_COLORS)[number];

export type { LayerInfo, ParamInfo, ValueInfo } from "#core";

type Outline<Vertices> =
  | { shape: "circle"; r: number }
  | { shape: "box"; w: number; h: number }
  | { shape: "polygon"; vertices: Vertices };

/** The shape is turned by `angle`, then moved by `x` and `y`. */
interface Place {
  x: number;
  y: number;
  angle: number;
}

interface Motion {
  vx: number;
  vy: number;
  omega: number;
}

interface Material {
  /** From 0, the default, to 1. */
  restitution?: number;
  /** 0.4 by default. */
  friction?: number;
  /** 1 by default. Give this or `mass`. */
  density?: number;
  mass?: number;
  static?: boolean;
  /** In degrees. */
  hue?: number;
  /** In place of `hue`, or of the demo's choice. */
  color?: Color;
  /** The reader cannot take hold of it. */
  locked?: boolean;
  /** Up to 40 characters of plain text, drawn beside the body. */
  label?: string | Partial<Record<Lang, string>>;
}

/** A shape as it may be given. A polygon is convex, with either winding. */
export type ShapeInput = Outline<readonly Readonly<Point>[]> & Partial<Place>;
/** A shape with every key filled in. */
export type Shape = Outline<Point[]> & Place;
export type BodyInput = ShapeInput & Partial<Motion> & Material;
export type Body = Shape & Motion & Material;

/** Its four edges are walls. */
export interface Scene {
  version?: 1;
  /** 600 by default. */
  width?: number;
  /** 300 by default. */
  height?: number;
  /** `[0, 500]` by default. */
  gravity?: Readonly<Point>;
  /** True by default. */
  sleep?: boolean;
  bodies?: readonly BodyInput[];
}

/** Moving b by `normal` × `depth` is a shortest move that parts the shapes. */
export interface Contact {
  normal: Point;
  depth: number;
  points: Point[];
}

export interface DemoInfo extends CoreDemoInfo {
  id: DemoId;
}

/** An array, or names separated by spaces or commas. */
type Names = string | readonly string[];

/** How a figure is shown. It never alters the simulation. `null` restores a default. */
export interface View {
  /** Only these layers; `"none"` is the bare picture. */
  show?: Names | null;
  hide?: Names | null;
  /** Draws these layers, even hidden ones, and dims the rest. */
  highlight?: Names | null;
  /** True by default. `"all"` unfolds every control; a list picks some. */
  controls?: boolean | Names | null;
  /** Draws that step of the algorithm, counted from 1, paused. */
  step?: number | null;
  /** What the reader may do; `"none"` for nothing. By default, all of the demo's handles. */
  handles?: Names | null;
  /** Playback speed, from 0.05 to 4. */
  rate?: number | null;
}

export interface MountOptions extends View {
  /** Same seed, same run. 1 by default. */
  seed?: number;
  paused?: boolean;
  /** The nearest `lang` in the page by default. Any language but Japanese gets English. */
  lang?: string;
  /** `"dark"` by default. */
  theme?: Theme;
  params?: Record<string, ParamValue>;
  /** Replaces the start. It may be the text of a scene file. */
  scene?: Scene | string;
  /** A string from `share()`: opens that frame, paused. */
  shared?: string;
}

export interface StillOptions extends MountOptions {
  /** By default, one that shows the lesson. */
  frame?: number;
}

/** Only a defined demo's `Value` may be text. */
export interface Snapshot<Value = number | boolean> extends Omit<CoreSnapshot, "values"> {
  demo: DemoId;
  bodies: Body[];
  /** By name. `null` where there is none just now. */
  values: Record<string, Value | null>;
}

/** Attributes by name, and the `scene`. `null` leaves one out. */
export type HtmlChanges = Record<string, ParamValue | Scene | null | undefined>;

export interface Widget<Value = number | boolean> {
  play(): void;
  pause(): void;
  /** Advances exactly `n` steps of 1/60 s now, and draws. */
  step(n?: number): void;
  /** Back to frame 0, keeping the seed and parameters. */
  reset(): void;
  set(name: string, value: ParamValue): void;
  /** Changes the parts of the view that are given. */
  view(changes: View): void;
  snapshot(): Snapshot<Value>;
  /** Goes to a remembered frame. Playing on repeats what followed; new input discards it. */
  seek(frame: number): void;
  /** A URL-safe string that holds this frame. */
  share(): string;
  /** The HTML of a figure that starts as this one now would, with any `changes` to its attributes. */
  html(changes?: HtmlChanges): string;
  /** Frees everything. A second call does nothing; other calls then throw. */
  destroy(): void;
}

export type ErrorCode = Code | "bad-target" | "canvas-in-use" | "src-failed" | "wasm-blocked" | "destroyed";

/** What every failure throws. */
export interface WidgetError extends Error {
  code: ErrorCode;
}

/**
 * Fires `change` when a reader alters it, `update` when what it shows has changed for any reason, and
 * `error`, with the failure as `event.error`. Each option and parameter is also a property.
 */
export interface CollisionWidgetElement extends HTMLElement, Omit<MountOptions, "lang" | "params">, Params {
  demo?: DemoId;
  /** The address of a scene file. */
  src?: string;
  /** `null` while it is not connected, is loading its `src`, or could not start. */
  readonly widget: Widget | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "collision-widget": CollisionWidgetElement;
    "collision-value": HTMLElement;
    "collision-highlight": HTMLElement;
    "collision-when": HTMLElement;
  }
}
