import { mount } from "collision-widgets";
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
