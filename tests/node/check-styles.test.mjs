// Both checkers, on functions in the styles of games and tutorials.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCollide, checkResolve } from "../../www/pkg/collision-widgets.mjs";
import { response, shadows } from "../support/learners.mjs";

/** A verdict in brief: the mistake or "ok", and then the conventions. */
const brief = ({ mistake = "ok", conventions = [] }) => [mistake, ...conventions].join(" ");

// Responses

/** Turns the velocities into the normal's frame, applies `rule` to the parts along it, and turns them back. */
const turning =
  (rule, { tests = true, damping = 1 } = {}) =>
  (a, b, e) => {
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    const turn = (x, y, by) => [x * Math.cos(by) - y * Math.sin(by), x * Math.sin(by) + y * Math.cos(by)];
    const [u, v] = [a, b].map((ball) => turn(ball.vx, ball.vy, -angle));
    if (tests && u[0] < v[0]) return;
    const [p, q] = rule(u[0], v[0], a, b, e);
    [a.vx, a.vy] = turn(p * damping, u[1] * damping, angle);
    [b.vx, b.vy] = turn(q * damping, v[1] * damping, angle);
  };
const elastic = (own, other, m, n) => ((m - n) * own + 2 * n * other) / (m + n);
const byMass = (u, v, a, b) => [elastic(u, v, a.mass, b.mass), elastic(v, u, b.mass, a.mass)];
const exchange = (u, v) => [v, u];
const impulse = (size) => (u, v, a, b, e) => {
  const j = size(u - v, a.mass, b.mass, e);
  return [u - j / a.mass, v + j / b.mass];
};
const withRestitution = (own) => turning(impulse((closing, m, n) => ((1 + own) * closing) / (1 / m + 1 / n)));
const oneFormula = turning((u, v, a, b) => [elastic(u, v, a.mass, b.mass), elastic(v, u, a.mass, b.mass)]);

function swapWhole(a, b) {
  [a.vx, a.vy, b.vx, b.vy] = [b.vx, b.vy, a.vx, a.vy];
}
function eachAxis(a, b) {
  if ((a.vx - b.vx) * (b.x - a.x) + (a.vy - b.vy) * (b.y - a.y) <= 0) return;
  for (const key of ["vx", "vy"]) [a[key], b[key]] = byMass(a[key], b[key], a, b);
}
function reverse(a, b) {
  for (const ball of [a, b]) [ball.vx, ball.vy] = [-ball.vx, -ball.vy];
}
function spring(a, b) {
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const ax = (a.x + Math.cos(angle) * (a.r + b.r) - b.x) * 0.05;
  const ay = (a.y + Math.sin(angle) * (a.r + b.r) - b.y) * 0.05;
  [a.vx, a.vy, b.vx, b.vy] = [a.vx - ax, a.vy - ay, b.vx + ax, b.vy + ay];
}

const BOTH = "equal-masses own-restitution";

/** A name, the function, its verdict, its verdict with `lenient`, and something that the first says. */
const BOUNCES = [
  [
    "the elastic formulas",
    turning(byMass),
    "wrong-restitution",
    "ok own-restitution",
    /part at 120 px.* 60 px/,
  ],
  ["a restitution of 0.8", withRestitution(0.8), "wrong-restitution", "ok own-restitution"],
  ["a restitution of 0", withRestitution(0), "wrong-restitution", "ok own-restitution"],
  ["a restitution of 1.2", withRestitution(1.2), "wrong-restitution", "wrong-restitution"],
  ["e for 1 + e", response({ bug: "just-e" }), "wrong-restitution", "wrong-restitution"],
  ["pool balls", turning(exchange), "equal-split", `ok ${BOTH}`],
  ["halves, with e", response({ bug: "halves" }), "equal-split", "ok equal-masses"],
  ["pool balls that stick", turning(exchange, { tests: false }), "equal-split", `no-approach-test ${BOTH}`],
  [
    "no approach test",
    turning(byMass, { tests: false }),
    "no-approach-test",
    "no-approach-test own-restitution",
  ],
  ["one formula for both", oneFormula, "momentum-lost", `ok ${BOTH}`, /momentum changed/],
  ["whole velocities swapped", swapWhole, "momentum-lost", `unknown ${BOTH}`, /across the normal/],
  ["the formulas on each axis", eachAxis, "unknown", "unknown own-restitution", /across the normal/],
  ["both reversed", reverse, "momentum-lost", "momentum-lost own-restitution"],
  ["each mirrored", turning((u, v) => [-u, -v]), "momentum-lost", "momentum-lost own-restitution"],
  ["damped afterwards", turning(byMass, { damping: 0.9 }), "momentum-lost", "momentum-lost own-restitution"],
  ["a spring", spring, "momentum-lost", "unknown equal-masses"],
  ["a fixed nudge", turning((u, v) => [u - 1, v + 1]), "momentum-lost", "unknown equal-masses"],
  ["no reduced mass", turning(impulse((c, m, n, e) => (1 + e) * c)), "unknown", "unknown", /energy grew/],
  ["times the masses' sum", turning(impulse((c, m, n, e) => ((1 + e) * c) / (m + n))), "unknown", "unknown"],
];

