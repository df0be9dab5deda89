// Chapters 5 and 6: steps of one length, at any frame rate.

/** @import { Clock } from "./types.ts" */

// ANCHOR: pass-time
/**
 * The bug: a step is as long as its frame took.
 * @type {(clock: Clock, elapsed: number, tick: (dt: number) => void) => void}
 */
function passTime(clock, elapsed, tick) {
  tick(elapsed);
}
// ANCHOR_END: pass-time

// ANCHOR: catch-up
/** @type {(clock: Clock, elapsed: number, tick: (dt: number) => void) => void} */
function catchUp(clock, elapsed, tick) {
  const dt = 1 / 60;
  clock.owed += Math.min(elapsed, 0.25);
  while (clock.owed >= dt) {
    tick(dt);
    clock.owed -= dt;
  }
}
// ANCHOR_END: catch-up

export { catchUp, passTime };
