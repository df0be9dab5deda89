// The public types of `define`.

import type { Body, BodyInput, Color, DefinedId, DemoId, Lang, ParamValue, Scene } from "../types.ts";

type Text = string | Partial<Record<Lang, string>>;
/** An array is `[x, y]`. It is not typed as a pair, because TypeScript infers `number[]` for one. */
type Position = readonly number[] | { readonly x: number; readonly y: number };

/** An author's JSON data, whose form only the author knows. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Data = Record<string, any>;

interface Entry {
  name: string;
  /** The name, by default. */
  label?: Text;
}

/** Its type follows from `default`. */
export type ParamDefinition = Entry & { type?: "number" | "boolean" | "choice"; restarts?: boolean } & (
    | { default: number; min: number; max: number; step?: number }
    | { default: boolean; key?: undefined }
    | {
        default: false;
        /** A `KeyboardEvent.key`. The parameter is true only while that key, or its button, is held. */
        key: string;
      }
    | { default: string; choices: readonly (string | Entry)[] }
  );

type Widened<T> = T extends number ? number : T extends boolean ? boolean : string;

/** A base's parameters are there too. */
type ParamValues<List extends readonly ParamDefinition[]> = {
  readonly [Param in List[number] as Param["name"]]: Widened<Param["default"]>;
} & Readonly<Record<string, ParamValue>>;

/** A body with its material filled in, and any keys of the author's own. */
export type FigureBody = Body & Required<Pick<Body, "mass" | "restitution" | "friction" | "static">> & Data;

export interface FigureWorld<Params = Readonly<Record<string, ParamValue>>, State = Data> {
  /** `step` may add and remove bodies. A new one needs only what a scene's does. */
  get bodies(): FigureBody[] & { push(...added: (BodyInput & Data)[]): number };
  set bodies(bodies: readonly (BodyInput & Data)[]);
  readonly params: Params;
  state: State;
  readonly frame: number;
  readonly area: readonly [left: number, top: number, right: number, bottom: number];
  /** The body that the reader holds. */
  readonly held: FigureBody | null;
  /** The base's. */
  readonly values: Readonly<Record<string, number | boolean | null>>;
}

export interface PenStyle {
  /** Its layer's by default, or else `"ink"`. */
  color?: Color;
  /** In degrees, in place of `color`. */
  hue?: number;
  label?: Text | number;
  layer?: string;
  dashed?: boolean;
  /** The fill's opacity, from 0 to 1. */
  fill?: number;
  /** A multiple of the usual line width; 0 is no line. */
  width?: number;
  /** For `text`, which then stays where it is put. */
  align?: "left" | "center" | "right";
}

/** A mark that is not finite is skipped. */
export interface Pen {
  point(at: Position, style?: PenStyle): void;
  /** A point that is not finite leaves a gap. */
  line(points: readonly Position[], style?: PenStyle): void;
  arrow(from: Position, to: Position, style?: PenStyle): void;
  /** A body, or a shape as a scene writes it. Here a polygon may be concave. */
  shape(shape: BodyInput, style?: PenStyle): void;
  /** `\n` starts a line, and a long one wraps. */
  text(at: Position, text: Text | number, style?: PenStyle): void;
  /** Its angles turn as the bodies' do. With `fill` it is a sector. */
  arc(centre: Position, r: number, from: number, to: number, style?: PenStyle): void;
  /** Under everything, with the axes and their numbers where those are in the picture. */
  grid(spacing: number, style?: PenStyle): void;
}

type OwnScene = (Omit<Scene, "bodies"> & { bodies?: readonly (BodyInput & Data)[] }) | string;

export interface Definition<
  List extends readonly ParamDefinition[] = readonly ParamDefinition[],
  State = Data,
> {
  title: Text;
  /** What to watch. It begins the description. */
  hint?: Text;
  /** The start. `random()` is from 0 to 1, and follows the seed. */
  scene?: OwnScene | ((given: { params: ParamValues<List>; random: () => number }) => OwnScene);
  params?: List;
  layers?: readonly (string | (Entry & { default?: boolean; color?: Color }))[];
  values?: readonly (string | (Entry & { unit?: string }))[];
  /** `["move"]` by default. */
  handles?: string | readonly ("move" | "turn" | "resize")[];
  /** The picture's edges, in your own units. If `top` is the greater, y points up. */
  area?: readonly [left: number, top: number, right: number, bottom: number];
  /** JSON data that `step` keeps between frames, as it is at the start. */
  state?: State;
  /** Draws over the bodies, and returns its values by name. */
  draw?(
    pen: Pen,
    world: FigureWorld<ParamValues<List>, State>,
  ): Record<string, number | boolean | Text | null | undefined> | void;
  /** Moves the bodies by `dt`, 1/60 s, in place. It depends on nothing but its arguments and `Math.random`. */
  step?(world: FigureWorld<ParamValues<List>, State>, dt: number): void;
  /** Corrects a body that the reader has moved, turned or resized, and anything else in the world, in place. */
  drag?(body: FigureBody, world: FigureWorld<ParamValues<List>, State>): void;
  /** The names of the kinds of step that `explain` yields. */
  steps?: readonly string[];
  /** A generator. Each `yield` ends one step, whose picture is the bodies and what has been drawn since the last. */
  explain?(pen: Pen, world: FigureWorld<ParamValues<List>, State>): Iterable<{ step: string; caption: Text }>;
  /** With `false`, `draw` and `explain` draw the bodies. */
  drawBodies?: boolean;
  /** A built-in demo that simulates and draws under `draw`. */
  base?: Exclude<DemoId, DefinedId | "check-your-code" | "your-resolve">;
}
