// A box swept past three others. Padding each by the mover's size turns the sweep into a ray.

CollisionWidgets.define("my-swept-box", {
  title: { ja: "矩形のスイープ", en: "A swept box" },
  hint: { ja: "矩形や行き先をドラッグします。", en: "Drag the boxes, or the goal." },
  scene: {
    bodies: [
      { shape: "box", w: 50, h: 36, x: 60, y: 230 },
      { shape: "circle", r: 12, x: 550, y: 70, color: "ink" },
      { shape: "box", w: 70, h: 50, x: 170, y: 80, static: true },
      { shape: "box", w: 60, h: 70, x: 370, y: 135, static: true },
      { shape: "box", w: 90, h: 30, x: 490, y: 240, static: true },
    ],
  },
  layers: [
    { name: "padded", color: "muted" },
    { name: "hit", color: "hit" },
  ],
  values: ["time", "outcome"],
  draw(pen, { bodies: [mover, goal, ...obstacles] }) {
    const dx = goal.x - mover.x;
    const dy = goal.y - mover.y;
    let first = { time: 1, nx: 0, ny: 0 };
    for (const { x, y, w, h } of obstacles) {
      const padded = { x, y, w: w + mover.w, h: h + mover.h };
      pen.shape({ shape: "box", ...padded }, { layer: "padded", dashed: true });
      const onX = [-1, 1].map((side) => (x + (side * padded.w) / 2 - mover.x) / dx);
      const onY = [-1, 1].map((side) => (y + (side * padded.h) / 2 - mover.y) / dy);
      const time = Math.max(Math.min(...onX), Math.min(...onY));
      const leaves = Math.min(Math.max(...onX), Math.max(...onY));
      if (!(time >= 0 && time < leaves && time < first.time)) continue;
      const isSide = time === Math.min(...onX);
      first = { time, nx: isSide ? -Math.sign(dx) : 0, ny: isSide ? 0 : -Math.sign(dy) };
    }
    pen.arrow(mover, goal);
    if (obstacles.some((box) => CollisionWidgets.collide(mover, box))) return { outcome: "inside" };
    if (first.time === 1) return { outcome: "clear" };

    const stop = { ...mover, x: mover.x + dx * first.time, y: mover.y + dy * first.time };
    const normal = { ja: "法線", en: "normal" };
    pen.shape(stop, { layer: "hit" });
    pen.arrow(stop, [stop.x + first.nx * 70, stop.y + first.ny * 70], { layer: "hit", label: normal });
    return { time: first.time, outcome: "hit" };
  },
});
