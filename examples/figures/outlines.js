// Two concave outlines. A body must be convex, so each is an unseen box that carries its outline as a key.

/** @typedef {number[]} Point */

/**
 * Where two edges cross, if they do. Each includes its start but not its end, so a corner counts once.
 * @param {Point[]} edge
 * @param {Point[]} other
 */
function crossing([[ax, ay], [bx, by]], [[cx, cy], [dx, dy]]) {
  const across = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const t = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / across;
  const u = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / across;
  return t >= 0 && t < 1 && u >= 0 && u < 1 ? [[ax + t * (bx - ax), ay + t * (by - ay)]] : [];
}

CollisionWidgets.define("my-outlines", {
  title: { ja: "凹んだ図形の交点", en: "Where concave outlines cross" },
  hint: { ja: "図形を動かしたり回したりします。", en: "Move or turn either shape." },
  handles: ["move", "turn"],
  drawBodies: false,
  scene: {
    bodies: [
      {
        shape: "box",
        w: 180,
        h: 160,
        x: 230,
        y: 150,
        outline: [
          [-90, -80],
          [90, -80],
          [90, -35],
          [-35, -35],
          [-35, 35],
          [90, 35],
          [90, 80],
          [-90, 80],
        ],
      },
      {
        shape: "box",
        w: 160,
        h: 140,
        x: 350,
        y: 140,
        angle: 0.2,
        outline: [
          [-80, -70],
          [80, 0],
          [-80, 70],
          [-30, 0],
        ],
      },
    ],
  },
  values: ["crossings"],
  draw(pen, { bodies }) {
    const [edges, others] = bodies.map(({ x, y, angle, outline }, i) => {
      const shape = { shape: /** @type {const} */ ("polygon"), vertices: outline, x, y, angle };
      pen.shape(shape, { color: i ? "b" : "a" });
      const corners = CollisionWidgets.corners(shape);
      return corners.map((corner, k) => [corner, corners[(k + 1) % corners.length]]);
    });
    const points = edges.flatMap((edge) => others.flatMap((other) => crossing(edge, other)));
    for (const point of points) pen.point(point, { color: "hit" });
    return { crossings: points.length };
  },
});
