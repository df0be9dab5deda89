// Runs an author's functions for Rust. `src/demos/defined/program.rs` is the other side.

import type { DemoInfo } from "#core";
import { messageOf, show } from "../errors.ts";
import { plain } from "../input/plain.ts";
import { parseScene } from "../input/scene-text.ts";
import { stepOf } from "./explaining.ts";
import { indexOfName } from "./names.ts";
import { seededRandom, withSeededRandom } from "./random.ts";
import { Sketch } from "./sketch.ts";
import { readLabel } from "./style.ts";
import type { Pen } from "./types.ts";
import { changesIn, paramsFrom, worldFrom } from "./world.ts";
import type { Moment, Named, Packet, SentWorld, World } from "./world.ts";

const DT = 1 / 60;

export const FUNCTION_NAMES = ["scene", "step", "draw", "drag", "explain"] as const;
type FunctionName = (typeof FUNCTION_NAMES)[number];
type WorldFunction = Exclude<FunctionName, "scene">;

export interface Functions {
  scene?: (given: object) => unknown;
  step?: (world: World, dt: number) => unknown;
  draw?: (pen: Pen, world: World) => unknown;
  drag?: (body: Named | undefined, world: World) => unknown;
  explain?: (pen: Pen, world: World) => unknown;
}

/** Rust adds the function's name and the frame to the message, and keeps the cause for the console. */
function attempt<Result>(name: FunctionName, seed: number, frame: number, call: () => Result): Result {
  try {
    return withSeededRandom([seed, frame, FUNCTION_NAMES.indexOf(name)], call);
  } catch (cause) {
    throw new Error(messageOf(cause), { cause });
  }
}

function refusePromise(result: unknown): void {
  if (result instanceof Promise)
    throw new TypeError("it returned a Promise; use a function that is not async.");
}

function readValue(value: unknown, name: string): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (value == null || typeof value === "boolean") return value ?? null;
  if (typeof value === "string" || "ja" in Object(value) || "en" in Object(value))
    return readLabel(value, name);
  throw new TypeError(`the value ${name} is ${show(value)}; use a number, a boolean, text or null.`);
}

/** `spoilt` is told of each that is NaN. */
function readValues(returned: unknown, names: string[], spoilt: (what: string) => void): Named {
  refusePromise(returned);
  // `draw: (pen, { held }) => held && pen.point(held)` returns nothing on purpose.
  if (returned == null || returned === false) return {};
  if (typeof returned !== "object" || Array.isArray(returned)) {
    const given = Array.isArray(returned) ? "a list" : show(returned);
    throw new TypeError(`it returned ${given}; return the values by name, such as {gap: 5}.`);
  }
  const values: Named = {};
  for (const [typed, value] of Object.entries(returned)) {
    if (Number.isNaN(value)) spoilt(`the value ${typed}`);
    values[names[indexOfName("the returned value", typed, names)] ?? ""] = readValue(value, typed);
  }
  return values;
}

export class Program {
  /** Known once Rust has read the definition, which is before it calls anything. */
  info!: DemoInfo;
  #warnings = new Set<string>();

  constructor(readonly functions: Functions) {}

  scene(params: Named, seed: number): unknown {
    return attempt("scene", seed, 0, () => {
      const scene = this.functions.scene?.({ params: paramsFrom(params), random: seededRandom(seed) });
      refusePromise(scene);
      return plain(parseScene(scene), "The scene");
    });
  }

  /** A moment's `motion` is a view of the wasm's memory, so it must be read before the author's function runs. */
  keep(
    sent: SentWorld,
    seed: number,
  ): { call(name: WorldFunction, place: number, ...moment: Moment): Packet } {
    const { functions, info } = this;
    const layers = info.layers.map(({ name }) => name);
    const values = info.values.map(({ name }) => name).filter((name) => !Object.hasOwn(sent.values, name));
    const spoilt = (what: string): void =>
      this.warn(`${what} has NaN in place of a number, so it is not shown. Is a key misspelt?`);

    function change(world: World, call: () => unknown): Packet {
      const before = [...world.bodies];
      refusePromise(call());
      return changesIn(world, before, sent);
    }
    /** `place` is that of the body for `drag`, and of the step for `explain`. */
    const calls: Record<WorldFunction, (world: World, place: number) => Packet> = {
      step: (world) => change(world, () => functions.step?.(world, DT)),
      drag: (world, place) => change(world, () => functions.drag?.(world.bodies[place], world)),
      draw(world) {
        const sketch = new Sketch(layers, spoilt);
        const returned = readValues(functions.draw?.(sketch.pen, world), values, spoilt);
        const { numbers, labels } = sketch.take();
        return { numbers: new Float64Array(numbers), data: { labels, values: returned } };
      },
      explain(world, place) {
        const sketch = new Sketch(layers, spoilt);
        return stepOf(functions.explain?.(sketch.pen, world), sketch, info.steps, place);
      },
    };
    return {
      call: (name, place, ...moment) =>
        attempt(name, seed, moment[0], () => calls[name](worldFrom(sent, moment), place)),
    };
  }

  /** A step would otherwise say the same thing sixty times a second. */
  warn(warning: string): void {
    if (this.#warnings.has(warning) || this.#warnings.size >= 10) return;
    this.#warnings.add(warning);
    console.warn(`collision-widgets: ${this.info.id}: ${warning}`);
  }
}
