// Sort and sweep, pair by pair. `explain` gives it a stepper, and the page gives each step its code.

/** @typedef {import("../../www/pkg/collision-widgets.mjs").FigureBody} Ball */

/** @param {Ball} ball */
const leftOf = (ball) => ball.x - ball.r;
/** @param {Ball} ball */
const rightOf = (ball) => ball.x + ball.r;

/** @param {Ball[]} sorted */
function* sweep(sorted) {
  for (const [i, a] of sorted.entries()) {
    for (const b of sorted.slice(i + 1)) {
      const isBeyond = leftOf(b) >= rightOf(a);
      yield { a, b, isBeyond };
      if (isBeyond) break;
    }
  }
}

/**
 * Sorts the balls, and draws their ranges on x in that order.
 * @param {import("../../www/pkg/collision-widgets.mjs").Pen} pen
 * @param {Ball[]} balls
 */
function sortAndDraw(pen, balls) {
  for (const [row, ball] of balls.sort((a, b) => leftOf(a) - leftOf(b)).entries()) {
    const y = 250 + row * 10;
    const ends = [leftOf(ball), rightOf(ball)].map((x) => ({ x, y }));
    pen.line(ends, { hue: ball.hue, width: 2 });
  }
}

CollisionWidgets.define("my-sort-and-sweep", {
  title: { ja: "ソート＆スイープを 1 組ずつ", en: "Sort and sweep, pair by pair" },
  scene: {
    bodies: [
      { shape: "circle", r: 45, x: 90, y: 110, hue: 190, label: "A" },
      { shape: "circle", r: 35, x: 150, y: 150, hue: 35, label: "B" },
      { shape: "circle", r: 40, x: 290, y: 80, hue: 120, label: "C" },
      { shape: "circle", r: 45, x: 340, y: 180, hue: 320, label: "D" },
      { shape: "circle", r: 35, x: 500, y: 120, hue: 230, label: "E" },
    ],
  },
  values: ["tests"],
  draw(pen, { bodies }) {
    sortAndDraw(pen, bodies);
    return { tests: [...sweep(bodies)].filter(({ isBeyond }) => !isBeyond).length };
  },
  steps: ["sort", "test", "stop"],
  *explain(pen, { bodies }) {
    sortAndDraw(pen, bodies);
    const order = bodies.map(({ label }) => label).join(", ");
    yield {
      step: "sort",
      caption: { ja: `左端の順は ${order} です。`, en: `By left end, the order is ${order}.` },
    };

    for (const { a, b, isBeyond } of sweep(bodies)) {
      const hit = CollisionWidgets.collide(a, b) !== null;
      sortAndDraw(pen, bodies);
      const edge = [0, 300].map((y) => ({ x: rightOf(a), y }));
      pen.line(edge, { hue: a.hue, dashed: true });
      for (const ball of [a, b]) pen.shape(ball, { color: hit ? "hit" : "ink", fill: 0, width: 1.5 });

      if (isBeyond) {
        const ja = `${b.label} は ${a.label} の右端より先にあるので、${a.label} の走査を打ち切ります。`;
        yield {
          step: "stop",
          caption: { ja, en: `${b.label} begins past the end of ${a.label}, so that scan stops.` },
        };
      } else {
        const ja = `${a.label} と ${b.label} は x で重なるので調べます。衝突して${hit ? "います" : "いません"}。`;
        const en = `${a.label} and ${b.label} overlap on x, so they are tested. They ${hit ? "" : "do not "}collide.`;
        yield { step: "test", caption: { ja, en } };
      }
    }
  },
});
