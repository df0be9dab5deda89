// A mistake is named only if it is true of the code. Right code is corrupted in many small ways, and each name is
// held to its meaning on pairs that the checkers have never seen. ALL=1 tries every corruption, not a sample.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkCollide, checkResolve, collide } from "../../www/pkg/collision-widgets.mjs";
import { COLLIDES, corruptions, RESOLVES } from "../support/corruptions.mjs";
import { outline } from "../support/learners.mjs";

function generator(state) {
  return (low, high) => low + ((high - low) * (state = (state * 16_807) % 0x7fffffff)) / 0x7fffffff;
}

function sample(items, count) {
  const between = generator(7);
  const shuffled = items.map((item) => [between(0, 1), item]).sort(([p], [q]) => p - q);
  return shuffled.slice(0, process.env.ALL ? Infinity : count).map(([, item]) => item);
}

const near = (p, q) => Math.abs(p - q) <= 0.005 * Math.max(1, Math.abs(q));
const dot = (p, q) => p[0] * q[0] + p[1] * q[1];

/** Asserts that every name is true, and gives the names. */
function holdToNames(bodies, judge) {
  const verdicts = bodies.map((body) => ({ body, ...judge(body) }));
  const isOwn = (line) => bodies.filter((body) => body.includes(`${line}\n`)).length < bodies.length / 2;
  const slipIn = (body) => body.split("\n").filter(isOwn).join("\n");
  const untrue = verdicts.filter(({ isTrue }) => !isTrue).map(({ name, body }) => `${name}:${slipIn(body)}`);
  assert.equal(untrue.join("\n"), "");
  return new Set(verdicts.map(({ name }) => name));
}

// collide

function freshPairs(shapes) {
  const between = generator(99);
  const make = (kind) => {
    const place = { x: between(-15, 15), y: between(-15, 15), angle: 0 };
    const [w, h] = [between(2, 40), between(2, 40)];
    if (kind === "circles") return { shape: "circle", r: w / 2, ...place };
    if (kind !== "aabbs") place.angle = between(-3, 3);
    if (kind !== "polygons") return { shape: "box", w, h, ...place };
    const turns = [0, 2, 4].map((turn) => turn + between(0, 1.5));
    return { shape: "polygon", vertices: turns.map((t) => [w * Math.cos(t), h * Math.sin(t)]), ...place };
  };
  const kinds = shapes === "circle-box" ? ["circles", "aabbs"] : [shapes, shapes];
  return Array.from({ length: 200 }, () => kinds.map(make));
}

function shadow(shape, axis) {
  const along = outline(shape).map((corner) => dot(corner, axis));
  return { min: Math.min(...along) - (shape.r ?? 0), max: Math.max(...along) + (shape.r ?? 0) };
}

const isSame = (got, want) =>
  got && want
    ? near(got.depth, want.depth) && got.normal.every((n, k) => near(n, want.normal[k]))
    : !got && !want;
const unit = (vector) => vector.map((n) => n / Math.hypot(...vector));
/** Code may take a sliver of overlap for a touch. */
const isRight = ({ got, want }) => isSame(got, want) || (!got && want.depth < 0.1);
const isNumbers = (got) =>
  !got || ([...got.normal, got.depth].every(Number.isFinite) && Math.hypot(...got.normal));
const point = ([x, y]) => ({ shape: "circle", r: 1e-6, x, y });
const pokes = (one, other) => outline(one).some((corner) => collide(point(corner), other));
const holdsCentre = ({ a, b }) => a.r && !b.r && pokes(a, b);
const waysOut = ({ a, b, got }) => {
  const [A, B] = [shadow(a, got.normal), shadow(b, got.normal)];
  return [A.max - B.min, B.max - A.min];
};

/** The code is wrong somewhere, and wherever it is, this is why. */
const explains = (why) => (calls, example) =>
  !isRight(example) && calls.every((call) => isRight(call) || why(call));
const rightAfter = (mend) => explains(({ got, want }) => got && isSame(mend(got), want));
const hitsAsIf = (change) => (calls) =>
  calls.every(({ a, b, got }) => !got === !collide(change(a), change(b)));
const rightInGeneral = (calls) => calls.every(isRight);

