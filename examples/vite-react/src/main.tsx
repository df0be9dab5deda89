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
  return (
    <main>
      <h1>A pile of balls</h1>
      <button onClick={() => setIterations(20)}>Use 20 iterations</button>
      <button onClick={() => setShown(!shown)}>{shown ? "Hide" : "Show"} the figures</button>
      {shown && <collision-widget id="balls" demo="ball-stack" iterations={iterations} />}
      {shown && <Boxes />}
    </main>
  );
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
