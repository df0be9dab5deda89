// "Copy link" and "Copy as HTML".

import { canLinkTo, linkTo } from "../link.ts";
import { messageOf } from "../errors.ts";
import type { Controller } from "../controller/controller.ts";
import { writeShare } from "../input/share.ts";
import { tagFor } from "../tag.ts";
import { fill, words, type Words } from "../words.ts";
import { copyFrom } from "./copy.ts";
import { button, make, setText, type Section } from "../dom.ts";

const LINK = words("リンクをコピー", "Copy link");
const HTML = words("HTML をコピー", "Copy as HTML");
const COPIED = words("コピーしました。", "Copied.");
const NOT_COPIED = words("下の欄からコピーしてください。", "Copy it from the field below.");
const NO_LINK = words("このページの図にはリンクできません。", "A link cannot reach a figure on this page.");
const TOO_LONG = words(
  "このリンクは {0} 文字あり、長すぎてチャットアプリでは途中で切れることがあります。",
  " This link is {0} characters, which is too long for some chat apps.",
);
/** Discord's limit on a message, the lowest of the common ones. */
const LONGEST_SAFE_LINK = 2000;

/** Those of `link` and `html` that are among `names`. */
export function sharing(controller: Controller, names: string[], host: HTMLElement): Section | undefined {
  const { lang } = controller;
  const hasLink = names.includes("link") && canLinkTo(host);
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

  function link(): string {
    // A router may have taken the fragment since the button was made.
    if (!canLinkTo(host)) throw new Error(NO_LINK[lang]);
    return linkTo(host, writeShare(controller.ask.share()));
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
    hasLink && copier(LINK, link),
    names.includes("html") && copier(HTML, () => tagFor(controller, host)),
    result,
  );
  return { element };
}
