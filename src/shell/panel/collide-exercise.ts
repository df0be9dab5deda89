import { codeEditor } from "../editor/code-editor.ts";
import { collideExercise } from "../editor/collide/exercise.ts";
import type { Panel } from "./controls.ts";

export const panel: Panel = (stage, host) => codeEditor(stage, host, collideExercise);
