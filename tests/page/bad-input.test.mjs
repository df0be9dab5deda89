// Input as authors really type it works. Anything else gets a clear error, and harms nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { framesAskedFor, open, snapshot, tag } from "./support.mjs";

test("letter case, spaces, curly quotes and full-width text do not matter", async (t) => {
  const page = await open(
    t,
    [
      'demo="ball-stack" iterations="5" seed="12" paused as-printed="false"',
      'DEMO=" Ball-Stack " Iterations=" 5 " seed="12.0" paused="TRUE" asPrinted=False',
      "demo=“ball-stack” iterations=”5” seed=‘12’ paused=“true”",
      'demo="ｂａｌｌーｓｔａｃｋ"\u3000iterations="５" seed="１２" paused data-x="1" class="a" markdown="1"',
    ]
      .map((attributes) => tag(attributes))
      .join(""),
  );
  for (const index of [1, 2, 3]) assert.deepEqual(await snapshot(page, index), await snapshot(page, 0));
});

test("an element shows its error as text, fires it, and recovers", async (t) => {
  const page = await open(t, tag('demo="sat-boxes"'));
  for (const [name, bad, good, code, message] of [
    ["demo", "bal-stack", "ball-stack", "unknown-demo", /Did you mean "ball-stack"/],
    ["demo", "<img src=x onerror=alert(1)>", "ball-stack", "unknown-demo", /<img src=x/],
    ["iteration", "3", null, "unknown-parameter", /Did you mean "iterations"/],
    ["sede", "3", null, "unknown-parameter", /Did you mean "seed"/],
    ["iterations", "999", "9", "out-of-range", /iterations is 999; use a whole number from 1 to 50/],
    ["iterations", "NaN", "9", "bad-value", /iterations is "NaN"/],
    ["theme", "blue", "light", "bad-value", /dark, light, auto/],
    ["paused", "perhaps", "", "bad-value", /true or false/],
    ["shared", "v1_x", null, "bad-share", /cut off/],
  ]) {
    for (const badFromTheStart of [true, false]) {
      const result = await page.evaluate(
        async ([name, bad, good, badFromTheStart]) => {
          const element = document.createElement("collision-widget");
          const codes = [];
          element.addEventListener("error", (event) => codes.push(event.error.code));
          element.setAttribute("demo", "ball-stack");
          if (!badFromTheStart) document.body.append(element);
          element.setAttribute(name, bad);
          document.body.append(element);
          await null;
          const shown = shownError(element);
          element[good === null ? "removeAttribute" : "setAttribute"](name, good);
          const after = [
            shownError(element),
            element.widget.snapshot().demo,
            element.shadowRoot.querySelector("img"),
          ];
          element.remove();
          return { codes, shown, after };
        },
        [name, bad, good, badFromTheStart],
      );
      assert.deepEqual(result.codes, [code]);
      assert.match(result.shown, message);
      assert.deepEqual(result.after, [undefined, "ball-stack", null]);
    }
  }
});

test("mount and the methods refuse with a code and a cause", async (t) => {
  const page = await open(t, "<main></main>");
  await page.evaluate(() => {
    window.mount = CollisionWidgets.mount;
    window.widget = window.mount((window.used = document.createElement("canvas")), "ball-stack");
    (window.bitmap = document.createElement("canvas")).getContext("bitmaprenderer");
  });
  for (const [call, code, message] of [
    ['mount("#nowhere", "gjk")', "bad-target", /"#nowhere".*matches nothing/],
    ['mount(null, "gjk")', "bad-target", /null/],
    ['mount("###", "gjk")', "bad-target", /selector/],
    ['mount(bitmap, "gjk")', "canvas-in-use", /other than "2d"/],
    ['mount(used, "gjk")', "canvas-in-use", /already shows a widget/],
    ['mount("main", "gjk", { pause: true })', "unknown-parameter", /Did you mean "paused"/],
    ['mount("main", "sandbox", { scene: { width: 0 } })', "out-of-range", /width is 0/],
    ['mount("main", "sandbox", { scene: { bodies: Array(1e9) } })', "over-limit", /at most 50000/],
    ['mount("main", "sandbox", { scene: " ".repeat(9e6) })', "over-limit", /8000000 bytes/],
    ["widget.step(1e9)", "out-of-range", /0 to 100000/],
    ["widget.step(-1)", "out-of-range", /is -1/],
    ["widget.seek(5)", "not-remembered", /from 0 to 0/],
    ['widget.set("iterations", NaN)', "bad-value", /iterations is NaN/],
  ]) {
    const error = await page.evaluate(`refusal(() => ${call})`);
    assert.deepEqual([error?.isError, error?.code], [true, code], call);
    assert.match(error.message, message);
  }
  assert.equal(await page.locator("main > *").count(), 0);
});

