// Prints how far the shipped module's memory grows for each body of mixed(N): node memory.mjs N STEPS
// Memory never shrinks, so this is the peak, reading the scene included, and needs a fresh process.

import { loadEngines } from "./engines.mjs";
import { mixed } from "./scenes.mjs";

// The module keeps its instance to itself, so it is caught as it is made.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    memory = this.exports.memory;
  }
};

const [count, steps] = process.argv.slice(2).map(Number);
const [engine] = await loadEngines(["collision-widgets"]);
engine.create(mixed(1)).free();
const before = memory.buffer.byteLength;
const world = engine.create(mixed(count));
for (let i = 0; i < steps; i++) world.step();
console.log(Math.round((memory.buffer.byteLength - before) / count));
