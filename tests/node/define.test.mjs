// `define` without a page: definitions, the pen, and stills.

import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, define, demos, still, World } from "../../www/pkg/collision-widgets.mjs";

const BALL = { shape: "circle", r: 10, x: 100, y: 50 };
const demo = (id) => demos().find((it) => it.id === id);

/** The still of a figure with one ball and these further keys. */
function stillOf(keys, options) {
  define("my-test", { title: "Test", scene: { bodies: [BALL] }, ...keys });
  return still("my-test", options);
}

const nested = (levels) => (levels ? [nested(levels - 1)] : 1);
const texts = (svg) => [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text);

test("demos() lists a definition with its defaults filled in, and a second one replaces it", () => {
  define("my-listed", { title: "Old" });
  define("my-listed", {
    title: { ja: "ボール 12", en: "Ball" },
    params: [
      { name: "count", default: 3, min: 1, max: 9, restarts: true },
      { name: "t", default: 0, min: 0, max: 1 },
      { name: "way", default: "up", choices: ["up", { name: "down", label: "Down" }] },
    ],
    layers: [{ name: "gap", color: "hit", default: false }],
    values: ["gap"],
    handles: ["turn"],
  });
  assert.equal(demos().filter(({ id }) => id === "my-listed").length, 1);
  const { title, params, layers, values, handles } = demo("my-listed");
  assert.deepEqual(title, { ja: "ボール 12", en: "Ball" });
  assert.deepEqual(
    params.map(({ type, step, restarts, choices }) => [type, step, restarts, choices]),
    [
      ["number", 1, true, undefined],
      ["number", 0.01, false, undefined],
      ["choice", undefined, false, ["up", "down"]],
    ],
  );
  assert.deepEqual(layers[0], { name: "gap", label: { ja: "gap", en: "gap" }, default: false, color: "hit" });
  assert.deepEqual([values[0].unit, handles], ["", ["turn"]]);
});

test("a built-in demo's own entries are a valid definition", () => {
  for (const { id, title, hint, params, layers, values } of demos().filter(({ id }) => !/^my-/.test(id))) {
    define("my-copy", { title, hint, params, layers, values });
    const copy = demo("my-copy");
    assert.deepEqual([copy.params, copy.layers, copy.values], [params, layers, values], id);
  }
});

