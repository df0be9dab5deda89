// What `check-your-code` tells its picture. `receive` in its Rust file reads these messages.

import type { Verdict } from "../../check/collide/judge.ts";
import type { Stage } from "../../stage/stage.ts";
import type { Enlargement } from "./enlargement.ts";

function send(stage: Stage, message: object): void {
  stage.figure.receive(message);
  stage.update({ lazily: true });
}

export function showPair(stage: Stage, { onStage, zoom }: Enlargement): void {
  send(stage, { scene: { bodies: onStage }, zoom });
}

export function showAnswer(stage: Stage, { hit, miss, fault }: Verdict): void {
  send(stage, { answer: miss ? null : (hit ?? "invalid"), right: !fault });
}

export function clearAnswer(stage: Stage): void {
  if (!stage.destroyed) send(stage, {});
}
