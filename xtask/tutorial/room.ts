// The room that a figure's controls will take. How they wrap depends on the width, the language and the
// reader's fonts, so the page holds a blank stand-in for each, and the browser wraps those alike.
// www/site/room.css has their sizes.

import type { Declaration, Presentation, Status } from "#core";
import { Tag, writeAttributes } from "../../src/command/html.ts";
import { readMarkup } from "../../src/shell/element/markup.ts";
import type { ShapeKind } from "../../src/shell/exercises/collide/pairs.ts";
import { starter as collideStarter } from "../../src/shell/exercises/collide/starters.ts";
import type { Task } from "../../src/shell/exercises/resolve/attempt.ts";
import { starter as resolveStarter } from "../../src/shell/exercises/resolve/starters.ts";
import { fromAttributes, openFigure } from "../../src/shell/input/options.ts";
import type { Lang } from "./chapters.ts";

/** A figure as it opens, in one language. */
export interface Opening {
  lang: Lang;
  declaration: Declaration;
  presentation: Presentation;
  status: Status;
}

/** Opens the figure that this HTML begins with. */
export function open(html: string, lang: Lang): Opening {
  const figure = openFigure(fromAttributes(readMarkup(Tag.allIn(html)[0]!)));
  try {
    figure.setLanguage(lang === "ja");
    return {
      lang,
      declaration: figure.declaration(),
      presentation: figure.presentation(),
      status: figure.status(),
    };
  } finally {
    figure.free();
  }
}

/** The code that it starts from, if it is an exercise. */
export function starterOf({ declaration, status, lang }: Opening): string | undefined {
  const { id } = declaration.info;
  if (id === "check-your-code") return collideStarter(status.params.shapes as ShapeKind, lang);
  if (id === "your-resolve") return resolveStarter(status.params.task as Task, lang);
  return undefined;
}

const group = (kind: string, parts: string[]): string => `<span data-room="${kind}">${parts.join("")}</span>`;

/** The text is an attribute, so that nothing reads, finds or copies it. */
const blank = (kind: string, text = ""): string =>
  `<span${writeAttributes({ "data-room": kind, ...(text && { "data-text": text }) })}></span>`;

function transport({ presentation }: Opening): string {
  const { controls, folded } = presentation;
  const hasTimeline = controls.includes("timeline");
  const parts = [
    ...(controls.includes("play") ? ["icon", "icon"] : []),
    ...(controls.includes("reset") ? ["icon"] : []),
    ...(hasTimeline ? ["timeline", "time"] : []),
    ...(folded.length ? ["icon"] : []),
  ];
  if (!parts.length) return "";
  return group(
    hasTimeline ? "transport" : "buttons",
    parts.map((kind) => blank(kind)),
  );
}

function parameters({ declaration, presentation, status, lang }: Opening): string {
  const each = declaration.info.params.flatMap(({ name, type, label }, i) => {
    if (!presentation.controls.includes(name)) return [];
    // An author's scene hides the choice of a start, though not its row.
    if (status.start === "authored" && status.picksStart.includes(name)) return "";
    const words = blank("label", label[lang]);
    if (type === "boolean") return group("param", [blank("checkbox"), words]);
    if (type !== "choice") return blank("slider");
    const choices = declaration.choiceLabels[i]?.map((choice) => choice[lang]);
    return group("param", [words, blank("select", choices?.join("\n"))]);
  });
  return each.length ? group("params", each) : "";
}

function panel(opening: Opening): string {
  const { controls } = opening.presentation;
  const { step, description } = opening.status;
  const starter = starterOf(opening);
  return [
    transport(opening),
    parameters(opening),
    controls.includes("stepper") ? blank("row") : "",
    controls.includes("description") ? blank("readout", step?.caption || description) : "",
    controls.includes("editor") && starter ? group("exercise", [blank("editor", starter), blank("row")]) : "",
    controls.includes("link") ? blank("row") : "",
  ].join("");
}

/** It is a still, so it goes when the figure starts. */
export function room(openings: Opening[]): string {
  if (!openings.some(panel)) return "";
  const panels = openings.map((it) => `<span data-room="panel" lang="${it.lang}">${panel(it)}</span>`);
  return `<span slot="still" class="room" aria-hidden="true">${panels.join("")}</span>`;
}