test("a wrong definition is refused with its path, and leaves the old one in place", () => {
  define("my-wrong", { title: "Right" });
  const number = { name: "n", default: 1, min: 0, max: 2 };
  const key = { name: "go", default: false, key: "a" };
  const cycle = {};
  cycle.self = cycle;
  for (const [keys, message] of [
    [{ title: undefined }, /title is missing/],
    [{ layer: [] }, /layer is unknown\. Did you mean "layers"/],
    [{ draw: "x" }, /draw is "x"; use a function/],
    [{ params: [{ ...number, min: undefined }] }, /params\[0\]\.min is missing/],
    [{ params: [{ ...number, default: 5 }] }, /params\[0\]\.default is 5; use a number from 0 to 2/],
    [{ params: [{ ...number, defualt: 5 }] }, /params\[0\]\.defualt is unknown\. Did you mean "default"/],
    [{ params: [{ ...number, name: "step" }] }, /params\[0\]\.name is "step"/],
    [{ params: [{ ...number, name: "Width" }] }, /params\[0\]\.name is "Width"/],
    [{ params: [{ name: "way", default: "up" }] }, /params\[0\]\.choices is missing/],
    [{ params: [number], values: ["n"] }, /values\[0\] is "n"; "n" is taken/],
    [{ layers: ["two words"] }, /layers\[0\] is "two words"/],
    [{ layers: [{ name: "a", color: "acent" }] }, /layers\[0\]\.color "acent".*Did you mean "accent"/],
    [{ handles: ["rotate"] }, /handles.*"rotate"/],
    [{ area: [0, 0, 0, 1] }, /area's right minus its left is 0/],
    [{ area: [0, 0, 1] }, /\[left, top, right, bottom\]/],
    [{ scene: { bodies: [{ ...BALL, r: -1 }] } }, /scene\.bodies\[0\]\.r is -1/],
    [{ scene: { objects: [BALL] } }, /scene: The scene has no bodies, and "objects" is unknown/],
    [{ state: { seen: new Set() } }, /state\.seen is a Set/],
    [{ scene: { bodies: [{ ...BALL, seen: new Map() }] } }, /scene\.bodies\[0\]\.seen is a Map/],
    [{ scene: { bodies: [{ ...BALL, hit() {} }] } }, /scene\.bodies\[0\]\.hit is a function/],
    [{ state: nested(17) }, /state(\[0\]){16} is nested too deeply/],
    [{ state: cycle }, /state\.self is a reference/],
    [{ state: [NaN] }, /state\[0\] is NaN/],
    [
      { state: { ball: BALL }, scene: { bodies: [BALL] } },
      /state\.ball is one of the bodies.*keep its index/,
    ],
    [{ steps: ["one"] }, /explain is missing; give both/],
    [{ *explain() {} }, /steps is missing; give both/],
    [{ steps: [], *explain() {} }, /at least one/],
    [{ params: [{ ...key, key: "tab" }] }, /params\[0\]\.key is "tab".*other than Tab/],
    [{ params: [{ ...key, default: true }] }, /give it default: false/],
    [{ params: [{ ...number, key: "a" }] }, /give it default: false/],
    [{ params: [{ ...key, restarts: true }] }, /leave out restarts/],
    ...[{ params: [key] }, { drag() {} }, { drawBodies: false }, { steps: ["one"], *explain() {} }].map(
      (keys) => [{ base: "gjk", ...keys }, /a base .* leave out one of the two/],
    ),
    [{ base: "sandbx" }, /Did you mean "sandbox"/],
    [{ base: "your-resolve" }, /base "your-resolve"/],
    [{ base: "sandbox", step() {} }, /step is .*base/],
    [{ base: "gjk", layers: ["mtv"] }, /"mtv" is taken/],
  ]) {
    assert.throws(() => define("my-wrong", { title: "Wrong", ...keys }), { code: "bad-value", message });
  }
  for (const id of ["ray", "my-", "my-Ray", "my-a_b", "gjk", 5, undefined]) {
    assert.throws(() => define(id, { title: "Wrong" }), { code: "bad-value", message: /^id is .*"my-"/ });
  }
  assert.throws(() => define("my-wrong"), { code: "bad-value" });
  assert.equal(demo("my-wrong").title.en, "Right");
});

test("a mistake in a function names the function, the frame, the call, the value and the fix", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const late = (act) => (world) => world.frame === 3 && act(world);
  for (const [keys, message] of [
    [{ draw: (pen) => pen.point(1, 2) }, /draw failed at frame 0: pen\.point: at is 1; use \[x, y\]/],
    [{ draw: (pen) => pen.line([[0, 0], { x: 1 }]) }, /pen\.line: points\[1\]\.y is undefined; use a number/],
    [
      { draw: (pen) => pen.line([0, 0], [1, 1]) },
      /pen\.line: points is a list of numbers; use a list of two or more points/,
    ],
    [{ draw: (pen) => pen.circle(BALL) }, /method "circle" is unknown.*point, line, arrow, shape, text/],
    [{ draw: (pen) => pen.shape({ shape: "box", w: 1 }) }, /pen\.shape: shape\.h is undefined/],
    [{ draw: (pen) => pen.point(BALL, { colour: "a" }) }, /"colour" is unknown\. Did you mean "color"/],
    [{ draw: (pen) => pen.point(BALL, { color: "red" }) }, /color "red" is unknown.*a, b, hit/],
    [{ draw: (pen) => pen.text(BALL, "t", { layer: "gaps" }), layers: ["gap"] }, /Did you mean "gap"/],
    [{ draw: () => ({ gaps: 1 }), values: ["gap"] }, /returned value "gaps" is unknown\. Did you mean "gap"/],
    [{ draw: () => ({ gap: [1] }), values: ["gap"] }, /value gap is an object/],
    [{ draw: async () => {} }, /Promise/],
    [
      {
        draw: (pen) =>
          Array(5001)
            .fill(BALL)
            .forEach((at) => pen.point(at)),
      },
      /at most 5000 marks/,
    ],
    [
      { step: ({ params }) => params.sped, params: [{ name: "speed", default: true }] },
      /Did you mean "speed"/,
    ],
    [
      { step: late(({ bodies }) => (bodies[0].x += undefined)) },
      /step failed at frame 3: bodies\[0\]\.x is NaN/,
    ],
    [{ step: late(({ bodies }) => (bodies[0].vy = 1 / 0)) }, /bodies\[0\]\.vy is Infinity/],
    [{ step: late(({ bodies }) => (bodies[0].life = NaN)) }, /bodies\[0\]\.life is NaN/],
    [{ step: late(({ bodies: [b] }) => (b.x = b.left)) }, /bodies\[0\]\.x is undefined; use a number/],
    [{ step: late(({ bodies: [b] }) => delete b.vy) }, /bodies\[0\]\.vy is undefined/],
    [{ step: late(({ bodies }) => bodies.push({ ...BALL, y: undefined })) }, /bodies\[1\]\.y is undefined/],
    [
      { step: late(({ bodies, state }) => (state.ball = bodies[0])) },
      /state\.ball is one of the bodies.*keep its index, or copy it/,
    ],
    [
      { step: late(({ bodies }) => bodies.push({ ...BALL, next: [bodies[0]] })) },
      /bodies\[1\]\.next\[0\] is one of the bodies/,
    ],
    [
      { scene: () => ({ bodies: [{ ...BALL, next: BALL }, BALL] }) },
      /bodies\[0\]\.next is one of the bodies/,
    ],
    [
      { scene: () => ({ bodies: [{ ...BALL, seen: new Set() }] }) },
      /scene failed.*bodies\[0\]\.seen is a Set/,
    ],
    [{ step: late(({ bodies }) => bodies.push(null)) }, /bodies\[1\] is null/],
    [{ step: late(({ bodies }) => bodies.push(...Array(500).fill(BALL))) }, /501 bodies; use at most 500/],
    [{ step: late(({ state }) => (state.log = Array(60_000).fill(1))) }, /at most 100 KB/],
    [{ step: late(({ state }) => (state.log = Array(9000).fill("x".repeat(90_000)))) }, /at most 100 KB/],
    [{ step: late((world) => (world.state = new Set())) }, /step failed at frame 3: state is a Set/],
    [{ step() {}, draw: (_, { frame }) => void (frame > 4 && null.x) }, /draw failed at frame 5/],
    [{ scene: () => ({ bodies: [{}] }) }, /scene failed at frame 0: bodies\[0\]\.shape is missing/],
  ]) {
    assert.throws(() => stillOf(keys, { frame: 9 }), { code: "author-code", message });
  }
  const original = new RangeError("mine");
  const draw = () => {
    throw original;
  };
  assert.throws(() => stillOf({ draw }), { cause: original });
  assert.equal(logged.mock.calls.at(-1).arguments[0], original);
});

