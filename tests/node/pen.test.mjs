// What the pen of a defined figure draws, read back from its still.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corners, define, still } from "../../www/pkg/collision-widgets.mjs";

const BALL = { shape: "circle", r: 10, x: 100, y: 150 };

function stillOf(keys, options) {
  define("my-pen", { title: "Test", ...keys });
  return still("my-pen", options);
}

/** Each element's attributes, with its text, and its `points` as pairs. */
function elements(svg, tag) {
  return [...svg.matchAll(new RegExp(`<${tag} ([^>]*?)/?>([^<]*)`, "g"))].map(([, attributes, text]) => {
    const all = Object.fromEntries([...attributes.matchAll(/([\w-]+)="(.*?)"/g)].map((it) => it.slice(1)));
    const points = all.points?.split(" ").map((pair) => pair.split(",").map(Number));
    return {
      ...all,
      text,
      points,
      left: +all.x,
      right: +all.x + +all.textLength,
      middle: all.y - 0.3 * all["font-size"],
    };
  });
}

const near = (actual, expected, within = 0.02) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

test("a line has a gap at each point that is not finite, and under two points draw nothing", (t) => {
  const warned = t.mock.method(console, "warn", () => {});
  const curve = Array.from({ length: 49 }, (_, i) => [i / 4 - 6, 1 / (i / 4 - 6)]);
  const draw = (pen) => [curve, curve.with(24, [0, NaN]), [], [[1, 1]]].forEach((points) => pen.line(points));
  const lines = elements(stillOf({ area: [-6, 3, 6, -3], draw }), "polyline");
  assert.deepEqual(
    lines.map(({ points }) => points.length),
    [24, 24, 24, 24],
  );
  assert.deepEqual(
    [lines[0].points.at(-1), lines[1].points[0]],
    [
      [287.5, 350],
      [312.5, -50],
    ],
  );
  assert.equal(warned.mock.callCount(), 0);
});

test("a mark or a value that is NaN brings one warning that names it, and an infinite one none", (t) => {
  const warned = t.mock.method(console, "warn", () => {});
  function draw(pen, { bodies: [ball] }) {
    pen.point([ball.x + ball.radius, 0]);
    pen.line([ball, [ball.x + ball.radius, 0]]);
    pen.arrow(ball, [Infinity, 0]);
    return { gap: ball.x - ball.radius, far: Infinity };
  }
  stillOf({ scene: { bodies: [BALL] }, values: ["gap", "far"], step() {}, draw }, { frame: 3 });
  const named = warned.mock.calls.map(({ arguments: [text] }) => /my-pen: (.*) has NaN/.exec(text)[1]);
  assert.deepEqual(named, ["pen.point", "pen.line", "the value gap"]);
});

test("an arc turns as the bodies do, and with fill is a sector", () => {
  for (const [area, end] of [
    [
      [-6, 3, 6, -3],
      [300, 50],
    ],
    [
      [-6, -3, 6, 3],
      [300, 250],
    ],
  ]) {
    const draw = (pen) => [{}, { fill: 0.5 }].forEach((style) => pen.arc([0, 0], 2, 0, Math.PI / 2, style));
    const svg = stillOf({ area, draw });
    const [{ points }] = elements(svg, "polyline");
    const [sector] = elements(svg, "polygon");
    assert.deepEqual([points[0], points.at(-1)], [[400, 150], end]);
    for (const [x, y] of points) near(Math.hypot(x - 300, y - 150), 100);
    assert.deepEqual([sector.points, sector["fill-opacity"]], [[[300, 150], ...points], "0.5"]);
  }
});

