// Starting a stage from options, and the public handle on it.

import { failure } from "../errors.ts";
import { checkedLook, checkedSwitch, createFigure, type Unchecked } from "../input/options.ts";
import { plain } from "../input/plain.ts";
import { writeShare } from "../input/share.ts";
import type { Snapshot, Widget } from "../types.ts";
import { followKeys } from "./keys.ts";
import { prefersStillness } from "./page.ts";
import { followPointer } from "./pointer.ts";
import { Stage, type Surround } from "./stage.ts";

/** Checks all the options, and only then calls `build`, so that a refusal changes nothing. */
function begin(
  demo: string,
  options: Unchecked,
  build: (figure: Stage["figure"], look: Stage["look"]) => Stage,
): Stage {
  const look = checkedLook(options);
  const paused = checkedSwitch("paused", options.paused, false) || options.shared !== undefined;
  const figure = createFigure(demo, options);
  const still = !paused && prefersStillness();
  if (still) figure.runToLesson();
  const stage = build(figure, look);
  stage.look = look;
  stage.playing = !paused && !still;
  stage.arranged = options.shared !== undefined || options.scene !== undefined;
  stage.present(figure);
  return stage;
}

/** `place` gives the canvas and its surround, once the options have proved good. */
export function openStage(
  demo: string,
  options: Unchecked,
  place: () => { canvas: HTMLCanvasElement; surround?: Surround; adopt?: (stage: Stage) => void },
): Stage {
  return begin(demo, options, (figure, look) => {
    try {
      const { canvas, surround, adopt } = place();
      const stage = new Stage(canvas, figure, look, surround);
      stage.undos.push(followPointer(stage), followKeys(stage));
      adopt?.(stage);
      return stage;
    } catch (error) {
      figure.free();
      throw error;
    }
  });
}

/** Starts again with other options. If they are refused, what was running goes on untouched. */
export function reopenStage(stage: Stage, demo: string, options: Unchecked): void {
  begin(demo, options, () => stage);
}

export function shareOf(stage: Stage): string {
  return writeShare(stage.figure.save() as { demo: string });
}

export function widgetFor(stage: Stage): Widget {
  function alive(method: string): Stage["figure"] {
    if (!stage.destroyed) return stage.figure;
    throw failure("destroyed", `${method}() was called on a destroyed widget; mount a new one.`);
  }

  /** A script that reads a widget may read its canvas next, wherever that is. */
  function drawn(method: string): Stage["figure"] {
    const figure = alive(method);
    stage.ensureDrawn();
    return figure;
  }

  function setPlaying(method: string, playing: boolean): void {
    alive(method);
    stage.setPlaying(playing);
    stage.update();
  }

  // Arguments are copied first: a getter in one could destroy the widget.
  return {
    play: () => setPlaying("play", true),
    pause: () => setPlaying("pause", false),
    step(n = 1) {
      const count = plain(n, "the step count");
      alive("step").step(count);
      stage.update();
    },
    reset() {
      alive("reset").reset();
      stage.update();
    },
    set(name, value) {
      const [key, setting] = [plain(name, "name"), plain(value, "value")];
      alive("set").set(key, setting);
      stage.update();
    },
    seek(frame) {
      const wanted = plain(frame, "frame");
      alive("seek").seek(wanted);
      stage.update();
    },
    snapshot: () => drawn("snapshot").snapshot() as Snapshot,
    share() {
      drawn("share");
      return shareOf(stage);
    },
    destroy: () => stage.destroy(),
  };
}