test("an area maps the author's units onto the picture, with y up where top is the greater", () => {
  const draw = (pen) =>
    pen.shape({
      shape: "polygon",
      x: 2,
      angle: Math.PI / 2,
      vertices: [
        [0, 0],
        [4, 0],
        [1, 1],
        [0, 2],
      ],
    });
  const svg = stillOf({
    area: [-10, 5, 10, -5],
    scene: { bodies: [{ shape: "circle", r: 1, x: -5, y: 2 }] },
    draw,
  });
  // 30 px to a unit, from (-10, 5). A quarter turn takes +x to +y.
  assert.match(svg, /viewBox="0 0 600 300"/);
  assert.match(svg, /<circle cx="150" cy="90" r="30"/);
  assert.match(svg, /points="360,150 360,30 330,120 300,150"/);
});

test("text stays text, and a mark that is hidden or not finite is neither drawn nor described", (t) => {
  t.mock.method(console, "warn", () => {});
  const draw = (pen) => {
    pen.text([300, 20], '</svg><script>"１２ー"');
    pen.point([200, 200], { label: { ja: "点", en: "point" }, layer: "extra" });
    pen.point([Infinity, 0], { label: "far" });
    pen.line(
      [
        [0, 0],
        [NaN, 1],
      ],
      { label: "none" },
    );
  };
  const keys = { hint: "Look.", layers: ["extra"], draw };
  const escaped = "&lt;/svg&gt;&lt;script&gt;&quot;１２ー&quot;";
  assert.deepEqual(texts(stillOf(keys)), [escaped, "point"]);
  assert.deepEqual(texts(stillOf(keys, { lang: "ja" })), [escaped, "点"]);
  const hidden = stillOf(keys, { hide: "extra" });
  assert.deepEqual(texts(hidden), [escaped]);
  assert.ok(hidden.includes(`<title>Test Look. ${escaped}</title>`), hidden);
});

