// checkCollide, on right code, on each known mistake in several styles, and on hostile functions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { checkCollide, collide } from "../../www/pkg/collision-widgets.mjs";
import * as learners from "../support/learners.mjs";

const KINDS = ["circles", "aabbs", "boxes", "polygons"];
const [FLAT, TURNED] = [KINDS.slice(1), KINDS.slice(2)];
const file = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** What the widget uses, which the package does not export. */
const inside = await build({
  stdin: {
    contents: 'export * from "./examine.ts"; export * from "./starters.ts"',
    resolveDir: file("src/shell/check"),
  },
  tsconfig: file("tsconfig.json"),
  bundle: true,
  format: "esm",
  write: false,
  logLevel: "error",
}).then(({ outputFiles }) => import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`));

/** Checks a failure without the checker's own judge, and returns it. */
function counterexample(fn, shapes) {
  const result = checkCollide(fn, { shapes });
  assert.equal(result.ok, false);
  const { a, b, got, expected } = result;
  assert.deepEqual(expected, collide(a, b));
  assert.deepEqual(got, fn(a, b));
  if (got && expected && [...got.normal, got.depth].every(Number.isFinite)) {
    const moved = { ...b, x: b.x + got.normal[0] * got.depth, y: b.y + got.normal[1] * got.depth };
    assert.ok(
      Math.abs(got.depth - expected.depth) > 1e-6 ||
        Math.abs(Math.hypot(...got.normal) - 1) > 1e-6 ||
        collide(a, moved)?.depth > 1e-6,
    );
  } else {
    assert.ok(got || expected);
  }
  return result;
}

const RIGHT = [
  ["shadows", undefined, KINDS],
  ["shadows", "last-tie", KINDS],
  ["shadows", "means", KINDS.slice(0, 3)],
  ["faces", undefined, FLAT],
  ["nearestPoint", undefined, ["polygons"]],
  ["halfSizes", undefined, ["aabbs", "boxes"]],
  ["ranges", undefined, ["aabbs"]],
  ["distance", undefined, ["circles"]],
  ["distance", "angle", ["circles"]],
];

for (const [style, variant, kinds] of RIGHT) {
  test(`right code passes: ${style} ${variant ?? ""}`, () => {
    for (const shapes of kinds) {
      const result = checkCollide(learners[style](variant), { shapes });
      assert.ok(result.ok && result.tried > 500, `${shapes}: ${JSON.stringify(result)}`);
    }
  });
}

test("collide itself passes, by SAT and by GJK", () => {
  for (const shapes of KINDS) {
    for (const method of ["sat", "gjk"])
      assert.ok(checkCollide((a, b) => collide(a, b, method), { shapes }).ok);
  }
});

const WRONG = {
  "shared-length": [
    ["shadows", "shared", KINDS],
    ["halfSizes", "shared", ["aabbs", "boxes"]],
    ["articleAabb", true, ["aabbs"]],
    ["articleSat", true, TURNED],
    ["articleSat", false, TURNED],
  ],
  "reversed-normal": [
    ["shadows", "unoriented", FLAT],
    ["shadows", "origins", ["polygons"]],
    ["shadows", "means", ["polygons"]],
    ["faces", "unoriented", FLAT],
    ["nearestPoint", "unoriented", ["polygons"]],
    ["halfSizes", "unoriented", ["aabbs", "boxes"]],
    ["ranges", "backwards", ["aabbs"]],
    ["distance", "backwards", ["circles"]],
  ],
  "unnormalised-axes": [
    ["shadows", "raw", FLAT],
    ["shadows", "raw-until-the-end", FLAT],
    ["faces", "raw", FLAT],
  ],
  perpendicular: [
    ["shadows", "perpendicular", TURNED],
    ["shadows", "swapped", TURNED],
    ["halfSizes", "perpendicular", ["boxes"]],
  ],
  "constant-start": [
    ["shadows", "zeros", KINDS],
    ["shadows", "min-value", ["polygons"]],
    ["shadows", "nines", KINDS],
  ],
  "corner-axis": [
    ["shadows", "no-corner-axis", ["polygons"]],
    ["shadows", "centre-axis", ["polygons"]],
    ["nearestPoint", "faces-only", ["polygons"]],
  ],
  "zero-distance": [
    ["distance", "zero", ["circles"]],
    ["distance", "or-one", ["circles"]],
    ["halfSizes", "sign", ["aabbs", "boxes"]],
    ["nearestPoint", "zero", ["polygons"]],
  ],
  "top-left": [
    ["shadows", "top-left", ["aabbs", "boxes"]],
    ["halfSizes", "top-left", ["aabbs", "boxes"]],
    ["ranges", "top-left", ["aabbs"]],
    ["distance", "top-left", ["circles"]],
    ["articleAabb", false, ["aabbs"]],
  ],
  degrees: [
    ["shadows", "degrees", TURNED],
    ["faces", "to-degrees", TURNED],
    ["halfSizes", "degrees", ["boxes"]],
  ],
  "corners-only": [
    ["shadows", "corners", FLAT],
    ["ranges", "corners", ["aabbs"]],
  ],
  winding: [
    ["faces", "clockwise", ["polygons"]],
    ["faces", "anticlockwise", ["polygons"]],
    ["nearestPoint", "clockwise", ["polygons"]],
    ["nearestPoint", "anticlockwise", ["polygons"]],
  ],
  touching: [
    ["shadows", "touch", KINDS],
    ["faces", "touch", FLAT],
    ["halfSizes", "touch", ["aabbs", "boxes"]],
    ["ranges", "touch", ["aabbs"]],
    ["distance", "touch", ["circles"]],
  ],
  "not-unit": [["distance", "long", ["circles"]]],
  "repeated-vertex": [["shadows", "zero-axis", ["polygons"]]],
  unknown: [
    ["shadows", "greatest", FLAT],
    ["shadows", "one-shape", TURNED],
    ["shadows", "no-angle", TURNED],
    ["shadows", "mirrored", TURNED],
  ],
};

for (const [mistake, versions] of Object.entries(WRONG)) {
  for (const [style, bug, kinds] of versions) {
    for (const shapes of kinds) {
      test(`${style} with ${bug}, on ${shapes}, is named ${mistake}, with small whole numbers`, () => {
        const { a, b, mistake: named } = counterexample(learners[style](bug), shapes);
        const pair = JSON.stringify([a, b]);
        if (process.env.SHOW) console.log(named, pair);
        assert.equal(named, mistake, pair);
        const lengths = [a, b].flatMap((s) =>
          [s.x, s.y, s.r ?? [], s.w ?? [], s.h ?? [], s.vertices ?? []].flat(2),
        );
        // A shadow that starts at 9999 goes wrong only beyond it.
        assert.ok(
          lengths.every((n) => Number.isInteger(n) && Math.abs(n) <= (bug === "nines" ? 20_000 : 20)),
          pair,
        );
      });
    }
  }
}

test("slightly wrong answers, and no answers, are caught without a guess", () => {
  const altered = (change) => (a, b) => {
    const hit = collide(a, b);
    return hit && { normal: hit.normal, depth: hit.depth, ...change(hit) };
  };
  const deeper = altered(({ depth }) => ({ depth: depth * 1.001 }));
  const halved = altered(({ depth }) => ({ depth: depth / 2 }));
  const askew = altered(({ normal: [x, y] }) => ({ normal: [x * 0.96 - y * 0.28, x * 0.28 + y * 0.96] }));
  for (const shapes of KINDS) {
    for (const fn of [deeper, halved, askew, () => null, () => ({ normal: [1, 0], depth: 1 })]) {
      assert.equal(counterexample(fn, shapes).mistake, "unknown", `${shapes} ${fn}`);
    }
  }
});

test("polygon code is held to circles only in the orders that it takes", () => {
  const polygonsOnly = checkCollide(learners.faces(), { shapes: "polygons" }).tried;
  const tried = (fn) => checkCollide(fn, { shapes: "polygons" }).tried;
  const asSquare = (s) => (s.shape === "circle" ? { ...s, shape: "box", w: 2 * s.r, h: 2 * s.r } : s);
  assert.equal(
    tried((a, b) => (a.vertices.length, b.vertices.length, collide(a, b))),
    polygonsOnly,
  );
  assert.equal(
    tried((a, b) => collide(asSquare(a), asSquare(b))),
    polygonsOnly,
  );
  const oneOrder = tried((a, b) => (a.shape === "circle" ? null : collide(a, b)));
  assert.ok(polygonsOnly < oneOrder && oneOrder < tried(collide));
});

test("the function gets shapes of its kind with every key filled in", () => {
  const keys = { circles: "angle,r,shape,x,y", aabbs: "angle,h,shape,w,x,y", boxes: "angle,h,shape,w,x,y" };
  for (const [shapes, want] of Object.entries(keys)) {
    const seen = [];
    checkCollide((a, b) => (seen.push(a, b), null), { shapes });
    assert.deepEqual([...new Set(seen.map((shape) => Object.keys(shape).sort().join()))], [want]);
    assert.equal(
      seen.some((shape) => shape.angle !== 0),
      shapes === "boxes",
    );
  }
});

test("right code may wreck its arguments and reuse its answer", () => {
  const scratch = { normal: [0, 0], depth: 0 };
  const fn = (a, b) => {
    const hit = collide(a, b);
    a.vertices?.splice(0);
    b.x = NaN;
    if (hit) [scratch.normal[0], scratch.normal[1], scratch.depth] = [...hit.normal, hit.depth];
    return hit && scratch;
  };
  assert.ok(checkCollide(fn, { shapes: "polygons" }).ok);
});

test("anything may be thrown or returned", () => {
  const check = (fn) => checkCollide(fn, { shapes: "circles" });
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const cycle = {};
  cycle.normal = cycle;
  for (const thrown of [null, Symbol("s"), Object.create(null), proxy]) {
    const thrower = () => {
      throw thrown;
    };
    assert.equal(check(thrower).mistake, "threw");
  }
  assert.match(check((a) => a.nothing.here).message, /threw: TypeError.*here/);
  const answers = [
    undefined,
    false,
    true,
    1n,
    "hit",
    Symbol("s"),
    () => {},
    cycle,
    [1, 0],
    { normal: { x: 1, y: 0 }, depth: 1 },
    { normal: [1, 0], depth: "1" },
    { normal: [NaN, 0], depth: 1 },
  ];
  for (const answer of answers) assert.equal(check(() => answer).mistake, "malformed");
  assert.equal(check(() => Promise.reject(new Error("late"))).mistake, "malformed");
  assert.equal(check(() => proxy).ok, false);
});

test("bad arguments get coded errors that name them", () => {
  const refuses = (message, ...args) =>
    assert.throws(() => checkCollide(...args), { code: "bad-value", message });
  refuses(/fn is "code"; use a function/, "code", { shapes: "boxes" });
  refuses(/shapes is missing; use one of: circles, aabbs, boxes, polygons/, collide);
  refuses(/shapes "stars" is unknown/, collide, { shapes: "stars" });
  refuses(/lang is 3/, collide, { shapes: "boxes", lang: 3 });
});

test("the message is in the language asked for, and the result repeats", () => {
  const check = (lang) => checkCollide(learners.distance("zero"), { shapes: "circles", lang });
  assert.match(check("ja-JP").message, /法線/);
  assert.match(check("fr").message, /normal/);
  assert.deepEqual(check(), check("en"));
});

test("every code is documented", () => {
  const docs = readFileSync(file("docs/check-your-code.md"), "utf8");
  for (const code of [...Object.keys(WRONG), "threw", "malformed"])
    assert.ok(docs.includes(`| \`${code}\` |`), code);
});

