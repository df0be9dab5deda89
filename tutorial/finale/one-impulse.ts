// One impulse, at one point of a box that turns.

import { asBoxes, define, words } from "../library.ts";
import { invMass, velocity } from "../program/impulse.js";
import { move, pushAt } from "../program/rotation.js";
import { clamp } from "../program/solver.js";
import type { ContactPoint, Rigid } from "../program/types.ts";
import { add, dot, scale, sub, vec } from "../program/vectors.js";
import { energy } from "./energy.ts";
import type { Program } from "./program.ts";

/** A velocity is drawn as the distance that it covers in this many seconds. */
const ARROW_TIME = 0.7;
/** The same, short enough for any point of the turning box to keep its arrows in the picture. */
const POINT_ARROW_TIME = 0.4;

function definePointVelocity({ velocityAt }: Program): void {
  define("my-point-velocity", {
    title: words("回る箱の上の点の速度", "The velocity of a point on a turning box"),
    hint: words(
      "右へ進みながら回る箱と、その上の点です。",
      "A box that moves right as it turns, and a point on it.",
    ),
    area: [10, -45, 390, 305],
    scene: {
      bodies: [
        { shape: "box", w: 200, h: 170, x: 175, y: 130, vx: 80, locked: true, color: "a" },
        { shape: "circle", r: 7, x: 245, y: 70, color: "ink" },
      ],
    },
    params: [{ name: "omega", label: "ω", default: 1, min: -2, max: 2, step: 0.5 }],
    layers: [
      { name: "arm", label: words("腕", "Arm"), color: "ink" },
      { name: "moving", label: words("中心の速度", "The centre’s velocity"), color: "a" },
      { name: "turning", label: words("回転による速度", "Velocity from turning"), color: "accent" },
      { name: "sum", label: words("点の速度", "The point’s velocity"), color: "ink" },
    ],
    values: ["rx", "ry", "turn-x", "turn-y", "sum-x", "sum-y", "outside"],
    drag(marker, { bodies }) {
      const [box] = asBoxes(bodies.slice(0, 1));
      marker.x = clamp(marker.x, box.x - box.w / 2, box.x + box.w / 2);
      marker.y = clamp(marker.y, box.y - box.h / 2, box.y + box.h / 2);
    },
    draw(pen, { bodies: [body, marker], params }) {
      const box = { ...asBoxes([body])[0], omega: params.omega };
      // Whole numbers, so that the sentence's sum is exact.
      const r = vec(Math.round(marker.x - box.x), Math.round(marker.y - box.y));
      const point = add(box, r);
      const sum = velocityAt(box, point);
      const turn = sub(sum, velocity(box));
      const bend = add(point, scale(turn, POINT_ARROW_TIME));
      const tip = add(point, scale(sum, POINT_ARROW_TIME));
      pen.point(box, { color: "a" });
      pen.line([box, point], { layer: "arm", dashed: true, label: "r" });
      pen.arrow(box, add(box, scale(velocity(box), POINT_ARROW_TIME)), { layer: "moving", label: "v" });
      pen.arrow(point, bend, { layer: "turning" });
      pen.arrow(bend, tip, { layer: "moving" });
      pen.arrow(point, tip, { layer: "sum", label: "u" });
      return {
        rx: r.x,
        ry: r.y,
        "turn-x": turn.x,
        "turn-y": turn.y,
        "sum-x": sum.x,
        "sum-y": sum.y,
        outside: Math.abs(r.x) > box.w / 2 || Math.abs(r.y) > box.h / 2,
      };
    },
  });
}

