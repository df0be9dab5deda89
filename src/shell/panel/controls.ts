// Which controls a demo gets, in order.

import { codeEditor } from "../editor/code-editor.ts";
import { collideExercise } from "../editor/collide/exercise.ts";
import type { Stage } from "../stage/stage.ts";
import { make, setText, type Section } from "./dom.ts";
import { parameters } from "./parameters.ts";
import { sceneEditor } from "./scene-editor.ts";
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
  const { id, explains } = stage.declaration;
  const checksCode = id === "check-your-code";
  const sections = [
    !checksCode && readout(stage),
    transport(stage),
    parameters(stage),
    explains && stepper(stage),
    checksCode && codeEditor(stage, host, collideExercise),
    id === "sandbox" && sceneEditor(stage),
    sharing(stage, host),
  ];
  return sections.filter((section) => section !== false);
}
