// The loop in which the learner's `resolve` runs a pile, in their Worker. With the right response it gives the
// same bits as `step_pile` in src/demos/exercises/your_resolve/pile.rs, which runs the pile beside theirs.

import type { Learner } from "../checking/calling.ts";
import type { Runner } from "../editor/runner.ts";
import { attemptOne, type Ball, type Balls, type Meeting, type Resolved, type Task } from "./attempt.ts";
import { isRight, measure, onTerms, partsOf, type Terms } from "./judge.ts";
import { bounce, contactOf, correct } from "./response.ts";

const BIN = { x: [40, 260], y: [30, 250] } as const;
const FRAMES = 300;
const DT = 1 / 60;
const GRAVITY = 500;
const RESTITUTION = 0.5;
const ITERATIONS = 3;
/** A ball that is this far away, in px, or this fast, in px/s, is on its way to infinity. */
const RUNAWAY = 1e5;

/** The frames of one request. They are few, so that slow code on a slow device meets the time limit. */
const BATCH = 20;

export interface Rules {
  terms: Terms;
  /** Whether to note wrong responses. Code that has passed may treat a slow contact as it likes. */
  judges: boolean;
}

export interface Batch extends Rules {
  balls: Ball[];
}

export interface Frame {
  balls: Ball[];
  /** The pairs to which their code gave a wrong response in the step that led here. */
  wrong: [number, number][];
}

/** The call that ended a run. */
export interface Break {
  pair: [number, number];
  meeting: Meeting;
  outcome: Resolved;
}

export interface Recording {
  /** After a break, the last is the moment of that call. */
  frames: Frame[];
  broken?: Break;
}

/** Their half of the response, and the right answer for whatever half is not their task. */
export function forTask(task: Task, theirs: Balls, other: Balls): Balls {
  const placed = task === "bounce" ? other : theirs;
  const moving = task === "correction" ? other : theirs;
  const merged = ({ x, y }: Ball, { vx, vy, r, mass }: Ball): Ball => ({ x, y, vx, vy, r, mass });
  return { a: merged(placed.a, moving.a), b: merged(placed.b, moving.b) };
}

/** The first number that is NaN or running away, such as `["b.vx", NaN]`. */
export function runaway(balls: Balls): [name: string, value: number] | undefined {
  for (const side of ["a", "b"] as const) {
    const key = (["x", "y", "vx", "vy"] as const).find((key) => !(Math.abs(balls[side][key]) < RUNAWAY));
    if (key) return [`${side}.${key}`, balls[side][key]];
  }
  return undefined;
}

function respond(fn: Learner, task: Task, meeting: Meeting): Resolved {
  const outcome = attemptOne(fn, meeting);
  if ("threw" in outcome || task === "both") return outcome;
  const a = { ...meeting.a };
  const b = { ...meeting.b };
  bounce(a, b, meeting.e);
  correct(a, b);
  return forTask(task, outcome, { a, b });
}

function keepInside(ball: Ball, at: "x" | "y", speed: "vx" | "vy"): void {
  const inside = Math.min(Math.max(ball[at], BIN[at][0] + ball.r), BIN[at][1] - ball.r);
  if ((inside - ball[at]) * ball[speed] < 0) ball[speed] *= -RESTITUTION;
  ball[at] = inside;
}

function isWrong(meeting: Meeting, after: Balls, terms: Terms): boolean {
  const seen = onTerms(meeting, terms);
  return partsOf(terms.task).some((part) => !isRight(part, measure(part, seen, after)));
}

/** Moves the frame on by one step, in place. */
function step({ balls, wrong }: Frame, fn: Learner, { terms, judges }: Rules): Break | undefined {
  for (const ball of balls) {
    ball.vy += GRAVITY * DT;
    ball.x += ball.vx * DT;
    ball.y += ball.vy * DT;
  }
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (let i = 0; i < balls.length; i++) {
      for (let j = i + 1; j < balls.length; j++) {
        const a = balls[i]!;
        const b = balls[j]!;
        if (Math.abs(b.x - a.x) >= a.r + b.r || contactOf(a, b).overlap <= 0) continue;
        const meeting = { a, b, e: RESTITUTION };
        const outcome = respond(fn, terms.task, meeting);
        if ("threw" in outcome || runaway(outcome)) return { pair: [i, j], meeting, outcome };
        if (judges && isWrong(meeting, outcome, terms)) wrong.push([i, j]);
        [balls[i], balls[j]] = [outcome.a, outcome.b];
      }
    }
    for (const ball of balls) {
      keepInside(ball, "x", "vx");
      keepInside(ball, "y", "vy");
    }
  }
  return undefined;
}

/** Runs in the Worker. It gives the balls after each step. */
export function runBatch(fn: Learner, batch: Batch): Recording {
  const frames: Frame[] = [];
  let broken: Break | undefined;
  while (!broken && frames.length < BATCH) {
    const { balls } = frames.at(-1) ?? batch;
    const frame: Frame = { balls: balls.map((ball) => ({ ...ball })), wrong: [] };
    broken = step(frame, fn, batch);
    frames.push(frame);
  }
  return { frames, broken };
}

/** The whole run, from frame 0. Mass goes with area. */
export async function record(runner: Runner, start: Omit<Ball, "mass">[], rules: Rules): Promise<Recording> {
  const balls = start.map(({ x, y, vx, vy, r }) => ({ x, y, vx, vy, r, mass: (r * r) / 256 }));
  const frames: Frame[] = [{ balls, wrong: [] }];
  while (frames.length <= FRAMES) {
    const batch = await runner.ask<Recording>({ balls: frames.at(-1)!.balls, ...rules } satisfies Batch);
    frames.push(...batch.frames);
    if (batch.broken) return { frames, broken: batch.broken };
  }
  return { frames };
}
