// Which controls a demo gets, in order.

import type { Stage } from "../stage/stage.ts";
import { make, setText, type Section } from "./dom.ts";
import { parameters } from "./parameters.ts";
import { sharing } from "./sharing.ts";
import { stepper } from "./stepper.ts";
import { transport } from "./transport.ts";

function readout(stage: Stage): Section {
  const element = make("p", "readout");
  return {
    element,
    refresh() {
      element.hidden = !!stage.explained;
      setText(element, stage.figure.describe());
    },
  };
}

export function controls(stage: Stage, host: HTMLElement): Section[] {
  const { explains } = stage.declaration;
  const sections = [
    readout(stage),
    transport(stage),
    parameters(stage),
    explains && stepper(stage),
    sharing(stage, host),
  ];
  return sections.filter((section) => section !== false);
}
