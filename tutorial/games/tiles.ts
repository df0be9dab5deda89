// A character on a floor of tiles.

import { asBoxes, define, words } from "../library.ts";
import { collideAabbs, range, wayOut } from "../program/aabb.js";
import { clamp } from "../program/solver.js";
import type { RigidBox } from "../program/types.ts";
import { add, scale, vec } from "../program/vectors.js";
import type { Program } from "./program.ts";

const TILE = 40;
const GROUND = 110;
const TOP_SPEED = 90;
/** The share of the way to the wanted speed that one frame covers. */
const ACCELERATION = 0.1;

const tile = (column: number, row: number) =>
  ({
    shape: "box",
    w: TILE,
    h: TILE,
    x: (column + 0.5) * TILE,
    y: GROUND + (row + 0.5) * TILE,
    static: true,
    locked: true,
  }) as const;
type Tile = ReturnType<typeof tile>;

const FLOOR = Array.from({ length: 10 }, (_, column) => tile(column, 0));

function defineWalk(
  id: `my-${string}`,
  walk: (hero: RigidBox, tiles: RigidBox[], dt: number) => void,
  tiles: Tile[],
): void {
  define(id, {
    title: words("タイルの上を歩く", "Walking on tiles"),
    hint: words(
      "キャラクターが、目印の真下へ歩いていきます。",
      "A character walks until it is under the marker.",
    ),
    area: [0, 0, 400, 160],
    scene: {
      bodies: [
        { shape: "circle", r: 12, x: 340, y: 36, color: "accent" },
        { shape: "box", w: 24, h: 36, x: 110, y: GROUND - 18, mass: 1, locked: true, color: "a" },
        ...tiles,
      ],
    },
    state: { blocked: false },
    values: ["blocked"],
    step({ bodies: [marker, ...rest], state }, dt) {
      const [hero, ...tiles] = asBoxes(rest);
      const distance = clamp(marker.x, 20, 380) - hero.x;
      const wanted = clamp(3 * distance, -TOP_SPEED, TOP_SPEED);
      hero.vx += (wanted - hero.vx) * ACCELERATION;
      walk(hero, tiles, dt);
      state.blocked = Math.abs(distance) > 1 && Math.abs(hero.vx) < 1e-9;
    },
    draw(pen, { bodies: [marker, hero], state: { blocked } }) {
      pen.line([marker, vec(marker.x, GROUND)], { color: "accent", dashed: true });
      if (blocked) pen.text([hero.x, hero.y - 32], words("進めない", "blocked"));
      return { blocked };
    },
  });
}

function defineSeam(): void {
  define("my-seam", {
    title: words("継ぎ目の拡大図", "A seam, enlarged"),
    hint: words(
      "床にめり込んだキャラクターと、左のタイルから抜け出す二つの道です。",
      "A character sunk into the floor, and its two ways out of the left tile.",
    ),
    area: [0, 0, 400, 230],
    scene: {
      bodies: [
        { shape: "box", w: 170, h: 80, x: 115, y: 180, locked: true, color: "b" },
        { shape: "box", w: 170, h: 80, x: 285, y: 180, locked: true },
        { shape: "box", w: 110, h: 150, x: 229, y: 120, color: "a" },
      ],
    },
    layers: [{ name: "ways", label: words("抜け出す道", "Ways out"), color: "ink" }],
    values: ["state", "along-x", "along-y"],
    draw(pen, { bodies }) {
      const [left, , hero] = asBoxes(bodies);
      const mtv = collideAabbs(left, hero);
      if (!mtv) return { state: "apart" };
      const x = wayOut(range(left.x, left.w), range(hero.x, hero.w), vec(1, 0));
      const y = wayOut(range(left.y, left.h), range(hero.y, hero.h), vec(0, 1));
      // The corner that has furthest to go.
      const corner = vec(hero.x - (x.normal.x * hero.w) / 2, hero.y - (y.normal.y * hero.h) / 2);
      for (const { normal, depth } of [x, y]) {
        const isMtv = normal.x === mtv.normal.x;
        const style = isMtv ? ({ color: "accent", label: "MTV" } as const) : { dashed: true };
        pen.arrow(corner, add(corner, scale(normal, depth)), { layer: "ways", ...style });
      }
      return { state: mtv.normal.x ? "sideways" : "upright", "along-x": x.depth, "along-y": y.depth };
    },
  });
}

export function defineTiles({ walkByAxis, walkByMtv }: Program): void {
  defineWalk("my-walk-by-mtv", walkByMtv, FLOOR);
  defineWalk("my-walk-by-axis", walkByAxis, [...FLOOR, tile(0, -1)]);
  defineSeam();
}