test("a grid is under the bodies, and each number is by its own line and clear of the others", () => {
  for (const [area, spacing] of [
    [[-6, 3, 6, -3], 1],
    [[-1.1, 0.55, 1.1, -0.55], 0.1],
    [[0, 0, 6e4, 3e4], 1e-9],
  ]) {
    const [left, top, right, bottom] = area;
    const svg = stillOf({
      area,
      scene: { bodies: [{ shape: "circle", r: 0.1 }] },
      draw: (pen) => pen.grid(spacing),
    });
    assert.ok(Math.max(svg.lastIndexOf("<polyline"), svg.lastIndexOf("<text")) < svg.indexOf("<circle"));
    const lines = elements(svg, "polyline").map(({ points: [start] }) => start);
    assert.ok(lines.length > 15 && lines.length < 200, `${lines.length} lines`);
    const numbers = elements(svg, "text");
    assert.ok(numbers.length >= 8);
    for (const [i, one] of numbers.entries()) {
      const x = ((one.text - left) / (right - left)) * 600;
      const y = ((one.text - top) / (bottom - top)) * 300;
      const isOnX = Math.abs((one.left + one.right) / 2 - x) < 0.1;
      if (!isOnX) near(one.middle, y, 0.1);
      assert.ok(
        lines.some((start) => Math.abs(isOnX ? start[0] - x : start[1] - y) < 0.1),
        one.text,
      );
      for (const other of numbers.slice(0, i)) {
        const isApart =
          one.left >= other.right || other.left >= one.right || Math.abs(one.middle - other.middle) >= 14;
        assert.ok(isApart, `${one.text} and ${other.text}`);
      }
    }
  }
  assert.deepEqual(elements(stillOf({ area: [1, 1, 5, 3], draw: (pen) => pen.grid(1) }), "text"), []);
});

test("hue is a body's colour, and fill and width change a shape's fill and line", () => {
  const box = { shape: "box", w: 9, h: 9 };
  const draw = (pen) =>
    [{ hue: 40 }, { fill: 1, width: 0 }, { fill: 0, width: 2.5 }].forEach((it) => pen.shape(box, it));
  const svg = stillOf({ scene: { bodies: [{ ...BALL, hue: 40 }] }, draw });
  const [usual, filled, wide] = elements(svg, "polygon");
  assert.equal(usual.stroke, elements(svg, "circle")[0].stroke);
  assert.deepEqual([filled.stroke, filled.fill, filled["fill-opacity"]], [undefined, "#ffffff", undefined]);
  assert.deepEqual([wide.fill, wide["stroke-width"] / usual["stroke-width"]], ["none", 2.5]);
});

test("a wrong style or spacing is refused", (t) => {
  t.mock.method(console, "error", () => {});
  for (const [draw, message] of [
    [(pen) => pen.point(BALL, { fill: 50 }), /fill is 50; use a number from 0 to 1/],
    [(pen) => pen.point(BALL, { width: -1 }), /width is -1/],
    [(pen) => pen.point(BALL, { hue: "red" }), /hue is "red"; use a number/],
    [(pen) => pen.text(BALL, "a", { align: "centre" }), /Did you mean "center"/],
    [(pen) => pen.grid(0), /spacing is 0; use a number above 0/],
    [(pen) => pen.arc(BALL, 1, 0), /pen.arc: to is undefined/],
  ])
    assert.throws(() => stillOf({ draw }), { code: "author-code", message });
});

test("an aligned text stays where it is put, however crowded or near the edge", () => {
  const places = [0, 290, 300, 310, 600];
  const draw = (pen) =>
    places.forEach((x) =>
      ["left", "center", "right"].forEach((align) => pen.text([x, 80], "-0.2", { align })),
    );
  const texts = elements(stillOf({ draw }), "text");
  for (const [i, x] of places.entries()) {
    const [left, centre, right] = texts.slice(3 * i);
    for (const at of [left.left, (centre.left + centre.right) / 2, right.right]) near(at, x);
    near(centre.middle, 80);
  }
});

test("a long text wraps at its full width, and a line feed starts a line", () => {
  const long =
    "分離軸が一本でも見つかれば二つの図形は離れており、すべての軸で影が重なるときに限って衝突していると判定できます。";
  const draw = (pen) => (pen.text([300, 60], long), pen.text([300, 170], "depth 12\nnormal (1, 0)"));
  const [first, second, depth, normal] = elements(stillOf({ draw }), "text");
  assert.deepEqual([first.text + second.text, depth.text, normal.text], [long, "depth 12", "normal (1, 0)"]);
  for (const line of [first, second]) near(line.textLength, 14 * line.text.length);
  assert.ok(first.left >= 0 && first.right <= 600 && second.middle - first.middle >= 14);
  near((depth.middle + normal.middle) / 2, 170);
});

