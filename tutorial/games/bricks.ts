// A ball against a brick.

import { asBoxes, define, words, type FigureBody, type FigureWorld, type Pen } from "../library.ts";
import { HEIGHT, keepInside, shift, WIDTH } from "../program/correction.js";
import { collideCircleBox as rightTest } from "../program/games.js";
import { velocity } from "../program/impulse.js";
import { clamp } from "../program/solver.js";
import type { Ball, RigidBox, Vec } from "../program/types.ts";
import { add, len, scale, sub, unit, vec } from "../program/vectors.js";
import type { Program } from "./program.ts";

interface Rally {
  trail: Vec[];
  /** For how many frames in a row the ball has ended up overlapping the brick. */
  stay: number;
  longest: number;
}

const TRAIL_FRAMES = 120;

function ballAndBrick([ball, brick]: FigureBody[]): [Ball, RigidBox] {
  if (ball.shape !== "circle") throw new Error(`The first body must be a circle, not a ${ball.shape}.`);
  return [ball, asBoxes([brick])[0]];
}

function defineRally(id: `my-${string}`, respond: (ball: Ball, brick: RigidBox) => void): void {
  const start: Rally = { trail: [], stay: 0, longest: 0 };
  define(id, {
    title: words("ボールとブロック", "A ball and a brick"),
    hint: words(
      "部屋を跳ね回るボールと、動かせるブロックです。",
      "A ball bounces round a room with a brick in it.",
    ),
    scene: {
      bodies: [
        { shape: "circle", r: 18, x: 240, y: 30, vx: 200, vy: 130, locked: true, color: "a" },
        { shape: "box", w: 200, h: 80, x: 300, y: 160, static: true, color: "b" },
      ],
    },
    state: start,
    layers: [{ name: "trail", label: words("軌跡", "Trail"), color: "a" }],
    values: ["longest"],
    drag(_, { bodies }) {
      // Any nearer a wall, and there would be no place for the ball that is clear of both.
      const [ball, brick] = ballAndBrick(bodies);
      const gap = 2 * ball.r + 1;
      brick.x = clamp(brick.x, gap + brick.w / 2, WIDTH - gap - brick.w / 2);
      brick.y = clamp(brick.y, gap + brick.h / 2, HEIGHT - gap - brick.h / 2);
    },
    step({ bodies, state }, dt) {
      const [ball, brick] = ballAndBrick(bodies);
      // The pointer's velocity would bat the ball ever faster.
      Object.assign(brick, { vx: 0, vy: 0 });
      shift(ball, velocity(ball), dt);
      respond(ball, brick);
      keepInside(ball, 1);
      state.trail = [...state.trail.slice(1 - TRAIL_FRAMES), vec(Math.round(ball.x), Math.round(ball.y))];
      state.stay = isSunk(ball, brick) ? state.stay + 1 : 0;
      state.longest = Math.max(state.longest, state.stay);
    },
    draw: drawRally,
  });
}

/** By the original test, whatever the reader has made of theirs. */
function isSunk(ball: Ball, brick: RigidBox): boolean {
  return (rightTest(ball, brick)?.depth ?? 0) > 1e-6;
}

function drawRally(pen: Pen, { bodies, state }: FigureWorld<unknown, Rally>): { longest: number } {
  const [ball, brick] = ballAndBrick(bodies);
  if (state.trail.length > 1) pen.line(state.trail, { layer: "trail", dashed: true });
  if (isSunk(ball, brick)) pen.shape(ball, { color: "hit" });
  return { longest: state.longest };
}

function defineNearestPoint({ collideCircleBox, nearestPoint }: Program): void {
  define("my-nearest-point", {
    title: words("最近点", "The nearest point"),
    hint: words(
      "ボールと、ブロックの中でその中心にいちばん近い点です。",
      "A ball, and the point of a brick that is nearest its centre.",
    ),
    area: [0, 0, 400, 240],
    scene: {
      bodies: [
        { shape: "circle", r: 60, x: 284, y: 88, color: "a" },
        { shape: "box", w: 180, h: 80, x: 170, y: 160, locked: true, color: "b" },
      ],
    },
    layers: [
      { name: "ranges", label: words("x と y の範囲", "Ranges on x and y"), color: "muted" },
      { name: "nearest", label: words("最近点", "Nearest point"), color: "accent" },
      { name: "way-out", label: words("抜け出す向き", "Way out"), color: "ink" },
    ],
    values: ["state", "distance", "depth"],
    draw(pen, { bodies, area: [left, top, right, bottom] }) {
      const [ball, brick] = ballAndBrick(bodies);
      for (const side of [-0.5, 0.5]) {
        const x = brick.x + side * brick.w;
        const y = brick.y + side * brick.h;
        pen.line([vec(x, top), vec(x, bottom)], { layer: "ranges" });
        pen.line([vec(left, y), vec(right, y)], { layer: "ranges" });
      }
      const nearest = nearestPoint(brick, ball);
      pen.line([ball, nearest], { layer: "nearest" });
      pen.point(nearest, { layer: "nearest", label: "P" });
      const distance = len(sub(nearest, ball));
      const contact = collideCircleBox(ball, brick);
      const normal = contact?.normal ?? unit(sub(nearest, ball));
      pen.arrow(nearest, add(nearest, scale(normal, 36)), { layer: "nearest", label: "n" });
      if (!contact) return { state: "apart", distance };
      const out = add(ball, scale(contact.normal, -contact.depth));
      pen.arrow(ball, out, { layer: "way-out" });
      pen.shape({ ...ball, ...out }, { layer: "way-out", dashed: true });
      return { state: distance === 0 ? "inside" : "overlapping", distance, depth: contact.depth };
    },
  });
}

export function defineBricks(program: Program): void {
  defineRally("my-flip-on-hit", program.flipOnHit);
  defineRally("my-hit-brick", program.hitBrick);
  defineNearestPoint(program);
}
