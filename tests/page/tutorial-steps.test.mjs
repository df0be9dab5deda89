// The code beside a step is the code that took it: run on the figure's bodies, it gives the caption's numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { CHAPTERS } from "../support/chapters.mjs";
import { browser, visit, www } from "./support.mjs";

const reader = await browser.newPage({ javaScriptEnabled: false });
const figures = [];
let source = "";
for (const chapter of CHAPTERS) {
  await reader.goto(new URL(chapter, www).href);
  source += `${(await reader.locator(".listing .language-js").allTextContents()).join("\n")}\n`;
  const withCode = reader.locator("collision-widget:has([slot=code])");
  const found = await withCode.evaluateAll((all) => all.map((it) => [it.id, it.getAttribute("demo")]));
  figures.push(...found.map(([id, demo]) => ({ chapter, id, demo })));
}
await reader.close();
const declaredIn = (code) => [...new Set(code.match(/(?<=^(function|const) )\w+/gm))];
const program = new Function(`${source}; return { ${declaredIn(source)} }`)();
const { vec, sub, len, dot, scale, corners, project, velocity } = program;

/** Runs a step's lines among these variables. Gives what they declare, or else `{ returned }`. */
function run(code, variables = {}) {
  const body = `const declared = () => ({ ${declaredIn(code)} });\n${code}\nreturn { ended: declared() };`;
  const result = new Function("scope", `with (scope) { ${body} }`)(Object.setPrototypeOf(variables, program));
  return result?.ended ?? { returned: result, hasReturned: true };
}

function assertSays({ caption }, numbers, slack = 1e-6) {
  const said = [...caption.replaceAll("−", "-").matchAll(/-?\d+(?:\.(\d+))?/g)];
  for (const number of numbers) {
    const fits = ([text, decimals = ""]) => Math.abs(text - number) <= 0.5 * 10 ** -decimals.length + slack;
    assert.ok(said.some(fits), `the code gives ${number}, but the caption is "${caption}"`);
  }
}

const pointsIn = ({ caption }) =>
  [...caption.replaceAll("−", "-").matchAll(/\((\S+), (\S+)\)/g)].map(([, x, y]) =>
    vec(Number(x), Number(y)),
  );

/** What the demo does between the steps that it shows. */
const ROOMS = {
  "correction-compare": {
    slip: 1,
    sides: (i) => (i < 2 ? [0, 300] : [300, 600]),
    percent: (i) => (i < 2 ? 0 : 1),
  },
  "ball-stack": { slip: 0.9, sides: (_, { bin }) => (bin ? [200, 400] : [0, 600]) },
  "aabb-stack": { slip: 0.82, sides: () => [0, 600] },
  "sat-boxes": { slip: 1, sides: () => [0, 600], percent: () => 1 },
};

function wallsSunkIn(body, [left, right]) {
  const [x, y] = [vec(1, 0), vec(0, 1)].map((axis) => project(corners(body), axis, body.r));
  const walls = [
    { normal: vec(1, 0), depth: left - x.min },
    { normal: vec(-1, 0), depth: x.max - right },
    { normal: vec(0, 1), depth: -y.min },
    { normal: vec(0, -1), depth: y.max - 300 },
  ];
  return walls.filter(({ depth }) => depth > 0);
}

/** Overlaps and speeds too small to print are not among the steps, so the replay drifts a little. */
const DRIFT = { px: 0.02, speed: 0.5 };

function replayFrame(steps, { demo, params, bodies: given }) {
  const bodies = given.map((body) => ({ angle: 0, omega: 0, ...body, mass: 1 }));
  const room = ROOMS[demo];
  const shared = { dt: 1 / 60, e: params.restitution, gravity: params.gravity ?? 0 };
  let contact;
  for (const step of steps) {
    const [i, k] = /(?:Body|[Bb]odies) (\d+)(?: and (\d+))?/
      .exec(step.caption)
      .slice(1)
      .map((n) => n - 1);
    const [a, b] = [bodies[i], bodies[k]];
    const before = { ...a };
    if (step.name === "move") {
      if (demo === "correction-compare") {
        const toCentre = sub(vec(i < 2 ? 150 : 450, 150), a);
        if (len(toCentre)) program.push(a, scale(program.unit(toCentre), 300 / 60));
      }
      run(step.code, { ...shared, body: a }).move?.(a, shared.dt);
      assertSays(step, [len(velocity(a)), len(sub(a, before))]);
    } else if (step.name === "clamp") {
      // A wall that it has barely touched is a step too.
      const [wall = { normal: vec(0, 0), depth: 0 }] = wallsSunkIn(a, room.sides(i, params));
      run(step.code, { ...shared, ...wall, body: a });
      assertSays(step, [len(sub(a, before))], DRIFT.px);
      if (wall.normal.y < 0 && !step.caption.includes("Iteration")) a.vx *= room.slip;
    } else if (step.name === "detect") {
      const [collide] = Object.values(run(step.code)).slice(-1);
      contact = collide(a, b) ?? { normal: vec(0, 0), depth: 0 };
      assertSays(step, contact.depth ? [contact.depth, contact.normal.x, contact.normal.y] : [0], DRIFT.px);
    } else if (step.name === "impulse") {
      // Bodies that only just touch bounce too, though their overlap is not a step.
      const { normal } = program.collide(a, b) ?? { normal: program.unit(sub(b, a)) };
      const { closing = 0 } = run(step.code, { ...shared, a, b, normal });
      assertSays(step, [closing, len(sub(velocity(a), velocity(before)))], DRIFT.speed);
    } else {
      const percent = room.percent?.(i) ?? params.percent;
      run(step.code, { a, b, contact, percent });
      assertSays(step, percent ? [contact.depth, len(sub(a, before))] : [contact.depth], DRIFT.px);
    }
  }
}

