// What `check-your-code` tells its picture.

import type { Answered } from "../../check/collide/attempt.ts";
import type { Verdict } from "../../check/collide/judge.ts";
import type { Stage } from "../../stage/stage.ts";
import type { Enlargement } from "./enlargement.ts";

export function showPair(stage: Stage, { onStage, zoom }: Enlargement): void {
  stage.jumpTo({ bodies: onStage }, [0, 0, 0, 0, zoom]);
}

export function showAnswer(stage: Stage, zoom: number, _: Answered, { hit, miss, fault }: Verdict): void {
  const numbers = hit ? [...hit.normal, hit.depth] : [0, 0, 0];
  stage.figure.annotate([miss ? 1 : hit ? 2 : 3, ...numbers, zoom, Number(!fault)]);
  stage.update();
}

export function clearAnswer(stage: Stage): void {
  if (stage.destroyed || stage.declaration.id !== "check-your-code") return;
  stage.figure.annotate([]);
  stage.update();
}

/** A reset or a link puts another pair on the stage. */
export const stillShowsPair = (stage: Stage): boolean =>
  (stage.figure.save() as { memo: number[] }).memo.length > 0;
