// Runs an author's functions for Rust. `src/demos/defined/program.rs` is the other side.

import type { DemoInfo } from "#core";
import { messageOf, show } from "../errors.ts";
import { plain } from "../input/plain.ts";
import { parseScene } from "../input/scene-text.ts";
import { indexOfName } from "./names.ts";
import { readLabel, Sketch } from "./pen.ts";
import { seededRandom } from "./random.ts";
import type { Pen } from "./types.ts";
import { changesIn, paramsFrom, worldFrom } from "./world.ts";
import type { Moment, Named, Packet, SentWorld, World } from "./world.ts";

const DT = 1 / 60;

export interface Functions {
  scene?: (given: object) => unknown;
  step?: (world: World, dt: number) => unknown;
  draw?: (pen: Pen, world: World) => unknown;
}

/** Rust adds the function's name and the frame to the message, and keeps the cause for the console. */
function attempt<Result>(call: () => Result): Result {
  try {
    return call();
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

function readValues(returned: unknown, names: string[]): Named {
  refusePromise(returned);
  // `draw: (pen, { held }) => held && pen.point(held)` returns nothing on purpose.
  if (returned == null || returned === false) return {};
  if (typeof returned !== "object" || Array.isArray(returned)) {
    const given = Array.isArray(returned) ? "a list" : show(returned);
    throw new TypeError(`it returned ${given}; return the values by name, such as {gap: 5}.`);
  }
  const values: Named = {};
  for (const [typed, value] of Object.entries(returned)) {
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
    return attempt(() => {
      const scene = this.functions.scene?.({ params: paramsFrom(params), random: seededRandom(seed) });
      refusePromise(scene);
      return plain(parseScene(scene), "The scene");
    });
  }

  /** A moment's `motion` is a view of the wasm's memory, so it must be read before the author's function runs. */
  keep(sent: SentWorld): Record<"step" | "draw", (...moment: Moment) => Packet> {
    const layers = this.info.layers.map(({ name }) => name);
    const values = this.info.values
      .map(({ name }) => name)
      .filter((name) => !Object.hasOwn(sent.values, name));

    const step = (world: World): Packet => {
      const before = [...world.bodies];
      refusePromise(this.functions.step?.(world, DT));
      return changesIn(world, before, sent);
    };
    const draw = (world: World): Packet => {
      const sketch = new Sketch(layers);
      const returned = readValues(this.functions.draw?.(sketch.pen, world), values);
      return { numbers: new Float64Array(sketch.numbers), data: { labels: sketch.labels, values: returned } };
    };
    return {
      step: (...moment) => attempt(() => step(worldFrom(sent, moment))),
      draw: (...moment) => attempt(() => draw(worldFrom(sent, moment))),
    };
  }

  /** A step would otherwise say the same thing sixty times a second. */
  warn(warning: string): void {
    if (this.#warnings.has(warning) || this.#warnings.size >= 10) return;
    this.#warnings.add(warning);
    console.warn(`collision-widgets: ${this.info.id}: ${warning}`);
  }
}