const COLLIDE_MEANINGS = {
  ok: rightInGeneral,
  unknown: () => true,
  threw: (calls, example) => example.threw,
  malformed: (calls, { got }) => !got.normal || !isNumbers(got),
  "reversed-normal": rightAfter(({ normal, depth }) => ({ normal: normal.map((n) => -n), depth })),
  "not-unit": (calls, { got }) =>
    Math.abs(Math.hypot(...got.normal) - 1) > 1e-6 &&
    calls.every(({ got, want }) => isSame(got && { ...got, normal: unit(got.normal) }, want)),
  "negative-depth": explains(({ got, want }) => got?.depth < 0 && (!want || near(-got.depth, want.depth))),
  "shared-length": explains(({ a, b, got, want }) => {
    if (!got || !want) return false;
    const [A, B] = [shadow(a, got.normal), shadow(b, got.normal)];
    return near(got.depth, want.depth) || near(got.depth, Math.min(A.max, B.max) - Math.max(A.min, B.min));
  }),
  "one-sided": explains((call) => call.got && waysOut(call).some((way) => near(call.got.depth, way))),
  perpendicular: explains((call) => call.got && near(call.got.depth, Math.min(...waysOut(call)))),
  "unnormalised-axes": explains(({ got, want }) => got && want),
  "constant-start": explains(({ got, want }) => got && got.depth > (want?.depth ?? 0)),
  "corner-axis": explains(
    ({ a, b, got }) => got && collide({ ...a, shape: "box", w: 2 * a.r, h: 2 * a.r }, b),
  ),
  "corners-only": explains(({ a, b, got }) => !got && !(pokes(a, b) && pokes(b, a))),
  degrees: hitsAsIf((shape) => ({ ...shape, angle: (shape.angle * Math.PI) / 180 })),
  "top-left": hitsAsIf((s) => (s.r ? s : { ...s, x: s.x + s.w / 2, y: s.y + s.h / 2 })),
  touching: (calls, { got, want }) => rightInGeneral(calls) && got && !want,
  "repeated-vertex": (calls, { a, b }) => rightInGeneral(calls) && a.vertices.length + b.vertices.length > 6,
  "zero-distance": (calls, example) =>
    calls.every((call) => isRight(call) || holdsCentre(call)) &&
    (!example.got || !isNumbers(example.got) || example.got.depth === example.a.r),
};

/** `compile` gives the function that a text stands for. */
function holdCollide(shapes, texts, compile) {
  const pairs = freshPairs(shapes);
  return holdToNames(texts, (text) => {
    const fn = compile(text);
    const call = ([a, b]) => {
      try {
        const got = fn(a, b);
        // The tutorial's vectors are {x, y}.
        const normal = got?.normal?.x === undefined ? got?.normal : [got.normal.x, got.normal.y];
        return { a, b, got: normal ? { ...got, normal } : got, want: collide(a, b) };
      } catch {
        return { a, b, got: { normal: [NaN, NaN] }, threw: true };
      }
    };
    const { mistake: name = "ok", a, b, message = "" } = checkCollide(fn, { shapes });
    const blamesAKey = /reads `r`, which its arguments/.test(message);
    return { name, isTrue: !blamesAKey && COLLIDE_MEANINGS[name]?.(pairs.map(call), a && call([a, b])) };
  });
}

for (const [shapes, source] of Object.entries(COLLIDES)) {
  test(`every name given to a corrupted collide for ${shapes} is true of it`, () => {
    const compile = (body) => new Function("a", "b", body);
    assert.ok(checkCollide(compile(source), { shapes }).ok);
    const count = { boxes: 20, polygons: 12 }[shapes] ?? 40;
    const names = holdCollide(shapes, sample(corruptions(source), count), compile);
    assert.ok(names.size >= 3, [...names].join());
  });
}

/** A part of the tutorial's program, without its comments. */
function part(name) {
  const files = ["vectors", "impulse", "correction", "aabb", "sat", "gjk", "world", "games"];
  const all = files.map((file) =>
    readFileSync(new URL(`../../tutorial/program/${file}.js`, import.meta.url), "utf8"),
  );
  const [, code] = new RegExp(`// ANCHOR: ${name}\n(.*?)// ANCHOR_END: ${name}\n`, "s").exec(all.join(""));
  return code.replace(/\/\*\*.*?\*\/|\/\/.*?$/gms, "");
}

const parts = (names) => names.split(" ").map(part).join("\n");
const MET = parts(
  "vectors dot push separate room aabb-hit way-out collide-aabbs corners edges axes project walls flip",
);

/** The function `entry`, where this text takes the place of what the chapters print. */
const withHelpers = (entry) => (text) => new Function(`${MET}; { ${text}; return ${entry} }`)();

