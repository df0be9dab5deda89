// Compares engines on speed and quality.

import { measure } from "./quality.mjs";

const TURN = 50; // steps an engine runs before the next one takes over

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** CPU ms per step for each [engine, scene]. They take turns, so machine noise hits them alike. */
function timeRound(runs, steps) {
  const worlds = runs.map(([engine, scene]) => engine.create(scene));
  const micros = runs.map(() => 0);
  for (let done = 0; done < steps; done += TURN) {
    worlds.forEach((world, e) => {
      const start = process.cpuUsage();
      for (let i = Math.min(TURN, steps - done); i > 0; i--) world.step();
      const { user, system } = process.cpuUsage(start);
      micros[e] += user + system;
    });
  }
  for (const world of worlds) world.free();
  return micros.map((total) => total / 1000 / steps);
}

/**
 * One row per scene and engine: the median ms per step, its ratio to the first engine,
 * and quality. Only step() is timed, not set-up or reading poses.
 */
export function compare(engines, scenes, { steps = 600, rounds = 3 } = {}) {
  return scenes.flatMap((scene) => {
    const quality = engines.map((engine) => measure(engine, scene, steps)); // doubles as warm-up
    const runs = engines.map((engine) => [engine, scene]);
    const times = Array.from({ length: rounds }, () => timeRound(runs, steps));
    return engines.map((engine, e) => ({
      scene: scene.name,
      engine: engine.name,
      ms: median(times.map((round) => round[e])),
      ratio: median(times.map((round) => round[e] / round[0])),

      ...quality[e],
    }));
  });
}

/** The ms per step on a small scene and on a large one, over the same steps, and their ratio. */
export function growth(engine, small, large, { steps = 600, rounds = 3 } = {}) {
  const runs = [small, large].map((scene) => [engine, scene]);
  const times = Array.from({ length: rounds }, () => timeRound(runs, steps));
  return {
    small: median(times.map((round) => round[0])),
    large: median(times.map((round) => round[1])),
    ratio: median(times.map((round) => round[1] / round[0])),
  };
}

/** The rows of compare() as a Markdown table. */
export function table(rows) {
  const pair = ({ max, mean }, digits) => `${max.toFixed(digits)} / ${mean.toFixed(digits)}`;
  const head = [
    "scene",
    "engine",
    "ms/step",
    "ratio",
    "body overlap max/mean",
    "wall overlap max/mean",
    "jitter max/mean",
    "escaped",
    "drift x, y",
  ];
  const body = rows.map((r) => [
    r.scene,
    r.engine,
    r.ms.toFixed(3),
    r.ratio.toFixed(2),
    pair(r.penetration.body, 2),
    pair(r.penetration.wall, 2),
    pair(r.jitter, 4),
    r.escaped,
    r.drift ? `${r.drift.x.toFixed(2)}, ${r.drift.y.toFixed(2)}` : "",
  ]);
  return markdown(head, body);
}

export function markdown(head, body) {
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
