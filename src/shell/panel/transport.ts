// Play, step, reset, undo and the timeline.

import type { Travel } from "#core";
import type { Controller } from "../controller/controller.ts";
import { fill, words } from "../words.ts";
import { button, iconButton, make, setIcon, setText, type Section } from "../dom.ts";

const PLAY = words("再生", "Play");
const PAUSE = words("一時停止", "Pause");
const STEP = words("1 フレーム進める", "Step");
export const RESET = words("リセット", "Reset");
export const UNDO = words("元に戻す", "Undo");
const TIMELINE = words("タイムライン（フレーム）", "Timeline, in frames");
const CUT_SHORT = words(
  "シーンが大きいため、巻き戻せるのは {0} 秒までです。",
  "This scene is big, so only the last {0} s can be rewound.",
);

export function playButton(controller: Controller): Section {
  const { lang } = controller;
  const element = iconButton("play", PLAY[lang], () => controller.act({ time: "toggle" }, { by: "reader" }));
  return {
    element,
    refresh() {
      // One that has stopped on an error plays on once that is cleared, but is not playing now.
      const playing = controller.presentation.playing && !controller.failure;
      element.disabled = !!controller.failure;
      setIcon(element, playing ? "pause" : "play", (playing ? PAUSE : PLAY)[lang]);
    },
  };
}

/** Those of `play`, `reset` and `timeline` that are among `names`. */
export function transport(controller: Controller, names: string[]): Section | undefined {
  const [hasPlay, hasReset, hasTimeline] = ["play", "reset", "timeline"].map((name) => names.includes(name));
  if (!hasPlay && !hasReset && !hasTimeline) return undefined;
  const { lang } = controller;
  const whilePaused = (time: Travel): void =>
    void controller.act([{ time: "pause" }, { time }], { by: "reader" });
  const play = playButton(controller);
  const step = iconButton("step", STEP[lang], () => whilePaused("stepOnce"));
  const reset = iconButton("reset", RESET[lang], () => controller.act("reset", { by: "reader" }));
  // In words, because its icon is much like Reset's.
  const undo = button(UNDO[lang], () =>
    controller.act("undo", { by: "reader", say: () => controller.description }),
  );
  undo.part.add("undo");
  const timeline = make("input", "timeline", {
    type: "range",
    ariaLabel: TIMELINE[lang],
    // The history may have moved on since the slider last showed it.
    oninput: () => whilePaused({ seek: Math.max(timeline.valueAsNumber, controller.status.oldest) }),
    // A finger may only be scrolling past, so it pauses once it moves the slider.
    onpointerdown: (event) => event.pointerType !== "touch" && whilePaused("pause"),
  });
  const time = make("span", "time");
  const note = make("small", "note");
  const element = make("div", hasTimeline ? "transport" : "transport short");
  element.append(
    ...(hasPlay ? [play.element, step] : []),
    ...(hasReset ? [reset, undo] : []),
    ...(hasTimeline ? [timeline, time, note] : []),
  );
  return {
    element,
    refresh(status) {
      const { frame, clock, oldest, newest, cutShort } = status;
      play.refresh?.(status);
      // The focus would go with it.
      if (!status.canUndo && undo.matches(":focus")) reset.focus({ preventScroll: true });
      undo.hidden = !status.canUndo;
      Object.assign(timeline, { min: oldest, max: newest, value: frame });
      time.style.setProperty("--_digits", String((newest / 60).toFixed(2).length + 1));
      setText(time, `${(clock / 60).toFixed(2)} s`);
      setText(note, cutShort ? fill(CUT_SHORT[lang], Math.floor((newest - oldest) / 60)) : "");
    },
  };
}
