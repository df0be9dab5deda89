// One animation loop for every widget. It asks for frames only while something is running.

type Ticker = (elapsedMs: number) => void;

/** Time lost beyond this, to a hidden tab or a busy page, is dropped instead of caught up. */
const LONGEST_FRAME_MS = 100;

const running = new Set<Ticker>();
let request: number | undefined;
let previous: number | undefined;

function frame(now: number): void {
  const elapsed = Math.min(now - (previous ?? now), LONGEST_FRAME_MS);
  previous = now;
  request = requestAnimationFrame(frame);
  for (const tick of running) tick(elapsed);
}

export function setTicking(tick: Ticker, on: boolean): void {
  running[on ? "add" : "delete"](tick);
  if (running.size) {
    request ??= requestAnimationFrame(frame);
  } else if (request !== undefined) {
    cancelAnimationFrame(request);
    request = previous = undefined;
  }
}
