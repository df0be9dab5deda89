// The measurements. Each opens a page of its own, so that nothing is cached or already compiled.

import { widgetScript } from "./contestants.mjs";

export const FIGURES = 10;
export const PLAY_SECONDS = 4;

/** Large enough for all the figures to be on screen, since a widget that is not stops. */
const VIEWPORT = { width: 2440, height: 2000 };
const PAGE = `<!doctype html><html lang="en">
  <body style="display: grid; grid-template-columns: repeat(4, 600px); align-items: start">`;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** `options` are Playwright's. */
export async function inNewPage(browser, use, options) {
  const page = await browser.newPage({ viewport: VIEWPORT, ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  try {
    await page.setContent(PAGE);
    const result = await use(page);
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    await page.close();
  }
}

/** Runs `measure` in a page that has the widgets' script, and gives its result. */
export function withWidgets(browser, measure, argument) {
  return inNewPage(browser, async (page) => {
    await page.addScriptTag({ content: widgetScript });
    return page.evaluate(measure, argument);
  });
}

/** The longest time, in ms, for which the page cannot answer, during `action` and the half second after it. */
export async function longestBlock(page, action, argument) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  const pulse = await page.evaluateHandle(() => {
    const pulse = { last: performance.now(), longest: 0 };
    pulse.timer = setInterval(() => {
      pulse.longest = Math.max(pulse.longest, performance.now() - pulse.last);
      pulse.last = performance.now();
    });
    return pulse;
  });
  await page.evaluate(action, argument);
  return pulse.evaluate(async (pulse) => {
    for (let beat = 0; beat < 10; beat++) await new Promise((done) => setTimeout(done, 50));
    clearInterval(pulse.timer);
    return pulse.longest;
  });
}

/** Milliseconds from the start of the script, compiling included, to one figure's first picture. */
export function firstFrame(browser, contestant, scene) {
  async function measure({ script, start, scene }) {
    const drawn = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("nothing was drawn")), 10_000);
      const { prototype } = CanvasRenderingContext2D;
      for (const name of ["fill", "fillRect"]) {
        const original = prototype[name];
        prototype[name] = function (...args) {
          prototype[name] = original;
          resolve(); // Heard only once the code that is drawing has returned.
          return original.apply(this, args);
        };
      }
    });
    const host = document.body.appendChild(document.createElement("div"));
    const element = document.createElement("script");
    element.text = `${script}\n;(${start})(document.querySelector("div"), ${JSON.stringify(scene)})`;
    // Starting just after a frame keeps the wait for the next one the same in every run.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const begin = performance.now();
    host.after(element);
    await drawn;
    return performance.now() - begin;
  }
  return inNewPage(browser, (page) => page.evaluate(measure, { ...contestant, scene }));
}

/** Lets the page play. Times are the main thread's processor time in ms a frame, as Chromium counts it. */
async function play(page, seconds) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const frames = await page.evaluate(async (seconds) => {
    const begin = await new Promise(requestAnimationFrame);
    let count = 0;
    let elapsed = 0;
    for (; elapsed < seconds; count++) elapsed = ((await new Promise(requestAnimationFrame)) - begin) / 1000;
    return { count, perSecond: count / elapsed };
  }, seconds);
  const { metrics } = await session.send("Performance.getMetrics");
  const perFrame = (metric) => (1000 * metrics.find(({ name }) => name === metric).value) / frames.count;
  return { mainThread: perFrame("TaskDuration"), script: perFrame("ScriptDuration"), fps: frames.perSecond };
}

/** Runs in the page: how many balls stay within a pixel of their place for the next 30 frames. */
async function countResting(widgets) {
  const places = () => widgets.flatMap((widget) => widget.snapshot().bodies);
  const before = places();
  const moved = new Set();
  for (let frame = 0; frame < 30; frame++) {
    await new Promise(requestAnimationFrame);
    for (const [i, { x, y }] of places().entries())
      if (Math.hypot(x - before[i].x, y - before[i].y) > 1) moved.add(i);
  }
  return before.length - moved.size;
}

/** The cost of a frame while ten figures play from their start. */
export function frameTime(browser, { name, script, start }, scene) {
  return inNewPage(browser, async (page) => {
    await page.addScriptTag({ content: script });
    const widgets = await page.evaluateHandle(`Array.from({ length: ${FIGURES} }, () =>
      (${start})(document.body.appendChild(document.createElement("div")), ${JSON.stringify(scene)}))`);
    const result = await play(page, PLAY_SECONDS);
    // A widget that had stopped, being out of view, would look fast.
    const frames = await widgets.evaluate((all) => all.flatMap((widget) => widget?.snapshot().frame ?? []));
    if (frames.some((frame) => frame < (PLAY_SECONDS * 60) / 4))
      throw new Error(`${name} reached only frames ${frames}`);
    // So would a pile that had settled, since it is not painted again.
    const resting = scene.restitution === 1 ? await widgets.evaluate(countResting) : 0;
    if (resting) throw new Error(`${name} has ${resting} balls at rest`);
    return result;
  });
}

/** The sandbox's largest preset, from its second second, when the bodies have begun to pile up. */
export function pile(browser) {
  return inNewPage(browser, async (page) => {
    await page.addScriptTag({ content: widgetScript });
    const widget = await page.evaluateHandle(() => {
      document.body.innerHTML = '<collision-widget demo="sandbox" preset="pile"></collision-widget>';
      const { widget } = document.body.firstChild;
      widget.step(60);
      return widget;
    });
    const clock = () => widget.evaluate((it) => ({ now: performance.now(), ...it.snapshot() }));
    const before = await clock();
    const result = await play(page, 3);
    const { now, frame, bodies } = await clock();
    const moving = bodies.filter(({ vx, vy, omega }) => vx || vy || omega).length;
    const stepsPerSecond = (1000 * (frame - before.frame)) / (now - before.now);
    return { ...result, stepsPerSecond, bodies: bodies.length, moving };
  });
}

/** Runs in the page: the slowest of 200 seeks over ten minutes, each timed as the median of three. */
export function slowestSeek(demo) {
  const FRAMES = 10 * 60 * 60;
  const host = document.body.appendChild(document.createElement("div"));
  const widget = CollisionWidgets.mount(host, demo, { paused: true });
  for (let frame = 0; frame < FRAMES; frame += 600) widget.step(600);
  // A large prime stride jumps far, and lands at every distance from a stored frame.
  const targets = Array.from({ length: 200 }, (_, index) => (FRAMES - 1 + index * 22_247) % FRAMES);
  const passes = [0, 1, 2].map(() =>
    targets.map((frame) => {
      const begin = performance.now();
      widget.seek(frame);
      const elapsed = performance.now() - begin;
      if (widget.snapshot().frame !== frame) throw new Error(`${demo} did not reach frame ${frame}`);
      return elapsed;
    }),
  );
  return Math.max(...targets.map((_, index) => passes.map((pass) => pass[index]).sort((a, b) => a - b)[1]));
}

/** Runs in the page: `ball-stack`'s own start, and the bin that its settled balls mark out. */
export function ballStackScene() {
  const widget = CollisionWidgets.mount(document.createElement("canvas"), "ball-stack", { paused: true });
  const { bodies: balls, params } = widget.snapshot();
  widget.step(900);
  const settled = widget.snapshot().bodies;
  return {
    balls,
    restitution: params.restitution,
    left: Math.min(...settled.map(({ x, r }) => x - r)),
    right: Math.max(...settled.map(({ x, r }) => x + r)),
    floor: Math.max(...settled.map(({ y, r }) => y + r)),
  };
}
