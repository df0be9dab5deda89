import { define, mount } from "collision-widgets";
import { run } from "collision-widgets/listing";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

/** A widget mounted by hand, for when the component needs its methods. */
function Boxes() {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const widget = mount(host.current!, "sat-boxes");
    return () => widget.destroy();
  }, []);
  return <div id="boxes" ref={host} />;
}

const FALL = `const GRAVITY = 500;

function fall(ball, dt) {
  ball.vy += GRAVITY * dt;
  ball.y += ball.vy * dt;
  if (ball.y > 280 && 0 < ball.vy) ball.vy *= -1;
}`;

/** A listing that the reader can change, and the figure that it runs. */
function Drop() {
  useEffect(
    () =>
      run(["fall"], ({ fall }) => {
        define("my-drop", {
          title: "A bouncing ball",
          scene: { bodies: [{ shape: "circle", r: 20, x: 300, y: 50 }] },
          step: ({ bodies: [ball] }, dt) => fall(ball, dt),
        });
      }),
    [],
  );
  return (
    <>
      <collision-listing id="fall" for="drop">
        <pre>{FALL}</pre>
      </collision-listing>
      <collision-widget id="drop" demo="my-drop" />
    </>
  );
}

function Lesson() {
  const [shown, setShown] = useState(true);
  const [iterations, setIterations] = useState(1);
  const [plain, setPlain] = useState(true);
  return (
    <main>
      <h1>A pile of balls</h1>
      <button onClick={() => setIterations(20)}>Use 20 iterations</button>
      <button onClick={() => setShown(!shown)}>{shown ? "Hide" : "Show"} the figures</button>
      <button onClick={() => setPlain(!plain)}>{plain ? "Add" : "Remove"} the bin and the controls</button>
      {shown && (
        <>
          <p>
            At <collision-value for="pile" name="iterations" /> iterations,{" "}
            <collision-highlight for="pile" layer="overlaps">
              the deepest overlap
            </collision-highlight>{" "}
            is <collision-value for="pile" name="deepest" digits={1} /> px.
          </p>
          <collision-widget
            id="pile"
            demo="ball-stack"
            iterations={iterations}
            bin={!plain}
            controls={!plain}
          />
          <Boxes />
          <Drop />
        </>
      )}
    </main>
  );
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
