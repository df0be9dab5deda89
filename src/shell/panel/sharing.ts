// "Copy link" and "Copy as HTML".

import { linkTo } from "../element/link.ts";
import { messageOf } from "../errors.ts";
import type { Stage } from "../stage/stage.ts";
import { shareOf } from "../stage/widget.ts";
import { writeTag } from "../tag.ts";
import type { Scene } from "../types.ts";
import { fill, words, type Words } from "../words.ts";
import { copyFrom } from "./copy.ts";
import { button, make, setText, type Section } from "./dom.ts";

const LINK = words("リンクをコピー", "Copy link");
const HTML = words("HTML をコピー", "Copy as HTML");
const COPIED = words("コピーしました。", "Copied.");
const NOT_COPIED = words("下の欄からコピーしてください。", "Copy it from the field below.");
const TOO_LONG = words(
  "このリンクは {0} 文字あり、長すぎてチャットアプリでは途中で切れることがあります。",
  " This link is {0} characters, which is too long for some chat apps.",
);
/** Discord's limit on a message, the lowest of the common ones. */
const LONGEST_SAFE_LINK = 2000;

/** Attributes and a scene say it all at frame 0, and for a demo that plays untouched. Any other frame is shared. */
function tagFor(stage: Stage, host: HTMLElement): string {
  const { info, moves } = stage.declaration;
  const { frame, arranged, shared, seed, params, step } = stage.status;
  const { view, theme } = stage.presentation;
  const look = { ...view, step: undefined, lang: stage.lang, theme: theme === "dark" ? undefined : theme };
  const children = [...host.querySelectorAll(':scope > :is([slot="code"], [slot="starter"])')].map(
    (child) => child.outerHTML,
  );
  if (moves && frame > 0 && (arranged || shared || !stage.running)) {
    return writeTag(
      { demo: info.id, ...look, paused: true, shared: shareOf(stage, true) },
      undefined,
      children,
    );
  }
  const changed = info.params.filter((param) => params[param.name] !== param.default);
  const attributes = {
    demo: info.id,
    ...Object.fromEntries(changed.map(({ name }) => [name, String(params[name])])),
    seed: seed === 1 ? undefined : seed,
    ...look,
    step: step ? step.index + 1 : undefined,
    paused: (moves && !stage.playing) || undefined,
  };
  const start = (stage.figure.save(true) as { scene?: Scene }).scene;
  return writeTag(attributes, shared ? (stage.figure.scene() as Scene) : start, children);
}

/** Those of `link` and `html` that are among `names`. */
export function sharing(stage: Stage, names: string[], host: HTMLElement): Section | undefined {
  const { lang } = stage;
  // A link is opened by the page's own element, which a mounted widget does not have.
  const hasLink =
    names.includes("link") && host.matches("collision-widget") && host.getRootNode() === document;
  if (!hasLink && !names.includes("html")) return undefined;

  const result = make("small", "note", { role: "status" });
  const field = make("textarea", "copied", { readOnly: true, rows: 2, onfocus: () => field.select() });

  async function copy(label: Words, text: () => string): Promise<void> {
    setText(result, "");
    Object.assign(field, { value: text(), ariaLabel: label[lang] });
    element.append(result, field);
    const outcome = (await copyFrom(field)) ? COPIED : NOT_COPIED;
    const { length } = field.value;
    const warning =
      label === LINK && length > LONGEST_SAFE_LINK ? fill(TOO_LONG[lang], length.toLocaleString(lang)) : "";
    setText(result, outcome[lang] + warning);
    // So that a second copy is seen to be one.
    result.animate({ opacity: [0, 1] }, 400);
  }

  const copier = (label: Words, text: () => string): HTMLButtonElement =>
    button(
      label[lang],
      () => void copy(label, text).catch((error: unknown) => setText(result, messageOf(error))),
    );
  const element = make(
    "div",
    "sharing",
    {},
    hasLink && copier(LINK, () => linkTo(host, shareOf(stage))),
    names.includes("html") && copier(HTML, () => tagFor(stage, host)),
    result,
  );
  return { element };
}