test("an examination through a Worker's copies takes few round trips and ends the same", () => {
  const attempt = new Function(`return ${inside.attempt}`)();
  const fn = learners.shadows("nines");
  const examination = inside.examine("polygons", "en");
  let [step, trips] = [examination.next(), 0];
  for (; !step.done; trips++)
    step = examination.next(structuredClone(step.value.map((pair) => attempt(fn, pair))));
  assert.ok(trips > 1 && trips < 110, `${trips}`);
  assert.deepEqual(step.value, checkCollide(fn, { shapes: "polygons" }));
});

test("judge takes either way out of a tie, and rounding at a touch", () => {
  const [a, b] = [
    { shape: "box", w: 4, h: 2 },
    { shape: "circle", r: 1 },
  ];
  const right = (other, normal, depth) => inside.judge(a, other, { answer: { normal, depth } });
  assert.deepEqual(
    [right(b, [0, 1], 2), right(b, [0, -1], 2), right(b, [1, 0], 2), right(b, [1, 0], 3)],
    [true, true, false, false],
  );
  const [touching, apart] = [
    { ...b, x: 3 },
    { ...b, x: 4 },
  ];
  assert.deepEqual(
    [right(touching, [1, 0], 1e-16), right(touching, [1, 0], 0), right(apart, [1, 0], 1e-16)],
    [true, false, false],
  );
  assert.equal(inside.judge(a, apart, { threw: "Error" }), false);
});

test("each starter runs, in both languages, and fails at its TODO", () => {
  const mistakes = {
    circles: "not-unit",
    aabbs: "reversed-normal",
    boxes: "shared-length",
    polygons: "shared-length",
  };
  for (const [shapes, mistake] of Object.entries(mistakes)) {
    for (const lang of ["ja", "en"]) {
      const source = inside.starter(shapes, lang);
      assert.equal(/[ぁ-ん]/.test(source), lang === "ja");
      assert.equal(counterexample(new Function(`${source}; return collide`)(), shapes).mistake, mistake);
    }
  }
});
