// Impulses that are found in passes: two at once, and friction.

import { asBoxes, define, words } from "../library.ts";
import { move } from "../program/rotation.js";
import { perp } from "../program/sat.js";
import { add, scale, vec } from "../program/vectors.js";
import type { Program } from "./program.ts";

const AREA = [0, 0, 400, 230] as const;
const GROUND = 200;
const FLOOR = {
  shape: "box",
  w: 2000,
  h: 1000,
  x: 200,
  y: GROUND + 500,
  static: true,
  locked: true,
} as const;
const TALL = {
  shape: "box",
  w: 40,
  h: 120,
  angle: 0,
  vx: 0,
  vy: 60,
  omega: 0,
  mass: 1,
  locked: true,
} as const;
const DROPPED = [
  { ...TALL, x: 110, y: 95, color: "a" },
  { ...TALL, x: 300, y: 95, color: "b" },
] as const;
const FRAMES_A_DROP = 150;
/** Just enough of an overlap to be a contact. */
const SUNK = 1e-6;

function defineFlatLanding({ aim, bounceAt, contactPoints, solve }: Program): void {
  define("my-flat-landing", {
    title: words("平らな着地", "A flat landing"),
    hint: words("同じ箱が二つ、平らに着地します。", "Two boxes of one size land flat."),
    area: AREA,
    scene: { bodies: [FLOOR, ...DROPPED] },
    params: [{ name: "restitution", label: "e", default: 0.8, min: 0, max: 1, step: 0.1, restarts: true }],
    values: ["spin-left", "spin-right"],
    step({ bodies, params, frame }, dt) {
      const [floor, left, right] = asBoxes(bodies);
      for (const c of contactPoints(floor, left)) bounceAt(c, params.restitution);
      const points = contactPoints(floor, right);
      for (const c of points) aim(c, params.restitution);
      solve(points, 0);
      for (const [i, box] of [left, right].entries()) {
        move(box, dt);
        if ((frame + 1) % FRAMES_A_DROP === 0) Object.assign(box, DROPPED[i]);
      }
    },
    draw(pen, { bodies: [, left, right] }) {
      pen.text([DROPPED[0].x, GROUND + 15], words("1 点ずつ", "one at a time"), { color: "a" });
      pen.text([DROPPED[1].x, GROUND + 15], words("2 点まとめて", "both together"), { color: "b" });
      return { "spin-left": Math.abs(left.omega), "spin-right": Math.abs(right.omega) };
    },
  });
}

function defineTotals({ aim, contactPoints, press }: Program): void {
  define("my-passes", {
    title: words("力積を積み上げる", "Accumulating the impulses"),
    hint: words(
      "平らに着地した箱の、二つの角が受ける力積です。",
      "The impulses at the two corners of a flat landing.",
    ),
    area: AREA,
    scene: { bodies: [FLOOR, { ...TALL, x: 200, y: GROUND - 60 + SUNK, color: "b" }] },
    params: [{ name: "passes", label: words("反復回数", "Passes"), default: 1, min: 1, max: 8, step: 1 }],
    layers: [
      { name: "impulses", label: words("力積", "Impulses"), color: "accent" },
      { name: "after", label: words("0.8 秒後", "0.8 s later"), color: "b" },
    ],
    values: ["first", "second", "spin"],
    draw(pen, { bodies, params }) {
      const [floor, box] = asBoxes(bodies);
      const points = contactPoints(floor, box);
      for (const c of points) aim(c, 1);
      for (let pass = 0; pass < params.passes; pass++) points.forEach(press);
      for (const { point, normal, j } of points) {
        const tip = add(point, scale(normal, j));
        pen.arrow(point, tip, { layer: "impulses" });
        pen.text(add(tip, vec(Math.sign(point.x - box.x) * 26, 0)), j.toFixed(1), { layer: "impulses" });
      }
      move(box, 0.8);
      pen.shape(box, { layer: "after", dashed: true });
      return { first: points.at(0)?.j, second: points.at(1)?.j, spin: Math.abs(box.omega) };
    },
  });
}

const SIDE = 110;

function defineFriction({ closingAt, contactPoints, solve }: Program): void {
  define("my-friction", {
    title: words("摩擦の上限", "The limit of friction"),
    hint: words("右へ進む箱が、角から着地します。", "A box that is moving right lands on a corner."),
    area: AREA,
    scene: {
      bodies: [
        FLOOR,
        {
          shape: "box",
          w: SIDE,
          h: SIDE,
          x: 200,
          y: GROUND - SIDE / Math.SQRT2 + SUNK,
          angle: Math.PI / 4,
          vx: 200,
          vy: 100,
          mass: 1,
          locked: true,
          color: "a",
        },
      ],
    },
    params: [{ name: "friction", label: "μ", default: 0.3, min: 0, max: 1, step: 0.05 }],
    layers: [
      { name: "impulse", label: words("力積", "Impulse"), color: "accent" },
      { name: "limit", label: words("上限", "Limit"), color: "ink" },
      { name: "slip", label: words("すべり", "Slip"), color: "a" },
    ],
    values: ["j", "j-friction", "slip", "slides"],
    draw(pen, { bodies, params }) {
      const [floor, box] = asBoxes(bodies);
      const [c] = contactPoints(floor, box);
      // The reader's code may find none.
      if (!c) return {};
      solve([c], params.friction);
      const j = c.jBounce + c.j;
      const tangent = perp(c.normal);
      const top = add(c.point, scale(c.normal, j));
      const across = (amount: number) => add(top, scale(tangent, amount));
      const limit = params.friction * j;
      pen.line([across(-limit), c.point, across(limit), across(-limit)], { layer: "limit", dashed: true });
      pen.text(add(across(limit), vec(18, 0)), "μ j", { layer: "limit" });
      pen.arrow(c.point, top, { layer: "impulse", label: "j" });
      pen.arrow(top, across(c.jFriction), { layer: "impulse", label: words("摩擦", "friction") });
      const slip = Math.abs(closingAt(c, tangent));
      const slides = slip > 1e-3;
      const below = add(c.point, vec(0, 12));
      if (slides)
        pen.arrow(below, add(below, vec(slip * 0.6, 0)), { layer: "slip", label: words("すべり", "slip") });
      return { j, "j-friction": Math.abs(c.jFriction), slip, slides };
    },
  });
}

export function definePasses(program: Program): void {
  defineFlatLanding(program);
  defineTotals(program);
  defineFriction(program);
}
