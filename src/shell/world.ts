import { Simulation } from "#core";
import { loadCore } from "./core.ts";
import { failure } from "./errors.ts";
import { plain } from "./input/plain.ts";
import { parseScene } from "./input/scene-text.ts";
import type { Body, Scene } from "./types.ts";

/** The rigid-body simulation, without a picture. */
export class World {
  #simulation: Simulation | undefined;

  /** `scene` may be the text of a scene file. */
  constructor(scene: Scene | string = {}) {
    loadCore();
    this.#simulation = new Simulation(plain(parseScene(scene), "The scene"));
  }

  /** Advances `n` steps of 1/60 s. */
  step(n = 1): void {
    const count = plain(n, "the step count");
    this.#alive("step").step(count);
  }

  /** The bodies as they now are, in the scene's order. */
  bodies(): Body[] {
    return this.#alive("bodies").bodies() as Body[];
  }

  /** Frees it. A second call does nothing; other calls then throw. */
  destroy(): void {
    this.#simulation?.free();
    this.#simulation = undefined;
  }

  #alive(method: string): Simulation {
    if (this.#simulation) return this.#simulation;
    throw failure("destroyed", `${method}() was called on a destroyed World; make a new one.`);
  }
}
