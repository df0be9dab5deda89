// Opening the figure of a `<collision-widget>` tag, as its element would.

import type { Declaration, Figure, Status } from "#core";
import { themeColors } from "../shell/controller/theme.ts";
import { readMarkup, type Markup } from "../shell/element/markup.ts";
import { failure, messageOf, show } from "../shell/errors.ts";
import { fromAttributes, openFigure } from "../shell/input/options.ts";
import { plain } from "../shell/input/plain.ts";
import { bare } from "../shell/input/typing.ts";
import type { Lang, WidgetError } from "../shell/types.ts";
import { languageOf } from "../shell/words.ts";
import type { Addresses } from "./addresses.ts";
import type { Tag } from "./html.ts";
import { readText } from "./source.ts";
import { stillsOf } from "./still-tag.ts";

/** A figure in one language: how it opens, which its prose tells, and its still. */
export interface Drawn {
  lang: Lang;
  declaration: Declaration;
  status: Status;
  svg: string;
  width: number;
  height: number;
  description: string;
}

/** A figure in its own language, and in each still's. */
export interface Drawings {
  own: Drawn;
  byStill: Map<Tag, Drawn>;
}

/** The figure cannot be drawn here, though it may be right. */
export class Skipped extends Error {}

function readScene(src: string, addresses: Addresses): string {
  const file = addresses.fileAt(src);
  if (!file) throw new Skipped(`src ${addresses.whyUnknown(src)}, so the figure is skipped.`);
  try {
    return readText(file);
  } catch (cause) {
    throw failure("src-failed", `src ${show(src)} could not be loaded: ${messageOf(cause)}.`);
  }
}

function open({ src, ...markup }: Markup, addresses: Addresses): Figure {
  if (src) markup.scene = readScene(src, addresses);
  try {
    return openFigure(fromAttributes(markup));
  } catch (error) {
    const demo = bare(markup.demo ?? "");
    if ((error as WidgetError).code !== "unknown-demo" || !/^my-/i.test(demo)) throw error;
    throw new Skipped(`No --script file defines ${show(demo)}, so the figure is skipped.`);
  }
}

/** A still's `language` takes the place of the one round the figure. The figure's own `lang` overrules both. */
export function draw(tag: Tag, addresses: Addresses, language?: string | null): Drawn {
  const figure = open(readMarkup(tag), addresses);
  try {
    const { lang: own, theme, playing } = figure.presentation();
    const lang = languageOf(own ?? (language || tag.language));
    figure.setLanguage(lang === "ja");
    const status = figure.status();
    // A figure that waits for the reader may be asking what happens next.
    const frame = plain(tag.getAttribute("data-frame"), "data-frame") ?? (playing ? undefined : status.frame);
    const svg = figure.still(frame, themeColors(theme === "light"), theme === "light");
    const { title, description, step } = figure.status();
    const { width, height } = figure.presentation().area;
    return {
      lang,
      declaration: figure.declaration(),
      status,
      svg,
      width,
      height,
      description: `${title} ${step?.caption ?? description}`.trim(),
    };
  } finally {
    figure.free();
  }
}

export function drawAll(figure: Tag, addresses: Addresses): Drawings {
  const own = draw(figure, addresses);
  const byStill = new Map<Tag, Drawn>();
  for (const still of stillsOf(figure)) {
    const lang = still.getAttribute("lang");
    byStill.set(still, lang ? draw(figure, addresses, lang) : own);
  }
  return { own, byStill };
}
