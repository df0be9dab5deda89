// The attributes that change a running widget without starting it again.

import { demos } from "./demos.ts";
import { OPTION_ATTRIBUTES, type Markup } from "./input/attributes.ts";
import { checkedLook, checkedSwitch, oneOf } from "./input/options.ts";
import type { Stage } from "./stage/stage.ts";
import type { Widget } from "./types.ts";

export interface Running {
  stage: Stage;
  widget: Widget;
  /** What has been applied, which leaves out whatever was refused. */
  markup: Markup;
}

/** Applies what differs, each change through `attempt`. */
export function adjust(
  { stage, widget, markup }: Running,
  wanted: Markup,
  attempt: (change: () => void) => void,
): void {
  attempt(() => {
    const paused = checkedSwitch("paused", wanted.paused, false);
    if (paused !== checkedSwitch("paused", markup.paused, false)) widget[paused ? "pause" : "play"]();
    markup.paused = wanted.paused;
  });
  attempt(() => {
    const [before, look] = [stage.look, checkedLook(wanted)];
    stage.look = look;
    if (JSON.stringify(look) !== JSON.stringify(before)) stage.adapt(look.controls !== before.controls);
  });
  const { params } = stage.declaration;
  const names = params.map((param) => param.name);
  for (const name of Object.keys({ ...markup.params, ...wanted.params })) {
    const value = wanted.params[name];
    if (value === markup.params[name]) continue;
    attempt(() => {
      const param = params[names.indexOf(oneOf("parameter", name, names, true))];
      widget.set(name, value ?? param?.default ?? "");
      if (value === undefined) delete markup.params[name];
      else markup.params[name] = value;
    });
  }
}

/** Throws for the first unknown attribute, offering the options too: `sede` may mean `seed`. */
export function suggestName(demo: string, params: Markup["params"]): void {
  const declared = demos().find(({ id }) => id === demo)?.params ?? [];
  const names = [...declared.map(({ name }) => name), ...OPTION_ATTRIBUTES];
  for (const name of Object.keys(params)) oneOf(`${demo}'s parameter`, name, names, true);
}