for (const [shapes, entry, listing] of [
  ["circles", "collideCircles", "collide-circles"],
  ["aabbs", "collideAabbs", "aabb-hit way-out collide-aabbs"],
  ["boxes", "collide", "way-out corners edges axes project collide"],
  ["polygons", "collide", "way-out edges axes project collide"],
  ["circles", "gjk", "gjk-support gjk-simplex gjk epa"],
  ["boxes", "gjk", "gjk-support gjk-simplex gjk epa"],
  ["circle-box", "collideCircleBox", "nearest-point collide-circle-box"],
]) {
  test(`the tutorial's ${entry} passes for ${shapes}, and every name given to a corrupted one is true`, () => {
    const compile = withHelpers(entry);
    assert.ok(checkCollide(compile(parts(listing)), { shapes }).ok);
    // A slip in EPA can make it recurse until the stack is full, at every call.
    const texts = corruptions(parts(listing)).filter((text) => entry !== "gjk" || text.includes(part("epa")));
    const names = holdCollide(shapes, sample(texts, 8), compile);
    assert.ok([...names].some((name) => name !== "ok"));
  });
}

test("an optional key is not blamed for a missing axis, or for a shape that is never looked at", () => {
  for (const slip of [
    [", ...axes(B, A)", ""],
    ["corners(b)", "corners(a)"],
  ]) {
    const fn = withHelpers("collide")(part("collide").replace(...slip));
    for (const lenient of [false, true]) {
      const { ok, message } = checkCollide(fn, { shapes: "boxes", lenient });
      assert.ok(!ok && !message.includes("`r`"), message);
    }
  }
});

test("an answer that is only approximate is not put down to projections", () => {
  const rough = (a, b) => {
    const contact = collide(a, b);
    const isFar = Math.hypot(a.x, a.y) > a.r && Math.hypot(b.x, b.y) > b.r;
    return contact && { ...contact, depth: contact.depth + (isFar ? 0.01 : 0) };
  };
  assert.equal(checkCollide(rough, { shapes: "circles" }).mistake, "unknown");
});

test("a centre inside the box gets the hint for what is still wrong there", () => {
  const inside = (answer) => {
    const text = part("collide-circle-box").replace("return collideAabbs(square, box);", answer);
    const fn = withHelpers("collideCircleBox")(`${part("nearest-point")}${text}`);
    return checkCollide(fn, { shapes: "circle-box" });
  };
  for (const x of [1, -1]) {
    const { mistake, message } = inside(`return { normal: [${x}, 0], depth: ball.r };`);
    assert.deepEqual([mistake, /nearest side/.test(message)], ["zero-distance", true]);
  }
  const { mistake, message } = inside(`
    const x = ball.r + box.w / 2 - Math.abs(box.x - ball.x), y = ball.r + box.h / 2 - Math.abs(box.y - ball.y);
    return x < y ? { normal: [Math.sign(box.x - ball.x), 0], depth: x } : { normal: [0, Math.sign(box.y - ball.y)], depth: y };`);
  assert.deepEqual(
    [mistake, /Math\.sign\(0\)/.test(message), /nearest side/.test(message)],
    ["zero-distance", true, false],
  );
});

// resolve

function freshMeetings() {
  const between = generator(31);
  const ball = (x, y) => {
    return { x, y, vx: between(-99, 99), vy: between(-99, 99), r: between(15, 30), mass: between(1, 9) };
  };
  return Array.from({ length: 100 }, () => {
    const [x, y] = [between(0, 600), between(0, 300)];
    return { a: ball(x, y), b: ball(x + between(-18, 18), y + between(-18, 18)), e: 0.5 };
  });
}

/** What the code did, in the textbook's terms. */
function observe(fn, task, { a, b, e }) {
  const [p, q] = [{ ...a }, { ...b }];
  fn(p, q, e);
  const distance = Math.hypot(b.x - a.x, b.y - a.y);
  const normal = [(b.x - a.x) / distance, (b.y - a.y) / distance];
  const [x, y] = task === "bounce" ? ["vx", "vy"] : ["x", "y"];
  const [changeA, changeB] = [
    [p[x] - a[x], p[y] - a[y]],
    [q[x] - b[x], q[y] - b[y]],
  ];
  const [byA, byB] = [-dot(changeA, normal), dot(changeB, normal)];
  const energy = (balls) => balls.reduce((sum, s) => sum + s.mass * (s.vx ** 2 + s.vy ** 2), 0);
  const closing = dot([a.vx - b.vx, a.vy - b.vy], normal);
  const isStraight = [changeA, changeB].every((change) => near(dot(change, [-normal[1], normal[0]]), 0));
  const due = task === "bounce" ? (1 + e) * closing : a.r + b.r - distance;
  return {
    due,
    closing,
    total: byA + byB,
    share: (byA + byB) / due,
    isStraight,
    // Two pushes that cancel leave some rounding.
    isStill: Math.hypot(...changeA, ...changeB) < 1e-9,
    isFinite: Number.isFinite(Math.hypot(...changeA, ...changeB)),
    gainsEnergy: energy([p, q]) > energy([a, b]),
    conserves: [0, 1].every((k) => near(a.mass * changeA[k], -b.mass * changeB[k])),
    isEqual: isStraight && near(byA, byB),
    isSwapped: isStraight && near(byA * b.mass, byB * a.mass),
  };
}

