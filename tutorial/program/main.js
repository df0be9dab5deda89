// Chapter 5: the program in a page of its own.

/** @import { Rigid } from "./types.ts" */
import { catchUp } from "./clock.js";
import {
  HEIGHT,
  WIDTH,
} from "./correction.js";
import { corners } from "./sat.js";
import {
  RULES,
  step,
  twoBoxes,
} from "./world.js";

// ANCHOR: run
/** @type {(ctx: CanvasRenderingContext2D, bodies: Rigid[]) => void} */
function draw(ctx, bodies) {
  ctx.clearRect(0, 0, WIDTH, HEIGHT);
  ctx.strokeRect(0, 0, WIDTH, HEIGHT);
  ctx.fillStyle = "lightsteelblue";
  ctx.lineJoin = "round";
  for (const body of bodies) {
    const { x, y, r, angle } = body;
    ctx.beginPath();
    for (const p of corners(body)) {
      ctx.lineTo(p.x, p.y);
    }
    const end = angle + 2 * Math.PI;
    if (r) ctx.arc(x, y, r, angle, end);
    else ctx.closePath();
    ctx.fill();
    ctx.stroke();
  }
}

/** @type {(canvas: HTMLCanvasElement) => void} */
function run(canvas) {
  const ctx = canvas.getContext("2d");
  const bodies = twoBoxes();
  const clock = { owed: 0 };
  let last = performance.now();
  function frame() {
    const now = performance.now();
    const elapsed = (now - last) / 1000;
    last = now;
    catchUp(clock, elapsed, (dt) => {
      step(bodies, RULES, dt);
    });
    if (ctx) draw(ctx, bodies);
    requestAnimationFrame(frame);
  }
  frame();
}
// ANCHOR_END: run

export { run };