function defineLever({ invMassAt }: Program): void {
  define("my-lever", {
    title: words("てこの長さ", "The lever"),
    hint: words(
      "止まっている箱の上の辺を、下向きにたたきます。",
      "A resting box is struck downwards on its top edge.",
    ),
    area: [50, 10, 350, 200],
    scene: { bodies: [{ shape: "box", w: 160, h: 120, x: 200, y: 130, mass: 3, locked: true, color: "a" }] },
    params: [{ name: "lever", label: "r × n", default: 60, min: -80, max: 80, step: 10 }],
    layers: [
      { name: "lever", label: words("てこの長さ", "Lever"), color: "ink" },
      { name: "moving", label: words("並進の分", "From moving"), color: "a" },
      { name: "turning", label: words("回転の分", "From turning"), color: "accent" },
    ],
    values: ["omega", "moving", "turning", "gain"],
    draw(pen, { bodies, params }) {
      const [box] = asBoxes(bodies);
      const point = add(box, vec(params.lever, -box.h / 2));
      const gain = 120 * invMassAt(box, point, vec(0, 1));
      pushAt(box, point, vec(0, 120));
      pen.arrow(add(point, vec(0, -45)), point);
      pen.text(add(point, vec(Math.sign(params.lever || 1) * 32, -30)), "j = 120");
      pen.point(box, { color: "a" });
      pen.line([box, point], { label: "r" });
      pen.line([box, vec(point.x, box.y)], { layer: "lever", dashed: true });
      pen.text([(box.x + point.x) / 2, box.y + 12], "r × n", { layer: "lever" });
      pen.arrow(point, add(point, vec(0, box.vy)), { layer: "moving" });
      pen.arrow(add(point, vec(0, box.vy)), add(point, vec(0, gain)), { layer: "turning" });
      return { omega: box.omega, moving: box.vy, turning: gain - box.vy, gain };
    },
  });
}

/** Where the boxes touch, taken as one point. */
function middleOf([first, second = first]: ContactPoint[]): ContactPoint | undefined {
  return first && { ...first, point: scale(add(first.point, second.point), 0.5) };
}

const withCopiedBoxes = (c: ContactPoint): ContactPoint => ({ ...c, a: { ...c.a }, b: { ...c.b } });

function defineTwoBoxes({ bounceAt, closingAt, contactPoints, exchange }: Program): void {
  define("my-two-boxes", {
    title: words("回る箱どうしの力積", "The impulse between two boxes"),
    hint: words("右へ進む A と、止まっている B です。", "A moves to the right, and B is at rest."),
    area: [20, 20, 360, 240],
    scene: {
      bodies: [
        { shape: "box", w: 130, h: 56, x: 125, y: 85, angle: -0.15, vx: 90, mass: 1 },
        { shape: "box", w: 44, h: 170, x: 212, y: 135, mass: 2 },
      ],
    },
    layers: [
      { name: "arms", label: words("腕", "Arms"), color: "ink" },
      { name: "impulse", label: words("力積", "Impulse"), color: "accent" },
      { name: "after", label: words("0.7 秒後", "0.7 s later"), color: "ink" },
    ],
    values: ["state", "closing", "j", "parting", "energy", "plain-j", "plain-parting", "plain-energy"],
    draw(pen, { bodies }) {
      const [a, b] = asBoxes(bodies);
      pen.text(a, "A", { color: "a" });
      pen.text(b, "B", { color: "b" });
      const contact = middleOf(contactPoints(a, b));
      if (!contact) return { state: "apart" };
      const { point, normal } = contact;
      pen.line([a, point], { layer: "arms", color: "a" });
      pen.line([b, point], { layer: "arms", color: "b" });
      pen.point(point, { color: "hit" });
      const closing = closingAt(contact, normal);
      // Below this, it would be printed as 0.
      if (closing < 0.5) return { state: "parting" };

      const right = withCopiedBoxes(contact);
      bounceAt(right, 1);
      const j = b.mass * dot(sub(velocity(right.b), velocity(b)), normal);
      const plainJ = (2 * closing) / (invMass(a) + invMass(b));
      const plain = withCopiedBoxes(contact);
      exchange(plain, normal, plainJ);

      const later = (box: Rigid): Rigid => {
        const moved = { ...box };
        move(moved, ARROW_TIME);
        return moved;
      };
      pen.shape(later(right.a), { layer: "after", color: "a", dashed: true });
      pen.shape(later(right.b), { layer: "after", color: "b", dashed: true });
      pen.arrow(point, add(point, scale(normal, j * ARROW_TIME)), { layer: "impulse", label: "j n" });
      pen.arrow(point, add(point, scale(normal, -j * ARROW_TIME)), { layer: "impulse" });
      const percentKept = (after: ContactPoint): number =>
        (100 * energy([after.a, after.b])) / energy([a, b]);
      return {
        state: "closing",
        closing,
        j,
        parting: -closingAt(right, normal),
        energy: percentKept(right),
        "plain-j": plainJ,
        "plain-parting": -closingAt(plain, normal),
        "plain-energy": percentKept(plain),
      };
    },
  });
}

export function defineImpulses(program: Program): void {
  definePointVelocity(program);
  defineLever(program);
  defineTwoBoxes(program);
}
