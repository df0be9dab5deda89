// A stage that follows its element's markup.

import { figureFromAttributes } from "../input/options.ts";
import { plain } from "../input/plain.ts";
import type { Frame } from "../panel/frame.ts";
import { prefersStillness } from "../stage/page.ts";
import type { Stage } from "../stage/stage.ts";
import { begin, openStage, widgetFor } from "../stage/widget.ts";
import type { Widget, WidgetError } from "../types.ts";
import type { Markup } from "./markup.ts";

/** A change to any of these starts the demo again. */
const RESTARTING = ["demo", "seed", "scene", "shared"];
/** These outlast a fresh start of the same demo, even if a script or the reader set them. */
const VIEW = ["show", "hide", "highlight", "controls", "rate"];

export class Running {
  readonly stage: Stage;
  readonly widget: Widget;
  /** What has been applied, which leaves out whatever was refused. */
  applied: Markup;

  constructor(markup: Markup, frame: Frame) {
    this.stage = openStage(figureFromAttributes(markup), () => frame.place());
    this.widget = widgetFor(this.stage);
    this.applied = { ...markup };
  }

  /** Applies all that it can, so that one bad attribute does not hold up the rest. Returns the refusals. */
  follow(markup: Markup): WidgetError[] {
    const refusals: WidgetError[] = [];
    const attempt = (change: () => void): void => {
      try {
        change();
      } catch (error) {
        refusals.push(error as WidgetError);
      }
    };
    const differs = (name: string): boolean => markup[name] !== this.applied[name];
    if (RESTARTING.some(differs)) attempt(() => this.#restart(markup));
    const others = Object.keys({ ...this.applied, ...markup }).filter((name) => !RESTARTING.includes(name));
    for (const name of others.filter(differs)) attempt(() => this.#set(name, markup[name]));
    return refusals;
  }

  /** Makes `follow` apply an attribute again, unless that would restart the demo. Returns whether it will. */
  forget(name: string): boolean {
    return !RESTARTING.includes(name) && delete this.applied[name];
  }

  /** Opens a share string over the markup, which goes on counting as applied. */
  openShared(shared: string): void {
    // The string says whether the stepper was open.
    begin(this.stage, figureFromAttributes({ ...this.#withView(this.applied), step: undefined, shared }));
  }

  #withView(markup: Markup): Record<string, unknown> {
    if (markup.demo !== this.applied.demo) return markup;
    const kept = VIEW.filter((name) => markup[name] === this.applied[name]);
    return {
      ...markup,
      ...Object.fromEntries(kept.map((name) => [name, this.stage.presentation.view[name]])),
    };
  }

  #restart(markup: Markup): void {
    const { stage, applied } = this;
    // It stays paused if the reader or a script paused it. A share string or a step pauses by
    // itself, and so does reduced motion, which also picks the frame.
    const pausedItself = !!(applied.shared ?? applied.step) || prefersStillness();
    begin(
      stage,
      figureFromAttributes(this.#withView(markup)),
      !stage.playing && markup.paused === applied.paused && !pausedItself,
    );
    this.applied = { ...markup };
  }

  #set(name: string, value: string | undefined): void {
    const { stage } = this;
    stage.figure.setAttribute(name, value === undefined ? null : plain(value, name));
    if (name === "paused") stage.setPlaying(!stage.figure.presentation().paused);
    this.applied[name] = value;
    stage.update({ lazily: true });
  }
}
