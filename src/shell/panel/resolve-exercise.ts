import { codeEditor } from "../editor/code-editor.ts";
import { resolveExercise } from "../editor/resolve/exercise.ts";
import type { Panel } from "./controls.ts";

export const panel: Panel = (stage, host) => codeEditor(stage, host, resolveExercise);
