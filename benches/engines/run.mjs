// The shipped solver beside other engines: speed, quality, growth and memory.
//
//   cargo xtask bench engines [--scenes balls:100,mixed:500,pyramid:20] [--seed 1]
//                             [--engines box2d-simd,collision-widgets] [--steps 600] [--rounds 3]
//
// Ratios are to the first engine. Naming scenes leaves out growth and memory.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { compare, growth, markdown, table } from "./bench.mjs";
import { ENGINES, loadEngines } from "./engines.mjs";
import { balls, mixed, pyramid } from "./scenes.mjs";

const { values: args } = parseArgs({
  options: {
    scenes: { type: "string" },
    engines: { type: "string", default: ENGINES.join(",") },
    seed: { type: "string", default: "1" },
    steps: { type: "string", default: "600" },
    rounds: { type: "string", default: "3" },
  },
});

function count(name, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} is "${text}"; expected a whole number from 1`);
  return Number(text);
}

const [seed, steps, rounds] = ["seed", "steps", "rounds"].map((name) => count(`--${name}`, args[name]));
const scenes = (args.scenes ?? "balls:1000,mixed:1000,pyramid:20").split(",").map((spec) => {
  const [kind, size] = spec.split(":");
  const make = { balls, mixed, pyramid: (rows) => pyramid(rows) }[kind];
  if (!make) throw new Error(`Bad scene "${spec}"; expected balls:N, mixed:N or pyramid:N`);
  return make(count(`The size of "${spec}"`, size), seed);
});
const engines = await loadEngines(args.engines.split(","));

console.log(`${cpus()[0].model}, Node ${process.versions.node}; ${steps} steps, median of ${rounds}\n`);
console.log(table(compare(engines, scenes, { steps, rounds })));

if (!args.scenes) {
  // The others would take many minutes at this size.
  const quick = engines.filter(({ name }) => ["box2d-simd", "collision-widgets"].includes(name));
  const rows = quick.map((engine) => {
    const { small, large, ratio } = growth(engine, mixed(1000, seed), mixed(10000, seed), { steps, rounds });
    return [engine.name, small.toFixed(3), large.toFixed(2), ratio.toFixed(1)];
  });
  console.log(`\n${markdown(["engine", "mixed(1000) ms/step", "mixed(10000) ms/step", "growth"], rows)}`);

  const script = fileURLToPath(new URL("memory.mjs", import.meta.url));
  const bytes = execFileSync(process.execPath, [script, "10000", String(steps)], { encoding: "utf8" });
  console.log(`\ncollision-widgets on mixed(10000): ${bytes.trim()} bytes of memory a body`);
}
