// The finished program, on any scene.

import { define, words, type FigureBody } from "../library.ts";
import { HEIGHT, WIDTH } from "../program/correction.js";
import { velocity } from "../program/impulse.js";
import { add, len, scale, sub } from "../program/vectors.js";
import type { Vec } from "../program/types.ts";
import { energy } from "./energy.ts";
import type { Program } from "./program.ts";

/** The share of its spin that a box keeps through a frame in the reader's hand. */
const GRIP = 0.8;
/** In px/s. Any faster, and a held body would jump over a thin one within a substep. */
const HAND_SPEED = 1500;

/** Where the last step left the body that the reader holds. */
interface Hand {
  held?: Vec & { index: number };
}

const EMPTY_HAND: Hand = {};

/** The library has put it at the pointer, whatever is in the way. It goes there by its velocity instead. */
function pull(body: FigureBody, from: Vec, dt: number): void {
  const wanted = scale(sub(body, from), 1 / dt);
  const v = scale(wanted, Math.min(HAND_SPEED / len(wanted), 1));
  Object.assign(body, { x: from.x, y: from.y, vx: v.x, vy: v.y });
}

/** It stretches to take in whatever the reader has written in `RULES`. */
function slider(value: number, most: number, step: number) {
  return { default: value, min: Math.min(value, 0), max: Math.max(value, most), step };
}

export function defineRoom({ contactPoints, RULES, step, touching, twoBoxes }: Program): void {
  define("my-finale", {
    title: words("完成したプログラム", "The finished program"),
    hint: words("部屋の中で、物体が回りながら跳ね回ります。", "Bodies bounce and spin in a room."),
    area: [0, 0, WIDTH, HEIGHT],
    scene: { bodies: twoBoxes() },
    params: [
      { name: "gravity", label: words("重力", "Gravity"), ...slider(RULES.gravity, 2000, 10) },
      { name: "restitution", label: words("反発係数", "Restitution"), ...slider(RULES.restitution, 1, 0.05) },
      { name: "friction", label: words("摩擦係数", "Friction"), ...slider(RULES.friction, 2, 0.05) },
    ],
    layers: [
      { name: "points", label: words("接触点", "Contact points"), color: "hit" },
      { name: "velocity", label: words("速度", "Velocity"), default: false },
    ],
    values: [
      { name: "points", label: words("接触点の数", "Contact points") },
      { name: "energy", label: words("全エネルギー（百万単位）", "Total energy, in millions") },
    ],
    state: EMPTY_HAND,
    step({ bodies, params, held, state }, dt) {
      if (held) held.omega *= GRIP;
      const index = held ? bodies.indexOf(held) : -1;
      if (held && !held.static && state.held?.index === index) pull(held, state.held, dt);
      // A static body that was dragged would otherwise keep the pointer's velocity, like a conveyor belt.
      for (const body of bodies) if (body.static) Object.assign(body, { vx: 0, vy: 0, omega: 0 });
      step(bodies, { ...RULES, ...params }, dt);
      if (held) state.held = { index, x: held.x, y: held.y };
      else delete state.held;
    },
    draw(pen, { bodies, params }) {
      const points = touching(bodies).flatMap(([a, b]) => contactPoints(a, b));
      for (const { point } of points) pen.point(point, { layer: "points" });
      for (const body of bodies) {
        pen.arrow(body, add(body, scale(velocity(body), 0.2)), { layer: "velocity" });
        if (body.shape !== "circle") continue;
        // A spoke shows that a ball turns.
        const rim = { x: body.x + body.r * Math.cos(body.angle), y: body.y + body.r * Math.sin(body.angle) };
        pen.line([body, rim], { color: "muted" });
      }
      return { points: points.length, energy: energy(bodies, params.gravity) / 1e6 };
    },
  });
}
