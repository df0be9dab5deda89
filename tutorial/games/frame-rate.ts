// One jump, at any frame rate.

import { define, words } from "../library.ts";
import type { Vec } from "../program/types.ts";
import { vec } from "../program/vectors.js";
import type { Program } from "./program.ts";

const GROUND = 195;
const LEDGE = 150;
const RUNNING_SPEED = 400;
const JUMPING_SPEED = 800;
/** In seconds. Under the reader's code, the hero may never come down. */
const LONGEST_JUMP = 3;

type Pace = Program["catchUp"];

interface Jump {
  /** Where the hero is at each frame. */
  frames: Vec[];
  height: number;
}

function jump(fps: number, pace: Pace, fall: Program["fall"]): Jump {
  const clock = { owed: 0 };
  const hero = { x: 40, y: GROUND, vx: RUNNING_SPEED, vy: -JUMPING_SPEED, mass: 1 };
  const frames = [];
  let height = 0;
  while (hero.y <= GROUND + 1e-6 && frames.length < LONGEST_JUMP * fps) {
    frames.push(vec(hero.x, hero.y));
    pace(clock, 1 / fps, (dt) => {
      hero.x += hero.vx * dt;
      fall(hero, dt);
      height = Math.max(height, GROUND - hero.y);
    });
  }
  return { frames, height };
}

function defineJump(id: `my-${string}`, pace: Pace, fall: Program["fall"]): void {
  define(id, {
    title: words("フレームレートとジャンプ", "A jump and the frame rate"),
    hint: words("ジャンプの軌跡です。", "The path of a jump."),
    area: [0, 0, 400, 215],
    scene: {
      bodies: [
        { shape: "box", w: 2000, h: 100, x: 200, y: GROUND + 50, locked: true },
        { shape: "box", w: 16, h: 24, x: 40, y: GROUND - 12, locked: true, color: "a" },
      ],
    },
    params: [{ name: "fps", label: "fps", default: 20, min: 10, max: 144, step: 2 }],
    layers: [
      { name: "usual", label: "60 fps", color: "a" },
      { name: "other", label: words("別のフレームレート", "Another frame rate"), color: "accent" },
    ],
    values: ["usual-height", "reached", "high-enough"],
    draw(pen, { params: { fps } }) {
      const usual = jump(60, pace, fall);
      const other = jump(fps, pace, fall);
      pen.line([vec(0, GROUND - LEDGE), vec(400, GROUND - LEDGE)], { color: "muted" });
      pen.text([60, GROUND - LEDGE - 12], words("足場 150 px", "ledge, 150 px"), { color: "muted" });
      pen.line(usual.frames, { layer: "usual" });
      pen.text([200, GROUND - LEDGE - 20], "60 fps", { layer: "usual" });
      for (const place of other.frames) pen.point(place, { layer: "other" });
      pen.text([200, GROUND - 90], `${fps} fps`, { layer: "other" });
      return {
        "usual-height": usual.height,
        reached: other.height,
        "high-enough": other.height > LEDGE - 0.05,
      };
    },
  });
}

export function defineJumps({ catchUp, fall, passTime }: Program): void {
  defineJump("my-varying-step", passTime, fall);
  defineJump("my-fixed-step", catchUp, fall);
}