for (const [name, fn, strictly, leniently, says = /./] of BOUNCES) {
  test(`a bounce by ${name} is ${strictly}, or leniently ${leniently}`, () => {
    const strict = checkResolve(fn, { task: "bounce" });
    assert.deepEqual(
      [brief(strict), brief(checkResolve(fn, { task: "bounce", lenient: true }))],
      [strictly, leniently],
    );
    assert.match(strict.message, says);
  });
}

test("lenient assumes nothing of right code, and says what it does assume", () => {
  const lenient = (fn, task = "bounce") => checkResolve(fn, { task, lenient: true });
  assert.deepEqual(lenient(response(), "both"), { ...checkResolve(response()), conventions: [] });
  assert.equal(brief(lenient(response({ bug: "halves" }), "correction")), "ok equal-masses");
  assert.match(lenient(withRestitution(0.8)).message, /always 0\.8, whatever `e` is\.$/);
  assert.doesNotMatch(lenient(turning(exchange)).message, /does use the masses/);
  assert.match(lenient(oneFormula).message, /does use the masses/);

  const { a, b, e, expected } = lenient(turning(exchange, { tests: false }));
  assert.deepEqual([a.mass, e, expected], [b.mass, 1, { a, b }]);
});

test("a correction by a fixed step gets no name, but its numbers", () => {
  const step = (a, b) => {
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    [a.x, a.y] = [a.x - Math.cos(angle), a.y - Math.sin(angle)];
    [b.x, b.y] = [b.x + Math.cos(angle), b.y + Math.sin(angle)];
  };
  assert.equal(checkResolve(step, { task: "correction" }).mistake, "unknown");
  const { message } = checkResolve(step, { task: "correction", lenient: true });
  assert.match(message, /by 2 px along the normal, for an overlap of 30 px|centre of mass moved/);
});

// A ball against a brick

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
const toNearest = (ball, left, top, { w, h }) => [
  ball.x - clamp(ball.x, left, left + w),
  ball.y - clamp(ball.y, top, top + h),
];
const centred = (ball, box) => toNearest(ball, box.x - box.w / 2, box.y - box.h / 2, box);
const cornered = (ball, box) => toNearest(ball, box.x, box.y, box);
const gaps = (ball, box) => [Math.abs(ball.x - box.x) - box.w / 2, Math.abs(ball.y - box.y) - box.h / 2];
const pushingTheBall = (away, inside) => (ball, box) => {
  const [x, y] = away(ball, box);
  const distance = Math.hypot(x, y);
  if (distance >= ball.r) return null;
  if (!distance && inside) return inside(ball);
  return { nx: x / distance, ny: y / distance, overlap: ball.r - distance };
};

