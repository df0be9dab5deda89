// Where two boxes touch.

import { asBoxes, define, words } from "../library.ts";
import { collide, corners, maxBy } from "../program/sat.js";
import { add, dot, scale } from "../program/vectors.js";
import type { Program } from "./program.ts";

const POINTS = { name: "points", label: words("接触点", "Contact points"), color: "hit" } as const;

function defineDeepestCorner(): void {
  define("my-deepest-corner", {
    title: words("いちばん深い角", "The deepest corner"),
    hint: words("傾いた箱と床です。", "A tilted box and the floor."),
    area: [0, 0, 400, 210],
    scene: {
      bodies: [
        { shape: "box", w: 2000, h: 1000, x: 200, y: 660, locked: true },
        { shape: "box", w: 160, h: 70, x: 200, y: 131, angle: -0.25 },
      ],
    },
    handles: ["move", "turn"],
    layers: [POINTS],
    values: ["depth"],
    draw(pen, { bodies }) {
      const [floor, box] = asBoxes(bodies);
      const contact = collide(floor, box);
      if (!contact) return { depth: null };
      const { normal, depth } = contact;
      const corner = maxBy(corners(box), (p) => -dot(p, normal));
      pen.point(corner, { layer: "points", label: words("接触点", "contact point") });
      pen.arrow(corner, add(corner, scale(normal, 50)), { label: "n" });
      return { depth };
    },
  });
}

function defineClipping({ faces, touchPoints, trim }: Program): void {
  define("my-clipping", {
    title: words("クリッピング", "Clipping"),
    hint: words("二つの箱 A と B です。", "Two boxes, A and B."),
    area: [0, 0, 400, 240],
    scene: {
      bodies: [
        { shape: "box", w: 200, h: 76, x: 150, y: 180 },
        { shape: "box", w: 200, h: 76, x: 240, y: 116, angle: -0.1 },
      ],
    },
    handles: ["move", "turn"],
    layers: [
      { name: "reference", label: words("参照辺", "Reference edge"), color: "accent" },
      { name: "incident", label: words("入射辺", "Incident edge"), color: "ink" },
      { name: "sides", label: words("切り取り線", "Cutting lines"), color: "accent" },
      { name: "trimmed", label: words("残った部分", "What is left"), color: "ink" },
      POINTS,
    ],
    values: ["owner", "count"],
    draw(pen, { bodies }) {
      const [a, b] = asBoxes(bodies);
      pen.text(a, "A", { color: "a" });
      pen.text(b, "B", { color: "b" });
      const contact = collide(a, b);
      if (!contact) return { owner: null, count: null };

      const [reference, incident] = faces(a, b, contact.normal);
      pen.line([reference.from, reference.to], { layer: "reference", label: words("参照辺", "reference") });
      pen.line([incident.from, incident.to], { layer: "incident", label: words("入射辺", "incident") });
      for (const end of [reference.from, reference.to]) {
        const side = [-500, 500].map((reach) => add(end, scale(reference.normal, reach)));
        pen.line(side, { layer: "sides", dashed: true });
      }
      const ends = trim(incident, reference);
      if (ends.length) pen.line(ends, { layer: "trimmed" });
      for (const end of ends) pen.point(end, { layer: "trimmed", dashed: true });
      const points = touchPoints(a, b, contact.normal);
      for (const point of points) pen.point(point, { layer: "points" });
      return { owner: dot(reference.normal, contact.normal) > 0 ? "A" : "B", count: points.length };
    },
  });
}

export function definePoints(program: Program): void {
  defineDeepestCorner();
  defineClipping(program);
}