test("labels of one point are placed clear of each other and of the point", () => {
  const draw = (pen) => ["one", "two", "three", "four"].forEach((label) => pen.point([300, 150], { label }));
  const found = stillOf({ draw }).matchAll(/<text x="(.*?)" y="(.*?)" font-size="(.*?)" textLength="(.*?)"/g);
  const boxes = [...found]
    .map((match) => match.slice(1).map(Number))
    .map(([x, y, size, width]) => [x, y - size * 0.8, x + width, y + size * 0.2]);
  assert.equal(boxes.length, 4);
  boxes.push([296, 146, 304, 154]);
  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(0, i))
      assert.ok(a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1], `${a} and ${b}`);
  }
});

test("step gets filled-in bodies, keeps its own data exactly, and draw's changes are lost", () => {
  const own = { name: " 12 ", ｎｏｔｅ: "ボール", v_x: [{ a: [[[[[[["007"]]]]]]] }] };
  let last;
  stillOf(
    {
      scene: { bodies: [{ shape: "box", w: 4, h: 5, density: 2, vx: 1, ...own }] },
      state: { count: 0 },
      step(world, dt) {
        world.bodies[0].y += dt;
        world.state = { count: world.state.count + 1 };
      },
      draw(_, world) {
        last = structuredClone(world);
        world.bodies.pop();
        world.state.count = -1;
      },
    },
    { frame: 2 },
  );
  const motion = { x: 0, y: 2 / 60, angle: 0, vx: 1, vy: 0, omega: 0 };
  const material = { restitution: 0, friction: 0.4, mass: 40, static: false };
  assert.deepEqual(last, {
    bodies: [{ shape: "box", w: 4, h: 5, ...motion, ...material, ...own }],
    params: {},
    state: { count: 2 },
    frame: 2,
    area: [0, 0, 600, 300],
    held: null,
    values: {},
  });
});

test("whichever one key a step changes, adds or deletes is kept", () => {
  const changes = {
    x: 1,
    y: 2,
    vx: 3,
    vy: 4,
    angle: 5,
    omega: 6,
    r: 7,
    mass: 8,
    static: true,
    hue: 9,
    mine: 10,
  };
  for (const [key, value] of [...Object.entries(changes), ["own", undefined]]) {
    const seen = [];
    const step = ({ bodies: [body] }) => void (body[key] = value);
    const draw = (_, { bodies: [body] }) => void seen.push(body);
    stillOf({ scene: { bodies: [{ ...BALL, mass: 5, own: 1 }] }, step, draw }, { frame: 1 });
    assert.deepEqual(seen.at(-1), JSON.parse(JSON.stringify({ ...seen[0], [key]: value })), key);
  }
});