test("a body's label is beside it inside a shape or a larger body, and may be in two languages", () => {
  const room = { shape: "box", w: 180, h: 260, x: 100, y: 150 };
  const ball = { ...BALL, r: 7, label: { ja: "内側", en: "inside" } };
  for (const keys of [
    { scene: { bodies: [ball] }, draw: (pen) => pen.shape(room) },
    { scene: { bodies: [room, ball] } },
  ]) {
    const [label] = elements(stillOf(keys), "text");
    assert.equal(label.text, "inside");
    assert.ok(Math.abs(label.middle - 150) >= 14 && Math.abs(label.middle - 150) < 30, `at ${label.middle}`);
    assert.equal(elements(stillOf(keys, { lang: "ja" }), "text")[0].text, "内側");
  }
});

test("without drawBodies only their labels are drawn", () => {
  const svg = stillOf({ scene: { bodies: [{ ...BALL, label: "A" }] }, drawBodies: false });
  assert.deepEqual([elements(svg, "circle").length, elements(svg, "text").length], [0, 1]);
});

test("corners gives a shape's corners on the stage", () => {
  const turned = corners({ shape: "box", w: 4, h: 2, x: 10, y: 20, angle: Math.PI / 2 });
  assert.deepEqual(
    turned.map((corner) => corner.map(Math.round)),
    [
      [11, 18],
      [11, 22],
      [9, 22],
      [9, 18],
    ],
  );
  const dart = [
    [0, 0],
    [9, 0],
    [2, 2],
    [0, 9],
  ];
  assert.deepEqual(corners({ shape: "polygon", vertices: dart }), dart);
  assert.deepEqual(corners(BALL), []);
  assert.throws(() => corners({ shape: "box", w: 1 }), {
    code: "bad-value",
    message: /shape.h is undefined/,
  });
});

test("a step of explain shows its own marks and caption, in place of draw's", () => {
  const keys = {
    scene: { bodies: [BALL] },
    draw: (pen) => pen.text([300, 20], "drawn"),
    steps: ["one", "more"],
    *explain(pen, { bodies: [ball] }) {
      for (const n of [1, 2, 3]) {
        pen.text([300, 20], `mark ${n}`);
        ball.x += 50;
        yield { step: n > 1 ? "more" : "one", caption: { ja: `手 ${n}`, en: `Step ${n}` } };
      }
      pen.text([300, 20], "after the last");
    },
  };
  for (const [step, text, title] of [
    [undefined, "drawn", "drawn"],
    [2, "mark 2", "Step 2"],
    [9, "mark 3", "Step 3"],
  ]) {
    const svg = stillOf(keys, { step });
    assert.deepEqual(
      elements(svg, "text").map((it) => it.text),
      [text],
    );
    assert.equal(elements(svg, "circle")[0].cx, "100");
    assert.ok(svg.includes(`<title>Test ${title}</title>`), svg);
  }
  assert.match(stillOf({ steps: ["one"], *explain() {} }, { step: 1 }), /There are no steps/);
});

test("a mistake in explain is named", (t) => {
  t.mock.method(console, "error", () => {});
  const yielding = (count, step) =>
    function* () {
      yield* Array(count).fill(step);
    };
  const right = { step: "axis", caption: "On" };
  stillOf({ steps: ["axis"], explain: yielding(1000, right) }, { step: 1 });
  for (const [explain, message] of [
    [yielding(1001, right), /explain failed at frame 0: it has over 1000 steps/],
    [yielding(1, { ...right, step: "axes" }), /Did you mean "axis"/],
    [yielding(1, { step: "axis", captoin: "On" }), /Did you mean "caption"/],
    [yielding(1, undefined), /yield \{step, caption\}/],
    [() => {}, /write it as a generator/],
  ])
    assert.throws(() => stillOf({ steps: ["axis"], explain }, { step: 1 }), { code: "author-code", message });
});