const saysHit = ({ caption }) => !/not collide|no collision|apart/i.test(caption);

function assertVerdict(step, contact) {
  assert.equal(saysHit(step), !!contact, step.caption);
  if (contact) assertSays(step, [contact.depth, contact.normal.x, contact.normal.y]);
}

function replayAabb([x, y, verdict], { bodies: [a, b] }) {
  for (const step of [x, y]) {
    const overlap = run(`return ${step.code.replace(/&&$/, "")}`, { a, b }).returned;
    assert.equal(/do not overlap|gap|apart/.test(step.caption), !overlap, step.caption);
  }
  assertVerdict(verdict, run(verdict.code).collideAabbs(a, b));
}

function replaySat(steps, { bodies: [a, b] }) {
  const [A, B] = [a, b].map(corners);
  const axes = [...program.axes(A, B), ...program.axes(B, A)].flatMap((axis) => [axis, scale(axis, -1)]);
  for (const step of steps.slice(0, -1)) {
    const [named] = pointsIn(step);
    const axis = program.maxBy(axes, (axis) => dot(axis, named));
    assert.ok(len(sub(axis, named)) < 0.01, `the code has no such axis: ${step.caption}`);
    const { way, hasReturned } = run(step.code, { a, b, A, B, axis, ways: [] });
    assert.equal(!!hasReturned, step.name === "gap");
    if (way) assertSays(step, [way.depth]);
  }
  assertVerdict(steps.at(-1), run(steps.at(-1).code).collide(a, b));
}

function replayGjk(steps, { bodies: [a, b] }) {
  const state = { a, b, d: program.unit(sub(b, a)), simplex: [] };
  let before;
  for (const step of steps) {
    if (step.name === "support") {
      state.p = run(step.code).support(a, b, state.d);
      const isLevel = state.simplex.some((old) => dot(sub(state.p, old), state.d) < 1e-9);
      // Two corners may be equally far, and then rounding chooses. The replay follows the caption's.
      const ties = corners(a)
        .flatMap((onA) => corners(b).map((onB) => sub(onA, onB)))
        .filter((p) => dot(sub(state.p, p), state.d) < 1e-9);
      state.p = program.maxBy(ties, (p) => -len(sub(p, pointsIn(step).at(-1))));
      assertSays(step, [state.d.x, state.d.y, ...(isLevel ? [] : [state.p.x, state.p.y])]);
      assert.equal(/no point/.test(step.caption), isLevel);
      before = { ...state };
    } else if (step.name === "simplex") {
      const { grow, towardsOrigin } = run(step.code);
      state.simplex = grow(state.simplex, state.p);
      if (state.simplex.length < 3) state.d = towardsOrigin(state.simplex);
      const distance = state.simplex.length < 3 ? -dot(state.simplex[0], state.d) : 0;
      assertSays(step, [state.simplex.length, distance]);
    } else if (step.name === "verdict") {
      const { returned } = run(step.code, { ...before, epa: () => "epa" });
      if (/EPA/.test(step.caption)) assert.equal(returned, "epa");
      else assert.equal(returned && !!returned.depth, saysHit(step) || null, step.caption);
    } else if (step.name === "expand") {
      const [edge] = program
        .edges(state.simplex)
        .sort((p, q) => dot(p.from, p.normal) - dot(q.from, q.normal));
      const { hasReturned, returned } = run(step.code, { a, b, outline: state.simplex });
      assertSays(step, [dot(edge.from, edge.normal)]);
      assert.equal(!hasReturned, /grows/.test(step.caption), step.caption);
      if (hasReturned) state.d = returned.normal;
    } else {
      assertVerdict(step, run(step.code).wayAlong(a, b, state.d));
    }
  }
}

function replayImpulse(steps, { params, bodies }) {
  const [a, b] = bodies.map((body, i) => ({ ...body, mass: params[["mass-a", "mass-b"][i]] }));
  const time = program.timeOfImpact(a, b);
  for (const ball of [a, b]) program.shift(ball, velocity(ball), time);
  const known = { a, b, e: params.restitution };
  for (const step of steps) {
    Object.assign(known, run(step.code, { ...known }));
    const { normal, closing, j } = known;
    if (step.name === "approach-test")
      assert.equal(/above 0, so they need/.test(step.caption), !known.hasReturned);
    else assertSays(step, { normal: [normal.x, normal.y], impulse: [j] }[step.name] ?? [closing]);
  }
}