const isFair = (it) => it.isStraight && it.conserves;
const inProportion = (due) => due.every(({ share }) => near(share, due[0].share));
/** A correction may leave a slop, so its share need not be constant. It must not be one fixed step. */
const follows = (due, task) =>
  task === "bounce" ? inProportion(due) : !due.every((it) => near(it.total, due[0].total));
const isResponse = (it, task) =>
  isFair(it) && (task === "bounce" ? near(it.share, 1) : it.share > 0.05 && it.share < 1.001);
const respondsRightly = ({ due, parting, task }) =>
  due.every((it) => isResponse(it, task)) && parting.every((it) => it.isStill);

const RESOLVE_MEANINGS = {
  ok: respondsRightly,
  unknown: () => true,
  malformed: ({ example }) => !example.isFinite,
  "zero-distance": respondsRightly,
  "no-impulse": ({ due, parting }) => [...due, ...parting].every((it) => it.isStill),
  "no-correction": ({ due }) => due.every((it) => it.isStill || (it.closing > 0 && isResponse(it))),
  "backwards-test": ({ due, parting }) => due.every((it) => it.isStill) && !parting.some((it) => it.isStill),
  "no-approach-test": ({ due, parting }) => due.every(isFair) && inProportion([...due, ...parting]),
  "wrong-restitution": ({ due, example }) =>
    due.every(isFair) && inProportion(due) && !near(example.share, 1),
  "pulls-together": ({ due, task }) => follows(due, task) && due.every((it) => it.isStraight && it.total < 0),
  "equal-split": ({ due, task }) => follows(due, task) && due.every((it) => it.isEqual),
  "swapped-masses": ({ due, task }) => follows(due, task) && due.every((it) => it.isSwapped),
  "over-correction": ({ due, example }) => follows(due) && due.every(isFair) && example.share > 1,
  "under-correction": ({ due, example }) => follows(due) && due.every(isFair) && example.share < 0.1,
  "momentum-lost": ({ example }) => !example.conserves,
};

/** What a message may say that it saw in its pair. */
const OBSERVATIONS = [
  [/momentum changed|centre of mass moved/, (it) => !it.conserves],
  [/energy grew/, (it) => it.gainsEnergy],
  [/across the normal/, (it) => !it.isStraight],
];

const TUTORIALS = [
  ["bounce", `${parts("bounce bounce-balls")}\nreturn bounceBalls(a, b, e);`],
  ["correction", `${parts("separate resolve")}\nreturn resolve(a, b, e);`],
];
const compile = (body) =>
  new Function(`${parts("vectors dot collide-circles push bounce")}; return (a, b, e) => { ${body} }`)();

for (const [style, [task, source]] of [...RESOLVES, ...TUTORIALS].entries()) {
  test(`every name given to a corrupted ${task} in style ${style} is true of it`, () => {
    assert.ok(checkResolve(compile(source), { task }).ok);
    const meetings = freshMeetings();
    const names = holdToNames(sample(corruptions(source), 200), (body) => {
      const fn = compile(body);
      const result = checkResolve(fn, { task });
      const name = result.mistake ?? "ok";
      if (name === "threw") return { name, isTrue: /Error/.test(result.message) };
      const all = meetings.map((meeting) => observe(fn, task, meeting));
      const example = result.ok ? undefined : observe(fn, task, result);
      const due = all.filter((it) => it.due > (task === "bounce" ? 45 : 5));
      const parting = all.filter((it) => it.due < -45);
      const sawIt = OBSERVATIONS.every(([words, holds]) => !words.test(result.message) || holds(example));
      return { name, isTrue: sawIt && RESOLVE_MEANINGS[name]({ due, parting, example, task }) };
    });
    assert.ok(names.size >= (style < RESOLVES.length ? 6 : 3), [...names].join());
  });
}
