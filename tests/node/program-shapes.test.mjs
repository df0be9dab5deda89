// The tutorial's program on balls and polygons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gjk } from "../../tutorial/program/gjk.js";
import { invInertia } from "../../tutorial/program/rotation.js";
import { corners } from "../../tutorial/program/sat.js";
import { contactPoints } from "../../tutorial/program/solver.js";
import { makeBall, makeBox, makePolygon, step } from "../../tutorial/program/world.js";
import { checkCollide, collide } from "../../www/pkg/collision-widgets.mjs";

/** A right triangle with legs of 60 and 90, measured from well outside it. Its centroid is (120, 70). */
const TRIANGLE = [
  [100, 40],
  [160, 40],
  [100, 130],
];
const WINDINGS = [TRIANGLE, TRIANGLE.toReversed()];
const CALM = { gravity: 500, restitution: 0.2, friction: 0.6 };

function assertNear(actual, expected, within) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
}

function play(bodies, rules, frames) {
  for (let frame = 0; frame < frames; frame++) step(bodies, rules, 1 / 60);
}

test("a ball and a triangle have the textbook's mass and moment of inertia", () => {
  const ball = makeBall(0, 0, 20);
  assertNear(1 / invInertia(ball), (Math.PI * 20 ** 4) / 2, 1e-6);
  for (const vertices of WINDINGS) {
    const triangle = makePolygon(0, 0, vertices);
    assertNear(triangle.mass, 2700, 1e-9);
    assertNear(1 / invInertia(triangle), (2700 * (60 ** 2 + 90 ** 2)) / 18, 1e-5);
  }
});

test("a free polygon turns about its centroid, wherever its vertices are measured from", () => {
  for (const vertices of WINDINGS) {
    const triangle = { ...makePolygon(180, 80, vertices), omega: 3 };
    play([triangle], { ...CALM, gravity: 0 }, 40);
    const mean = (axis) => corners(triangle).reduce((sum, corner) => sum + corner[axis], 0) / 3;
    assertNear(mean("x"), 300, 1e-6);
    assertNear(mean("y"), 150, 1e-6);
  }
});

test("each contact point lies in or on both bodies, in any order and winding", () => {
  const all = [
    makeBall(0, 0, 35),
    makeBox(0, 0, 80, 50),
    ...WINDINGS.map((it) => makePolygon(-120, -70, it)),
  ];
  const touches = (body, point) => collide(body, { shape: "circle", r: 2.1, ...point });
  for (const a of all) {
    for (const other of all) {
      for (let turn = 0.1; turn < 6.3; turn += 0.7) {
        // From deep inside, it is drawn back until it overlaps by 2 px.
        const deep = { ...other, x: other.x + 9 * Math.cos(turn), y: other.y + 9 * Math.sin(turn) };
        const { normal, depth } = collide(a, deep);
        const b = { ...deep, x: deep.x + normal[0] * (depth - 2), y: deep.y + normal[1] * (depth - 2) };
        const points = contactPoints(a, b);
        assert.ok(points.length, `${a.shape} and ${b.shape} at ${turn}`);
        for (const { point } of points) assert.ok(touches(a, point) && touches(b, point));
      }
    }
  }
});

test("a triangle comes to rest on a side, and a sliding ball ends up rolling at two thirds of its speed", () => {
  for (const vertices of WINDINGS) {
    const triangle = makePolygon(180, 0, vertices);
    play([triangle], CALM, 400);
    assert.equal(corners(triangle).filter(({ y }) => Math.abs(y - 300) < 0.5).length, 2);
  }
  const ball = { ...makeBall(50, 280.1, 20), vx: 120 };
  play([ball], CALM, 60);
  assertNear(ball.vx, 80, 0.5);
  assertNear(ball.omega, 4, 0.05);
});

test("GJK is exact on circles too", () => {
  for (const shapes of ["circles", "circle-box", "boxes", "polygons"]) {
    const result = checkCollide(gjk, { shapes });
    assert.ok(result.ok, `${shapes}: ${result.message} ${JSON.stringify([result.a, result.b])}`);
  }
});
