// The Minkowski difference of two boxes, on a grid with y up.

CollisionWidgets.define("my-minkowski", {
  title: { ja: "ミンコフスキー差", en: "A Minkowski difference" },
  area: [-8, 8, 8, -8],
  handles: ["move", "resize"],
  scene: {
    bodies: [
      { shape: "box", w: 3, h: 2, x: 4.5, y: 6, label: "A" },
      { shape: "box", w: 2, h: 2, x: 6, y: 2, label: "B" },
    ],
  },
  layers: [
    { name: "grid", color: "muted" },
    { name: "difference", color: "accent" },
  ],
  values: ["hit"],
  // Boxes that were too big or too far apart would put their difference outside the picture.
  drag(box, { bodies }) {
    const [other] = bodies.filter((body) => body !== box);
    for (const [place, size] of ["xw", "yh"]) {
      box[size] = Math.min(box[size], 6);
      const most = 7 - (box[size] + other[size]) / 2;
      box[place] = Math.min(Math.max(box[place], other[place] - most), other[place] + most);
    }
  },
  draw(pen, { bodies: [a, b] }) {
    pen.grid(1, { layer: "grid" });
    const x = a.x - b.x;
    const y = a.y - b.y;
    const w = a.w + b.w;
    const h = a.h + b.h;
    pen.shape({ shape: "box", x, y, w, h }, { layer: "difference", label: "A − B" });
    for (const cornerX of [x - w / 2, x + w / 2]) {
      for (const cornerY of [y - h / 2, y + h / 2]) {
        const label = `(${+cornerX.toFixed(1)}, ${+cornerY.toFixed(1)})`;
        pen.point([cornerX, cornerY], { layer: "difference", label });
      }
    }
    const hit = CollisionWidgets.collide(a, b) !== null;
    pen.point([0, 0], { color: hit ? "hit" : "ink", label: { ja: "原点", en: "origin" } });
    return { hit };
  },
});
