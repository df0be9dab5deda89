// A listing and its figure, for the tests of each engine.

export const FALL = `const GRAVITY = 500;

function fall(ball, dt) {
  ball.vy += GRAVITY * dt;
  ball.y += ball.vy * dt;
}`;

export const LISTING_SCRIPT = '<script src="/pkg/collision-listing.js"></script>';

const escaped = (code) => code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const listing = (id, code, attributes = "") =>
  `<collision-listing id="${id}" ${attributes}><pre>${escaped(code)}</pre></collision-listing>`;

/** `uses` counts the calls of `use`, and `names` are those of the last. */
export const runs = (...ids) => `<script>
  window.uses = 0;
  window.end = CollisionListing.run(${JSON.stringify(ids)}, (names) => {
    window.uses++;
    window.names = names;
    if (names.refuse) throw new Error("refused");
    CollisionWidgets.define("my-drop", {
      title: "A ball",
      scene: { bodies: [{ shape: "circle", r: 20, x: 300, y: 50 }] },
      step: ({ bodies: [ball] }, dt) => names.fall(ball, dt),
    });
  });
</script>`;

export const FIGURE = '<collision-widget id="drop" demo="my-drop" paused></collision-widget>';
export const DROP = LISTING_SCRIPT + listing("fall", FALL) + FIGURE + runs("fall");

/** `FALL`, with these lines from line 4 on. */
export const falling = (lines) => FALL.replace("  ball.vy +=", `${lines}\n  ball.vy +=`);
