// checkCollide, on code as it is written in tutorials and packages: other spellings, and other conventions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCollide, collide } from "../../www/pkg/collision-widgets.mjs";
import * as learners from "../support/learners.mjs";

class Vector {
  #parts;
  constructor(...parts) {
    this.#parts = parts;
  }
  get x() {
    return this.#parts[0];
  }
  get y() {
    return this.#parts[1];
  }
}

/** A hit from its normal's x and y and its depth, and a miss. */
const SPELLINGS = [
  [(x, y, depth) => ({ normal: [x, y], depth }), false],
  [(x, y, depth) => ({ normal: { x, y }, depth }), undefined],
  [(x, y, d) => ({ normal: new Vector(x, y), penetration: d }), null],
  [(nx, ny, overlap) => ({ nx, ny, overlap }), null],
  [(nx, ny, ov) => ({ nx, ny, ov }), 0],
  [(x, y, d) => ({ normalX: x, normalY: y, penetrationDepth: d }), null],
  [(x, y, d) => ({ axis: { x, y }, overlap: d }), null],
  [(x, y, d) => ({ collision: true, overlap_x: x, overlap_y: y, overlap: d }), { collision: false }],
  [(x, y, d) => ({ hit: true, normal: [x, y], depth: d }), { hit: false, normal: [1, 0], depth: -1 }],
  [(x, y, d) => ({ overlapN: { x, y }, overlapV: { x: x * d, y: y * d }, overlap: d, aInB: false }), false],
  [(x, y, d) => ({ collided: true, normal: { x, y }, depth: d, penetration: { x: x * d, y: y * d } }), null],
  [
    (x, y, d) => ({ isColliding: true, mtv: { axis: [x, y], overlap: d } }),
    { isColliding: false, mtv: null },
  ],
  [(x, y, d) => ({ mtv: { x: x * d, y: y * d } }), { mtv: null }],
  [(x, y, d) => ({ x, y, depth: d }), null],
  [(x, y, d) => ({ x: x * d, y: y * d }), { x: 0, y: 0 }],
  [(x, y, d) => ({ dx: x * d, dy: y * d }), null],
  [(x, y, d) => new Vector(x * d, y * d), false],
  [(x, y, d) => [x * d, y * d], null],
  [(x, y, d) => [x, y, d], []],
  [(x, y, d) => [true, [x, y], d], [false, null, 0]],
  [(x, y, d) => [true, { x: x * d, y: y * d }], [false]],
];

test("every spelling of a right answer passes, and of a wrong one fails", () => {
  for (const [hit, miss] of SPELLINGS) {
    const spelled = (fn) => (a, b) => {
      const answer = fn(a, b);
      return answer ? hit(...answer.normal, answer.depth) : miss;
    };
    const check = (bug) => checkCollide(spelled(learners.distance(bug)), { shapes: "circles" });
    assert.equal(check().message, undefined, String(hit));
    assert.equal(check("backwards").mistake, "reversed-normal", String(hit));
  }
});

test("code may read and write radius, width, height and a vertex's x and y", () => {
  const renamed = (s) => {
    if (s.radius) return { ...s, r: s.radius };
    if (s.width) return { ...s, w: s.width, h: s.height };
    for (const vertex of s.vertices) [vertex.x, vertex.y] = [vertex.y, vertex.x];
    return { ...s, vertices: s.vertices.map(([y, x]) => [x, y]) };
  };
  for (const shapes of ["circles", "boxes", "polygons"]) {
    assert.ok(checkCollide((a, b) => collide(renamed(a), renamed(b)), { shapes }).ok, shapes);
  }
});

const yesOrNo = (fn) => (a, b) => !!fn(a, b);
const swapped = (fn) => (a, b) => fn(b, a);
const onLists = (fn, points) => (a, b) =>
  fn(...[a, b].map((list) => ({ shape: "polygon", x: 0, y: 0, angle: 0, vertices: points(list) })));
const xy = (list) => list.map(({ x, y }) => [x, y]);
const paired = (list) => list.flatMap((x, i) => (i % 2 ? [] : [[x, list[i + 1]]]));
const { shadows, ranges, distance, halfSizes } = learners;

