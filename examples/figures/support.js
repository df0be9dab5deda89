// A point on a circle chooses a direction, and with that the polygon's farthest vertex. `drag` keeps it there.

const DIAL = 2.6;

CollisionWidgets.define("my-support", {
  title: { ja: "サポート点", en: "The support vertex" },
  hint: { ja: "円の上の点をドラッグします。", en: "Drag the point round the circle." },
  area: [-5, 3.4, 5, -3.4],
  scene: {
    bodies: [
      { shape: "circle", r: 0.16, x: 0.8 * DIAL, y: 0.6 * DIAL, color: "accent" },
      {
        shape: "polygon",
        vertices: [
          [1.9, 0],
          [0.9, 1.7],
          [-1.4, 1.2],
          [-1.7, -0.9],
          [0.4, -1.8],
        ],
        color: "a",
        locked: true,
      },
    ],
  },
  drag(point) {
    const angle = Math.atan2(point.y, point.x);
    point.x = DIAL * Math.cos(angle);
    point.y = DIAL * Math.sin(angle);
  },
  values: ["degrees", "reach"],
  draw(pen, { bodies: [point, polygon] }) {
    const dx = point.x / DIAL;
    const dy = point.y / DIAL;
    const vertices = CollisionWidgets.corners(polygon);
    const reaches = vertices.map(([x, y]) => x * dx + y * dy);
    const reach = Math.max(...reaches);
    const [x, y] = vertices[reaches.indexOf(reach)];
    const angle = (Math.atan2(dy, dx) + 2 * Math.PI) % (2 * Math.PI);
    const degrees = (angle * 180) / Math.PI;

    pen.grid(1);
    pen.arc([0, 0], DIAL, 0, 2 * Math.PI, { color: "muted", width: 2 });
    pen.arc([0, 0], 0.5, 0, angle, { color: "accent", fill: 0.3, width: 0, label: `${degrees.toFixed(0)}°` });
    pen.arrow([0, 0], point, { color: "accent" });
    const across = [-9, 9].map((far) => [x - dy * far, y + dx * far]);
    pen.line(across, { dashed: true });
    pen.point([x, y], { label: `(${x}, ${y})` });
    return { degrees, reach };
  },
});
