// Bricks that break. A rewind repeats the whole game: the keys, the random serves and the score.

/** @param {import("../../www/pkg/collision-widgets.mjs").FigureBody} paddle */
function keepOnRail(paddle) {
  paddle.x = Math.min(Math.max(paddle.x, paddle.w / 2), 600 - paddle.w / 2);
  paddle.y = 275;
}

CollisionWidgets.define("my-bricks", {
  title: { ja: "ブロックくずし", en: "Bricks that break" },
  hint: {
    ja: "矢印キーかボタン、またはドラッグでパドルを動かします。",
    en: "Move the paddle with the arrows, or drag it.",
  },
  params: [
    { name: "left", label: { ja: "左へ", en: "Left" }, default: false, key: "ArrowLeft" },
    { name: "right", label: { ja: "右へ", en: "Right" }, default: false, key: "ArrowRight" },
  ],
  scene: () => ({
    bodies: [
      { shape: "circle", r: 8, x: 300, y: 250, locked: true, color: "ink" },
      { shape: "box", w: 110, h: 20, x: 300, y: 275 },
      ...Array.from({ length: 24 }, (_, i) => ({
        shape: /** @type {const} */ ("box"),
        w: 64,
        h: 18,
        x: 55 + (i % 8) * 70,
        y: 50 + Math.floor(i / 8) * 24,
        locked: true,
        color: /** @type {const} */ ("b"),
        points: 3 - Math.floor(i / 8),
      })),
    ],
  }),
  state: { score: 0 },
  values: ["score"],
  drag: keepOnRail,
  step(world, dt) {
    const [ball, paddle, ...bricks] = world.bodies;
    paddle.x += (Number(world.params.right) - Number(world.params.left)) * 420 * dt;
    keepOnRail(paddle);
    if (!ball.vy || ball.y > 320) {
      const angle = Math.random() * 1.6 - 0.8;
      Object.assign(ball, { x: paddle.x, y: 250, vx: 260 * Math.sin(angle), vy: -260 * Math.cos(angle) });
    }
    ball.x += ball.vx * dt;
    ball.y += ball.vy * dt;
    if (ball.x < ball.r) ball.vx = Math.abs(ball.vx);
    if (ball.x > 600 - ball.r) ball.vx = -Math.abs(ball.vx);
    if (ball.y < ball.r) ball.vy = Math.abs(ball.vy);

    for (const box of [paddle, ...bricks]) {
      const contact = CollisionWidgets.collide(box, ball);
      if (!contact) continue;
      const [nx, ny] = contact.normal;
      const closing = Math.max(-(ball.vx * nx + ball.vy * ny), 0);
      ball.vx += 2 * closing * nx;
      ball.vy += 2 * closing * ny;
      if (box === paddle) continue;
      world.state.score += box.points;
      world.bodies = world.bodies.filter((body) => body !== box);
    }
  },
  draw(pen, { state: { score } }) {
    pen.text([300, 18], { ja: `得点 ${score}`, en: `Score ${score}` });
    return { score };
  },
});