const BRICKS = [
  ["a clamp", (a, b) => Math.hypot(...centred(a, b)) < a.r, "ok yes-or-no"],
  [
    "a clamp from the corner",
    (a, b) => Math.hypot(...cornered(a, b)) <= a.radius,
    "ok yes-or-no top-left touching-hits",
  ],
  ["the ball as a box", (a, b) => Math.max(...gaps(a, b)) < a.r, "corner-axis yes-or-no"],
  ["the centre alone", (a, b) => Math.max(...gaps(a, b)) < 0, "corners-only yes-or-no"],
  ["the brick as a circle", (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.w / 2, "unknown yes-or-no"],
  ["a squared distance against r", (a, b) => Math.hypot(...centred(a, b)) ** 2 < a.r, "unknown yes-or-no"],
  ["a push that divides by 0", pushingTheBall(centred), "zero-distance b-to-a"],
  ["that, from the corner", pushingTheBall(cornered), "zero-distance top-left b-to-a"],
  ["a push that skips 0", pushingTheBall(centred, () => null), "zero-distance b-to-a"],
  [
    "a push that goes up at 0",
    pushingTheBall(centred, ({ r }) => ({ nx: 0, ny: -1, overlap: r })),
    "zero-distance b-to-a",
  ],
];

for (const [name, fn, verdict] of BRICKS) {
  test(`a ball against a brick by ${name} is leniently ${verdict}`, () => {
    assert.equal(brief(checkCollide(fn, { shapes: "circle-box", lenient: true })), verdict);
  });
}

test("circle-box always gives a circle and then an upright box", () => {
  const seen = new Set();
  const { mistake } = checkCollide(
    (a, b) => (seen.add(`${a.shape} ${b.shape} ${b.angle}`), shadows("top-left")(a, b)),
    { shapes: "circle-box" },
  );
  assert.deepEqual([mistake, ...seen], ["top-left", "circle box 0"]);
});

test("radii taken for diameters are not called a test of the centres", () => {
  const halved = (a, b) => Math.hypot(b.x - a.x, b.y - a.y) < (a.r + b.r) / 2;
  assert.equal(checkCollide(halved, { shapes: "circles", lenient: true }).mistake, "unknown");
});

// Polygons

/** A right SAT on two lists of points, but for an edge of length 0. */
function sat(A, B) {
  let best = { depth: Infinity };
  for (const ring of [A, B]) {
    for (const [i, [x, y]] of ring.entries()) {
      const length = Math.hypot(x - ring.at(i - 1)[0], y - ring.at(i - 1)[1]);
      const axis = [(y - ring.at(i - 1)[1]) / length, (ring.at(i - 1)[0] - x) / length];
      const [p, q] = [A, B].map((points) => points.map(([u, v]) => u * axis[0] + v * axis[1]));
      const ahead = Math.max(...p) - Math.min(...q);
      const depth = Math.min(ahead, Math.max(...q) - Math.min(...p));
      if (depth <= 0) return null;
      if (!(depth >= best.depth)) best = { normal: depth === ahead ? axis : axis.map((n) => -n), depth };
    }
  }
  return best;
}

test("code that ignores x, y and angle is told so, and about edges of length 0", () => {
  const unplaced = (a, b) => sat(a.vertices, b.vertices);
  assert.match(checkCollide(unplaced, { shapes: "polygons" }).message, /`x`, `y` and `angle` are ignored/);
  const passed = checkCollide(unplaced, { shapes: "boxes", lenient: true });
  assert.equal(brief(passed), "ok vertex-lists");
  assert.match(passed.message, /ignores `x`, `y` and `angle`.*that is a bug/);
  const repeated = checkCollide(unplaced, { shapes: "polygons", lenient: true });
  assert.equal(brief(repeated), "repeated-vertex vertex-lists");
  assert.match(repeated.message, /edge of length 0/);
});

// Other arguments

test("a key that is lacking is told of, unless the code does without it", () => {
  const brick = BRICKS[0][1];
  const inOrOn = (a, b) => Math.max(...gaps(a, b)) < 0 || brick(a, b);
  for (const [fn, shapes, says] of [
    [inOrOn, "aabbs", /reads `r`.*`circle-box`/],
    [brick, "circles", /reads `w`, `h`.*`circle-box`/],
    [(a, b) => shadows()({ ...a, angle: a.rotation ?? 0 }, b), "boxes", /reads `rotation`/],
    [(a, b) => a.solid !== false && shadows("shared")(a, b), "aabbs", /^(?!.*solid).*two share/],
  ]) {
    assert.match(checkCollide(fn, { shapes, lenient: true }).message, says);
  }
  const ownMass = turning((u, v, a, b) => byMass(u, v, { mass: a.m ?? 1 }, { mass: b.m ?? 1 }));
  for (const lenient of [false, true]) {
    assert.match(checkResolve(ownMass, { task: "bounce", lenient }).message, /reads `m`/);
  }
});

/** The adapter that `check` shows for `fn`, with its blanks filled in. */
function adapted(fn, check, ...blanks) {
  const adapter = /`(function [^`]+)`$/.exec(check(fn).message)[1].replaceAll("___", () => blanks.shift());
  assert.equal(adapter.split("\n").length <= 5 && blanks.length, 0, adapter);
  return new Function(fn.name, `return ${adapter}`)(fn);
}

test("each adapter of collide leads to a pass once it is filled in", () => {
  const six = (x1, y1, r1, x2, y2, r2) => Math.hypot(x2 - x1, y2 - y1) < r1 + r2;
  const keyed = (p, q) => six(p.pos.x, p.pos.y, p.r, q.pos.x, q.pos.y, q.r);
  function method(other) {
    return six(this.x, this.y, this.r, other.x, other.y, other.r);
  }
  const boxFirst = (box, ball) => BRICKS[0][1](ball, box);
  for (const [fn, shapes, ...blanks] of [
    [six, "circles"],
    [keyed, "circles", "a", "b"],
    [method, "circles"],
    [boxFirst, "circle-box"],
  ]) {
    const check = (fn) => checkCollide(fn, { shapes, lenient: true });
    assert.equal(brief(check(adapted(fn, check, ...blanks))), "ok yes-or-no", fn.name);
  }
});

test("the adapter of resolve leads to a pass once it is filled in", () => {
  const check = (fn) => checkResolve(fn, { task: "bounce" });
  function keyed(p, q, e) {
    const [a, b] = [p, q].map((s) => ({ ...s, vx: s.dx, vy: s.dy }));
    response()(a, b, e);
    [p.dx, p.dy, q.dx, q.dy] = [a.vx, a.vy, b.vx, b.vy];
  }
  assert.ok(check(adapted(keyed, check, "s.vx", "s.vy", "x", "y", "dx", "dy")).ok);
});
