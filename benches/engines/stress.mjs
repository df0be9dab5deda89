// Hard cases and bad input, as a tutorial author might meet them: node stress.mjs [engine...]
// Each engine and case runs in its own process, so a hang or trap cannot affect the next.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadEngines, ENGINES } from "./engines.mjs";
import { measure } from "./quality.mjs";
import { GRAVITY } from "./scenes.mjs";

const scene = (bodies, more) => ({ width: 600, height: 600, gravity: GRAVITY, bodies, ...more });
const ball = (x, y, more) => ({ shape: "circle", r: 10, x, y, ...more });
const box = (x, y, more) => ({ shape: "box", w: 20, h: 20, x, y, angle: 0, ...more });
const at = (p) => `(${p.x.toFixed(1)}, ${p.y.toFixed(1)})`;

function run(engine, s, steps) {
  const world = engine.create(s);
  for (let i = 0; i < steps; i++) world.step();
  const poses = world.bodies();
  world.free();
  return poses;
}

/** Fires 20 shots at a 2 px wall, spread evenly over one step's travel. */
function tunnel(engine, vx, bullet) {
  let through = 0;
  for (let shot = 0; shot < 20; shot++) {
    const wall = box(1000, 300, { w: 2, h: 600, static: true });
    const x = 950 - ((shot + 0.5) / 20) * (vx / 60);
    const s = scene([ball(x, 300, { r: 4, vx, bullet }), wall], { width: 5000, gravity: [0, 0] });
    if (run(engine, s, 10)[0].x > wall.x) through++;
  }
  return `${through}/20`;
}

/** A 20-box tower for 60 s, each box shifted sideways by up to `offset` px. */
function tower(engine, offset) {
  const bodies = Array.from({ length: 20 }, (_, i) => box(300 + offset * Math.sin(i * 2.4), 590 - 20 * i));
  const { drift, jitter } = measure(engine, scene(bodies, { watch: 19 }), 3600);
  return `${drift.y > 30 ? "fell" : "stands"}, top moved ${at(drift)}, jitter ${jitter.max.toFixed(4)}`;
}

/** A bad body next to a healthy ball, which should come to rest at (100, 590). */
function bad(engine, body) {
  const [subject, healthy] = run(engine, scene([body, ball(100, 500)]), 180);
  return `no exception; body ${at(subject)}, healthy ball ${at(healthy)}`;
}

function sameCentre(engine, make) {
  const s = scene([make(300, 300), make(300, 300)], { gravity: [0, 0] });
  const [a, b] = run(engine, s, 120);
  return `${Math.hypot(a.x - b.x, a.y - b.y).toFixed(1)} px apart`;
}

const CASES = {
  tunnelling: (e) =>
    [2000, 20000].map((v) => `${v} px/s: ${tunnel(e, v, false)}, as bullet ${tunnel(e, v, true)}`).join("; "),
  "same centre": (e) => `circles ${sameCentre(e, ball)}, boxes ${sameCentre(e, box)}`,
  "1:1000 stack": (e) => {
    const [light, heavy] = run(e, scene([box(300, 590), box(300, 570, { density: 1000 })]), 600);
    return `heavy box sank ${(heavy.y - 570).toFixed(1)} px, light box at ${at(light)}`;
  },
  tower: (e) => `aligned: ${tower(e, 0)}; 1 px offsets: ${tower(e, 1)}`,
  "NaN position": (e) => bad(e, box(NaN, 300)),
  "zero-size box": (e) => bad(e, box(300, 300, { w: 0, h: 0 })),
  "concave polygon": (e) => {
    // A V-shaped notch: the ball rests near y = 506 inside it, or at y = 450 on the convex hull.
    const vertices = [
      [-60, -40],
      [0, 40],
      [60, -40],
      [60, 60],
      [-60, 60],
    ].map(([x, y]) => [x, y - 23.3]);
    const cup = { shape: "polygon", vertices, x: 300, y: 523.3, angle: 0, static: true };
    return `no exception; ball rests at ${at(run(e, scene([ball(300, 400), cup]), 180)[0])}`;
  },
};

const args = process.argv.slice(2);
if (args[0] === "--case") {
  const [engine] = await loadEngines([args[2]]);
  try {
    console.log(CASES[args[1]](engine));
  } catch (error) {
    console.log(`throws ${error}`);
  }
} else {
  for (const name of Object.keys(CASES)) {
    console.log(name);
    for (const engine of args.length ? args : ENGINES) {
      const child = spawnSync(process.execPath, [fileURLToPath(import.meta.url), "--case", name, engine], {
        encoding: "utf8",
        timeout: 30000,
      });
      const lines = (child.stdout + child.stderr)
        .split("\n")
        .filter((line) => line && !line.includes("deprecated parameters"));
      console.log(`  ${engine}: ${child.error ? "timed out" : lines.join(" | ").slice(0, 300)}`);
    }
  }
}
