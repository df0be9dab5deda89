// What chapters 5 and 6 say of their figures, against sums worked out here.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { figuresOf } from "../support/chapters.mjs";
import { drag, open, SCRIPT, snapshot, tag } from "./support.mjs";

const script = SCRIPT + figuresOf("finale") + figuresOf("games");

const page = await open({ after }, "", { script });

/** Replaces the page's figure. */
async function figure(demo) {
  await page.evaluate((html) => (document.body.innerHTML = html), tag(`demo="${demo}" paused`));
  await page.waitForFunction(() => first().widget);
  const values = async () => (await snapshot(page)).values;
  return {
    values,
    async set(name, value) {
      await page.evaluate(([name, value]) => first().widget.set(name, value), [name, value]);
      return values();
    },
    async step(frames) {
      await page.evaluate((frames) => first().widget.step(frames), frames);
      return values();
    },
  };
}

function assertValues(actual, expected, within = 1e-3) {
  for (const [name, value] of Object.entries(expected)) {
    const isSame =
      typeof value === "number" ? Math.abs(actual[name] - value) <= within : actual[name] === value;
    assert.ok(isSame, `${name} is ${actual[name]}, not ${value}`);
  }
}

test("the deepest corner, and the two clipped points", async () => {
  const depth = 131 + 80 * Math.sin(0.25) + 35 * Math.cos(0.25) - 160;
  assertValues(await (await figure("my-deepest-corner")).values(), { depth });
  assertValues(await (await figure("my-clipping")).values(), { owner: "A", count: 2 });
});

test("a point's velocity is the centre's, plus ω times the turned arm", async () => {
  const { set } = await figure("my-point-velocity");
  assertValues(await set("omega", -2), {
    rx: 70,
    ry: -60,
    "turn-x": -120,
    "turn-y": -140,
    "sum-x": -40,
    "sum-y": -140,
  });
});

test("the speed that a struck point gains grows with the square of the lever", async () => {
  const { set } = await figure("my-lever");
  for (const lever of [-80, 0, 40]) {
    const turning = (120 * lever ** 2) / 10000;
    assertValues(await set("lever", lever), { moving: 40, turning, gain: 40 + turning });
  }
});

test("the impulse between two boxes keeps their energy only with the r × n terms", async () => {
  const values = await (await figure("my-two-boxes")).values();
  // A's lower right corner is in B's left side, so the normal is +x and each lever is a height.
  const y = 85 - 65 * Math.sin(0.15) + 28 * Math.cos(0.15);
  const k =
    1 + (12 * (y - 85) ** 2) / (130 ** 2 + 56 ** 2) + 1 / 2 + (6 * (y - 135) ** 2) / (44 ** 2 + 170 ** 2);
  assertValues(values, {
    closing: 90,
    j: 180 / k,
    parting: 90,
    energy: 100,
    "plain-j": 120,
    "plain-parting": 120 * k - 90,
  });
  assert.ok(values["plain-energy"] > 110);
});

test("a flat landing spins when its corners are taken one at a time, at every restitution", async () => {
  const { set, step } = await figure("my-flat-landing");
  for (const restitution of [0, 0.5, 1]) {
    await set("restitution", restitution);
    const values = await step(47);
    assert.ok(values["spin-left"] > 0.1, `at ${restitution} it is ${values["spin-left"]}`);
    assertValues(values, { "spin-right": 0 });
  }
});

test("the passes bring both corners' impulses to 60", async () => {
  const { set, values } = await figure("my-passes");
  assertValues(await values(), { first: 120 / 1.3 });
  assertValues(await set("passes", 8), { first: 60, second: 60, spin: 0 }, 0.01);
});

test("friction gives μ j, up to the 50 that stops the corner", async () => {
  const { set } = await figure("my-friction");
  for (const mu of [0, 0.3, 0.5, 1]) {
    const friction = Math.min(100 * mu, 50);
    assertValues(await set("friction", mu), {
      j: 100,
      "j-friction": friction,
      slip: 200 - 4 * friction,
      slides: mu < 0.5,
    });
  }
});

test("a flipped ball sticks in the brick, and a bounced one does not", async () => {
  assert.ok((await (await figure("my-flip-on-hit")).step(300)).longest > 60);
  assertValues(await (await figure("my-hit-brick")).step(1200), { longest: 0 });
});

test("the ball's nearest point is the brick's corner", async () => {
  assertValues(await (await figure("my-nearest-point")).values(), {
    distance: Math.hypot(24, 32),
    depth: 20,
  });
});

test("a jump loses v dt / 2 with a varying step, and nothing more with a fixed one", async () => {
  const rates = [10, 30, 60, 144];
  const varying = await figure("my-varying-step");
  for (const fps of rates) {
    assertValues(await varying.set("fps", fps), { reached: 160 - 400 / fps, "high-enough": fps >= 40 }, 0.05);
  }
  const fixed = await figure("my-fixed-step");
  for (const fps of rates) assertValues(await fixed.set("fps", fps), { reached: 160 - 400 / 60 });
});

test("walking left, the MTV stops the hero at a seam, and one axis at a time only at the wall", async () => {
  const stops = [];
  for (const demo of ["my-walk-by-mtv", "my-walk-by-axis"]) {
    const { step } = await figure(demo);
    assertValues(await step(300), { blocked: false });
    const [marker, hero] = (await snapshot(page)).bodies;
    assertValues(hero, { x: marker.x }, 0.1);
    await drag(page, marker, { x: 15, y: marker.y });
    assertValues(await step(400), { blocked: true });
    stops.push((await snapshot(page)).bodies[1].x - hero.w / 2);
  }
  assert.ok(
    [200, 240, 280, 320].some((seam) => Math.abs(stops[0] - seam) < 1e-6),
    `it stopped at ${stops[0]}`,
  );
  assert.equal(stops[1], 40);
});

test("just past a seam, the shorter way out is sideways", async () => {
  assertValues(await (await figure("my-seam")).values(), {
    state: "sideways",
    "along-x": 26,
    "along-y": 55,
  });
});