test("arbitrary values at every export and attribute harm nothing", async (t) => {
  const page = await open(t, `${tag('demo="sat-boxes"')}<main></main>`, { noisy: true });
  const { surprises, refused, accepted } = await page.evaluate(async () => {
    let state = 2026;
    const pick = (items) =>
      items[((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) % 65521) % items.length];
    const { mount, collide, World, checkCollide, demos } = CollisionWidgets;
    const ids = demos().map(({ id }) => id);
    const names = demos().flatMap(({ params }) => params.map(({ name }) => name));
    const loop = {};
    loop.bodies = [loop, loop];
    const revoked = Proxy.revocable({}, {});
    revoked.revoke();
    const numbers = [0, -0, 1, 2, -1, 0.5, 30, 300, 1e-9, 1e5, 1e6, 1e300, NaN, Infinity];
    const oddities = [
      undefined,
      null,
      true,
      "",
      "５",
      "\ud800",
      "x".repeat(1e5),
      "__proto__",
      "{",
      [],
      [[]],
      {},
      5n,
      Symbol(),
      () => 1,
      loop,
      revoked.proxy,
      new Date(),
      new Float32Array(2),
      document.head,
      Object.create(null),
      {
        get shape() {
          throw new Error("no");
        },
      },
    ];
    const any = () => pick([numbers, numbers, oddities, ids, names].map(pick));
    const mostly = (usual) => (pick([...Array(14).keys()]) ? usual : any());
    const size = () => mostly(pick([0.01, 5, 40, 1e5]));
    const body = () =>
      mostly({
        ...pick([
          { shape: "circle", r: size() },
          { shape: "box", w: size(), h: size() },
          { shape: "polygon", vertices: mostly([[0, 0], [size(), 0], mostly([0, size()])]) },
        ]),
        x: mostly(100),
        y: mostly(100),
        [pick(["vx", "vy", "omega", "angle", "mass", "friction", "static", "hue"])]: pick(numbers),
      });
    const scene = () =>
      mostly({ bodies: mostly([body(), body()]), width: mostly(600), gravity: mostly([0, mostly(500)]) });
    const steps = () => pick([1, 3, -1, 1e12, pick(oddities)]);

    const tally = { surprises: [], refused: 0, accepted: 0 };
    const attempt = (call) => {
      const error = refusal(call);
      tally[error ? "refused" : "accepted"]++;
      if (error && !(error.isError && typeof error.code === "string"))
        tally.surprises.push(`${call}: ${error.message}`);
    };
    const element = document.body.appendChild(document.createElement("collision-widget"));
    element.addEventListener(
      "error",
      ({ error }) => typeof error.code === "string" || tally.surprises.push(error.message),
    );
    for (let round = 0; round < 400; round++) {
      attempt(() => collide(body(), body(), pick([undefined, "sat", "gjk", "obb", any()])));
      attempt(() => checkCollide(pick(numbers.concat(oddities.slice(0, 9))), any()));
      attempt(() => checkCollide(() => null, any()));
      let world, widget;
      attempt(() => (world = new World(scene())));
      attempt(() => (world?.step(steps()), world && new World({ bodies: world.bodies() }).destroy()));
      world?.destroy();
      const option = pick([
        "scene",
        "scene",
        "seed",
        "params",
        "lang",
        "theme",
        "paused",
        "controls",
        "shared",
      ]);
      attempt(
        () =>
          (widget = mount(
            mostly("main"),
            mostly(pick(ids)),
            mostly({ [option]: option === "scene" ? scene() : any() }),
          )),
      );
      attempt(() => widget?.set(mostly(pick([...Object.keys(widget.snapshot().params), "x"])), any()));
      attempt(() => widget?.step(steps()));
      attempt(() => widget?.seek(any()));
      attempt(() => widget?.share());
      widget?.destroy();
      const attribute = pick(["seed", "paused", "controls", "lang", "theme", "shared", pick(names)]);
      element.setAttribute("demo", pick(ids));
      element.setAttribute(attribute, pick([...numbers, ...oddities.slice(0, 9)]));
      await null;
      element.removeAttribute(attribute);
    }
    return tally;
  });
  assert.deepEqual(surprises, []);
  assert.ok(refused > 1000 && accepted > 1000, `${refused} refused, ${accepted} accepted`);
  const { frame } = await snapshot(page);
  await page.waitForFunction((frame) => first().widget.snapshot().frame > frame + 5, frame);
});

test("one bad attribute does not hold up the good ones", async (t) => {
  const page = await open(t, tag('demo="ball-stack"'));
  await page.evaluate(() => {
    const attributes = { seed: "x", nonsense: "1", iterations: "7", paused: "" };
    for (const [name, value] of Object.entries(attributes)) first().setAttribute(name, value);
  });
  assert.equal((await snapshot(page)).params.iterations, 7);
  assert.equal(await framesAskedFor(page), 0);
  assert.equal(await page.getByRole("alert").count(), 1);
});

test("an element that is put together attribute by attribute fires no error", async (t) => {
  const page = await open(t, "");
  await page.evaluate(() => {
    const element = document.body.appendChild(document.createElement("collision-widget"));
    element.onerror = ({ message }) => console.error(message);
    element.setAttribute("iterations", "2");
    element.setAttribute("demo", "aabb-stack");
  });
  assert.equal((await snapshot(page)).params.iterations, 2);
});
