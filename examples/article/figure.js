// The figure that the article's listing runs. It is a file of its own, so that `stills --script` can run it too.

CollisionListing.run(["pile-code"], ({ makeBalls, update, LEFT, RIGHT, FLOOR }) => {
  CollisionWidgets.define("my-pile", {
    title: { ja: "ボールの山", en: "A pile of balls" },
    hint: { ja: "箱の中にボールが積もります。", en: "Balls pile up in a bin." },
    area: [0, 0, 400, 300],
    // Inside `scene`, Math.random follows the seed, so new code gets the same balls.
    scene: () => ({
      bodies: makeBalls().map((/** @type {object} */ ball) => ({ shape: "circle", ...ball })),
    }),
    values: [{ name: "deepest", label: { ja: "最大のめり込み", en: "Deepest overlap" }, unit: "px" }],
    step: ({ bodies }, dt) => update(bodies, dt),
    draw(pen, { bodies }) {
      const bin = [
        [LEFT, 0],
        [LEFT, FLOOR],
        [RIGHT, FLOOR],
        [RIGHT, 0],
      ];
      pen.line(bin, { color: "muted", width: 2 });
      const depths = bodies.flatMap((a, i) =>
        bodies.slice(i + 1).map((b) => CollisionWidgets.collide(a, b)?.depth ?? 0),
      );
      return { deepest: Math.max(0, ...depths) };
    },
  });
});