test("a change deep inside a body or the state is kept by step, and never by draw", () => {
  const vertices = [
    [0, 0],
    [9, 0],
    [0, 9],
  ];
  const change = ({ bodies: [body], state }) => {
    body.vertices[1][0]++;
    body.own.list.push(0);
    state.deep[0].count++;
  };
  const seen = [];
  stillOf(
    {
      scene: { bodies: [{ shape: "polygon", vertices, own: { list: [] } }] },
      state: { deep: [{ count: 0 }], deepest: nested(15) },
      step: (world) => (world.frame % 2 ? change(world) : world.bodies[0].x++),
      draw(_, world) {
        const {
          bodies: [body],
          state,
        } = world;
        seen.push([body.x, body.vertices[1][0], body.own.list.length, state.deep[0].count]);
        change(world);
      },
    },
    { frame: 5 },
  );
  assert.deepEqual(seen, [
    [0, 9, 0, 0],
    [3, 11, 2, 2],
  ]);
});

test("a step may call the library, even if that makes the wasm's memory grow", () => {
  const draw = (pen, { bodies: [ball] }) => pen.text([300, 20], ball.x);
  function step({ bodies: [ball] }) {
    new World({ bodies: Array(20_000).fill(BALL) }).destroy();
    ball.x += collide(ball, ball).depth;
  }
  assert.deepEqual(texts(stillOf({ step, draw }, { frame: 1 })), ["120"]);
});

test("a scene's random numbers follow the seed, and a still shows frame 0", () => {
  const keys = {
    scene: ({ random }) => ({ bodies: [{ ...BALL, x: 600 * random() }] }),
    step: ({ bodies }) => void bodies[0].y++,
  };
  assert.equal(stillOf(keys, { seed: 5 }), stillOf(keys, { seed: 5, frame: 0 }));
  assert.notEqual(stillOf(keys, { seed: 5 }), stillOf(keys, { seed: 6 }));
  assert.match(stillOf(keys, { frame: 7 }), /cy="57"/);
});

test("a base draws as usual, and gives its values to draw", () => {
  const marks = (svg) => svg.split("\n").slice(2).join("\n");
  let depth;
  define("my-base", { title: "Base", base: "gjk", draw: (_, { values }) => void (depth = values.depth) });
  assert.equal(marks(still("my-base")), marks(still("gjk")));
  assert.ok(still("gjk").includes(`${depth.toFixed(1)} px`));
});

test("every demo draws a body in its color, and only warns of a wrong color or lock", (t) => {
  const warned = t.mock.method(console, "warn", () => {});
  const circles = (count) => Array.from({ length: count }, (_, i) => ({ ...BALL, x: 60 + 130 * i }));
  const boxes = circles(2).map(({ x, y }) => ({ shape: "box", w: 20, h: 20, x, y }));
  const special = {
    "correction-compare": circles(4),
    tunnelling: circles(5),
    torque: circles(1),
    "aabb-stack": boxes,
    "sat-boxes": boxes,
    "aabb-overlap": boxes,
  };
  // The theme's accent, as a defined figure's pen draws it.
  const [, accent] = /<polyline[^>]*stroke="(.*?)"/.exec(
    stillOf({
      draw: (pen) =>
        pen.line(
          [
            [0, 0],
            [9, 9],
          ],
          { color: "accent" },
        ),
    }),
  );
  for (const { id } of demos().filter(({ id }) => !/^my-/.test(id))) {
    const [first, ...rest] = special[id] ?? circles(2);
    const draw = (keys) =>
      still(id, { frame: 0, show: "none", scene: { bodies: [{ ...first, ...keys }, ...rest] } });
    const count = (svg) => svg.split(accent).length;
    assert.ok(count(draw({ color: "accent" })) > count(draw({})), id);
    warned.mock.resetCalls();
    assert.equal(draw({ color: "#f00", locked: 3 }), draw({}), id);
    assert.equal(warned.mock.callCount(), 2, id);
  }
});
