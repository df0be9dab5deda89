// The finished program, on any scene of boxes.

import { asBoxes, define, words } from "../library.ts";
import { HEIGHT, WIDTH } from "../program/correction.js";
import { velocity } from "../program/impulse.js";
import { add, scale } from "../program/vectors.js";
import { energy } from "./energy.ts";
import type { Program } from "./program.ts";

/** The share of its spin that a box keeps through a frame in the reader's hand. */
const GRIP = 0.8;

export function defineRoom({ contactPoints, RULES, step, touching, twoBoxes }: Program): void {
  define("my-finale", {
    title: words("完成したプログラム", "The finished program"),
    hint: words("部屋の中で、箱が回りながら跳ね回ります。", "Boxes bounce and spin in a room."),
    area: [0, 0, WIDTH, HEIGHT],
    scene: { bodies: twoBoxes() },
    params: [
      {
        name: "gravity",
        label: words("重力", "Gravity"),
        default: RULES.gravity,
        min: 0,
        max: 2000,
        step: 10,
      },
      {
        name: "restitution",
        label: words("反発係数", "Restitution"),
        default: RULES.restitution,
        min: 0,
        max: 1,
        step: 0.05,
      },
      {
        name: "friction",
        label: words("摩擦係数", "Friction"),
        default: RULES.friction,
        min: 0,
        max: 2,
        step: 0.05,
      },
    ],
    layers: [
      { name: "points", label: words("接触点", "Contact points"), color: "hit" },
      { name: "velocity", label: words("速度", "Velocity"), default: false },
    ],
    values: [
      { name: "points", label: words("接触点の数", "Contact points") },
      { name: "energy", label: words("全エネルギー（百万単位）", "Total energy, in millions") },
    ],
    step({ bodies, params, held }, dt) {
      const boxes = asBoxes(bodies);
      if (held) held.omega *= GRIP;
      // A static box that was dragged would otherwise keep the pointer's velocity, like a conveyor belt.
      for (const box of boxes) if (box.static) Object.assign(box, { vx: 0, vy: 0, omega: 0 });
      step(boxes, params, dt);
    },
    draw(pen, { bodies, params }) {
      const boxes = asBoxes(bodies);
      const points = touching(boxes).flatMap(([a, b]) => contactPoints(a, b));
      for (const { point } of points) pen.point(point, { layer: "points" });
      for (const box of boxes) pen.arrow(box, add(box, scale(velocity(box), 0.2)), { layer: "velocity" });
      return { points: points.length, energy: energy(boxes, params.gravity) / 1e6 };
    },
  });
}
