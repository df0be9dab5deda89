// "Copy link" and "Copy as HTML".

import { messageOf } from "../errors.ts";
import { linkTo } from "../link.ts";
import type { Stage } from "../stage/stage.ts";
import { shareOf } from "../stage/widget.ts";
import { words } from "../words.ts";
import { button, make, setText, type Section } from "./dom.ts";

const LINK = words("リンクをコピー", "Copy link");
const HTML = words("HTML をコピー", "Copy as HTML");
const COPIED = words("コピーしました。", "Copied.");
const NOT_COPIED = words("下の欄からコピーしてください。", "Copy it from the field below.");

/** Parameters say it all for an untouched demo that is playing; any other needs its frame. */
function tagFor(stage: Stage): string {
  const { demo, params, frame } = stage.status;
  const attributes: Record<string, unknown> = { demo };
  if (stage.arranged || (!stage.running && frame > 0)) {
    attributes.shared = shareOf(stage);
  } else {
    const { seed } = stage.figure.save() as { seed: number };
    if (seed !== 1) attributes.seed = seed;
    for (const { name, default: usual } of stage.declaration.params) {
      if (params[name] !== usual) attributes[name] = params[name];
    }
  }
  if (stage.look.theme !== "dark") attributes.theme = stage.look.theme;
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${String(value)}"`);
  return `<collision-widget${written.join("")}></collision-widget>`;
}

export function sharing(stage: Stage, host: HTMLElement): Section {
  const { lang } = stage;
  const result = make("small", "note", { role: "status" });
  const field = make("input", "copied", { readOnly: true, translate: false, onfocus: () => field.select() });
  const copier = (label: string, text: () => string): HTMLButtonElement =>
    button(label, () => {
      try {
        Object.assign(field, { value: text(), ariaLabel: label });
      } catch (error) {
        return setText(result, messageOf(error));
      }
      element.append(field);
      // There is no clipboard on a plain-HTTP page or in a sandboxed frame.
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(field.value))
        .then(
          () => COPIED,
          () => NOT_COPIED,
        )
        .then((outcome) => setText(result, outcome[lang]), messageOf);
    });
  // A link is opened by the page's own element, which a mounted widget does not have.
  const link =
    host.matches("collision-widget") &&
    host.getRootNode() === document &&
    copier(LINK[lang], () => linkTo(host, shareOf(stage)));
  const element = make(
    "div",
    "sharing",
    {},
    link,
    copier(HTML[lang], () => tagFor(stage)),
    result,
  );
  return { element };
}