/** The function, its shapes, its conventions, and its verdict without `lenient`. */
const CONVENTIONAL = [
  [distance(), "circles", [], undefined],
  [yesOrNo(distance()), "circles", ["yes-or-no"], "malformed"],
  [(a, b) => ({ hit: !!collide(a, b) }), "boxes", ["yes-or-no"], "malformed"],
  [(a, b) => collide(a, b) && { x: 1, y: 2, width: 3, height: 4 }, "aabbs", ["yes-or-no"], "malformed"],
  [yesOrNo(ranges("top-left")), "aabbs", ["yes-or-no", "top-left"], "malformed"],
  [yesOrNo(shadows("touch")), "polygons", ["yes-or-no", "touching-hits"], "malformed"],
  [swapped(ranges("top-left")), "aabbs", ["top-left", "b-to-a"], "top-left"],
  [distance("top-left"), "circles", ["top-left"], "top-left"],
  [halfSizes("top-left"), "boxes", ["top-left"], "top-left"],
  [shadows("top-left"), "boxes", ["top-left"], "top-left"],
  [distance("backwards"), "circles", ["b-to-a"], "reversed-normal"],
  [ranges("touch"), "aabbs", ["touching-hits"], "touching"],
  [onLists(shadows(), xy), "polygons", ["vertex-lists"], "threw"],
  [onLists(swapped(shadows()), (list) => list), "boxes", ["b-to-a", "vertex-lists"], "threw"],
  [onLists(shadows(), (body) => xy(body.vertices)), "polygons", ["vertex-lists"], "unknown"],
  [onLists(yesOrNo(shadows()), paired), "aabbs", ["yes-or-no", "vertex-lists"], "threw"],
];

for (const [fn, shapes, conventions, strictly] of CONVENTIONAL) {
  test(`lenient accepts [${conventions}] on ${shapes}, which is otherwise ${strictly ?? "right"}`, () => {
    const result = checkCollide(fn, { shapes, lenient: true });
    assert.deepEqual([result.mistake, result.conventions], [undefined, conventions]);
    assert.equal(/no depth/.test(result.message), conventions.includes("yes-or-no"));
    const strict = checkCollide(fn, { shapes });
    assert.deepEqual([strict.mistake, strict.conventions], [strictly, undefined]);
  });
}

test("lenient accepts no convention that is kept only in part, and still finds mistakes", () => {
  const touchesOnTheRight = (a, b) => ranges(b.x > a.x ? "touch" : undefined)(a, b);
  for (const [fn, shapes, mistake, conventions] of [
    [shadows("unoriented"), "boxes", "reversed-normal", []],
    [touchesOnTheRight, "aabbs", "touching", []],
    [(a, b) => (a.r > b.r ? !!collide(a, b) : collide(a, b)), "circles", "malformed", []],
    [shadows("no-angle"), "boxes", "unknown", []],
    [shadows("no-angle"), "polygons", "unknown", []],
    [() => true, "aabbs", "unknown", ["yes-or-no"]],
    [yesOrNo(shadows("edges")), "polygons", "edges-only", ["yes-or-no"]],
    [yesOrNo(shadows("one-shape")), "polygons", "unknown", ["yes-or-no"]],
    [swapped(shadows("means")), "polygons", "reversed-normal", ["b-to-a"]],
    [learners.articleAabb(false), "aabbs", "shared-length", ["top-left", "b-to-a"]],
    [onLists(learners.articleSat(false), xy), "boxes", "shared-length", ["vertex-lists"]],
  ]) {
    const result = checkCollide(fn, { shapes, lenient: true });
    assert.deepEqual([result.mistake, result.conventions], [mistake, conventions], String(fn));
    assert.deepEqual(result.expected, collide(result.a, result.b));
  }
});

test("single precision is no mistake, and hides none", () => {
  const single = (fn) => (a, b) => {
    const rounded = (s) => ({
      ...{ shape: "polygon", x: 0, y: 0, angle: 0 },
      vertices: learners.outline(s).map((corner) => corner.map(Math.fround)),
    });
    return fn(rounded(a), rounded(b));
  };
  for (const shapes of ["aabbs", "boxes", "polygons"]) {
    const named = (bug) => checkCollide(single(shadows(bug)), { shapes }).mistake;
    assert.deepEqual([undefined, "touch", "shared", "zeros", "nines"].map(named), [
      undefined,
      "touching",
      "shared-length",
      "constant-start",
      "constant-start",
    ]);
  }
});

test("code that wants other arguments is told what it gets", () => {
  const message = (fn) => checkCollide(fn, { shapes: "circles", lenient: true }).message;
  assert.match(
    message((x1, y1, r1, x2, y2, r2) => Math.hypot(x2 - x1, y2 - y1) < r1 + r2),
    /must take two shapes, but it takes 6/,
  );
  assert.match(
    message((a, b) => a.position.x < b.position.x),
    /reads `position`, .* They have .*`r`, `x`, `y`.* threw: TypeError/,
  );
  assert.match(
    message((a, b) => !(a.right < b.left)),
    /reads `right`, `left`/,
  );
  const withOutput = (a, b, out) => (out ? Object.assign(out, collide(a, b)) : collide(a, b));
  assert.equal(message(withOutput), undefined);
});