const REPLAYS = { "aabb-overlap": replayAabb, "sat-axes": replaySat, gjk: replayGjk, impulse: replayImpulse };

/** Every combination of its menus and switches, and each end of each slider. */
function settingsOf(demo) {
  const { params } = demos().find(({ id }) => id === demo);
  let combinations = [{}];
  for (const { name, choices = [false, true] } of params.filter(({ type }) => type !== "number"))
    combinations = combinations.flatMap((others) => choices.map((value) => ({ ...others, [name]: value })));
  const ends = params.flatMap(({ name, min, max }) =>
    min === undefined ? [] : [{ [name]: min }, { [name]: max }],
  );
  // So many would not fit on the stage, and what happens above it is not among the steps.
  const fitting = ends.map((setting) => (setting.count > 20 ? { count: 20 } : setting));
  return [...combinations, ...fitting];
}

/** Runs in the page: the frame, and what the stepper shows for its first steps. */
async function readSteps(figure, { setting, frame, nudge }) {
  const { widget, shadowRoot } = figure;
  figure.usual ??= widget.snapshot().params;
  figure.scene = null;
  for (const [name, value] of Object.entries({ ...figure.usual, ...setting })) widget.set(name, value);
  widget.pause();
  widget.reset();
  if (nudge) {
    const [a, b] = widget.snapshot().bodies;
    figure.scene = { bodies: [a, { ...b, x: a.x + nudge[0], y: a.y + nudge[1] }] };
  }
  // A stepper goes through the step that led to the frame on show.
  widget.step(Math.max(frame - 1, 0));
  const snapshot = widget.snapshot();
  if (frame) widget.step(1);
  shadowRoot.querySelector('[data-icon="more"][aria-expanded="false"]')?.click();
  const stepper = shadowRoot.querySelector(".stepper");
  if (!stepper.open)
    await new Promise((opened) => (stepper.addEventListener("toggle", opened), (stepper.open = true)));
  const slider = stepper.querySelector("input");
  const steps = [];
  for (let n = 1; n <= Math.min(slider.max, 70); n++) {
    slider.value = n;
    slider.dispatchEvent(new Event("input"));
    const shown = [...figure.querySelectorAll("[slot=code]")].find((code) => code.checkVisibility());
    steps.push({
      name: stepper.querySelector("slot").dataset.step,
      caption: stepper.querySelector(".caption > span").textContent.replace(/^Frame.*?\. /, ""),
      fault: stepper.querySelector(".fault").textContent,
      code: shown?.textContent,
      rust: stepper.querySelector(".code").textContent,
    });
  }
  await new Promise((closed) => (stepper.addEventListener("toggle", closed), (stepper.open = false)));
  return { snapshot, steps };
}

/** The frames or places that each figure is tried in. B is put deep in A, at its edge, and clear of it. */
function momentsOf(demo) {
  if (demo === "impulse") return [{ frame: 0 }];
  if (!ROOMS[demo]) return [undefined, [21, 13], [-68, 57], [111, -97]].map((nudge) => ({ frame: 0, nudge }));
  // Two or four bodies meet in only a few frames, so a stretch is tried.
  const stretch = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
  const frames = { "sat-boxes": stretch(25, 95), "correction-compare": stretch(2, 45) }[demo] ?? [240];
  return frames.map((frame) => ({ frame }));
}

for (const { chapter, id, demo } of figures) {
  test(`in every setting, the code beside each step of ${id} gives its caption's numbers`, async (t) => {
    const page = await visit(t, new URL(chapter, www).href, { reducedMotion: "reduce" });
    const seen = new Set();
    for (const setting of settingsOf(demo)) {
      for (const moment of momentsOf(demo)) {
        const { snapshot, steps } = await page.locator(`#${id}`).evaluate(readSteps, { setting, ...moment });
        if (snapshot.params["as-printed"]) {
          for (const { code, rust, fault } of steps) {
            assert.ok(!code && rust, "the tutorial's code is not what ran");
            if (fault.includes("closing < 0")) assert.match(rust, /closing < 0/);
          }
          continue;
        }
        try {
          (REPLAYS[demo] ?? replayFrame)(steps, snapshot);
        } catch (cause) {
          throw new Error(`${JSON.stringify({ ...setting, ...moment })}: ${cause.message}`, { cause });
        }
        for (const { name } of steps) seen.add(name);
      }
    }
    const { steps } = demos().find(({ id }) => id === demo);
    assert.deepEqual(
      // Only a drag takes one of the two pairs to a wall.
      steps.filter((name) => !seen.has(name) && !(name === "clamp" && demo === "correction-compare")),
      [],
    );
  });
}
