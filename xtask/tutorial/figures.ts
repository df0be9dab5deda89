// A chapter's figures.html, which has each figure once for both languages.

import { defaultTreeAdapter as tree, parseFragment, serializeOuter } from "parse5";
import type { DefaultTreeAdapterTypes as Tree } from "parse5";
import { at, bilingual, readSource } from "./chapters.ts";
import { colour, fillParts } from "./code.ts";
import { fillHelpers } from "./helpers.ts";
import { open, room, starterOf, type Opening } from "./room.ts";

/** How far the widget enlarges a picture that has given up its side panel. */
const MOST_ZOOM = 1.25;
const NEEDS_SCRIPTS = { ja: "この演習には JavaScript が必要です。", en: "This exercise needs JavaScript." };

const attribute = (element: Tree.Element, name: string): string | undefined =>
  element.attrs.find((it) => it.name === name)?.value;

/** www/site/chapter/predictions.ts gives the figure its own `handles` back. */
function lock({ attrs }: Tree.Element): void {
  const own = attrs.find(({ name }) => name === "handles");
  if (own) own.name = "data-handles";
  attrs.push({ name: "handles", value: "none" });
}

function exerciseNote({ presentation }: Opening): string {
  const { width, height } = presentation.area;
  return `<p slot="still" style="--shape: ${width} / ${height}">${bilingual(NEEDS_SCRIPTS)}</p>`;
}

export class Figures {
  #chapter: string;
  #unplaced: Tree.Element[];

  constructor(chapter: string) {
    this.#chapter = chapter;
    const { childNodes } = parseFragment(readSource(`${chapter}/figures.html`));
    this.#unplaced = childNodes.filter((node) => tree.isElementNode(node));
  }

  place(id: string, { locked }: { locked: boolean }): string {
    const figure = this.#unplaced.find((element) => attribute(element, "id") === id);
    if (!figure) throw new Error(`figures.html has no figure "${id}", or it is already placed.`);
    this.#unplaced = this.#unplaced.filter((other) => other !== figure);
    if (locked) lock(figure);
    return at(`${this.#chapter}/figures.html`, () => {
      const ja = open(serializeOuter(figure), "ja");
      const en = open(serializeOuter(figure), "en");
      const picture = starterOf(en) ? exerciseNote(en) : this.#emptyStills(id, en);
      for (const still of parseFragment(picture + room([ja, en])).childNodes) tree.appendChild(figure, still);
      return `${fillHelpers(fillParts(serializeOuter(figure), colour), id, this.#chapter)}\n`;
    });
  }

  checkAllPlaced(): void {
    const ids = this.#unplaced.map((element) => attribute(element, "id") ?? "a figure with no id");
    if (ids.length)
      throw new Error(`tutorial/${this.#chapter}/figures.html: nothing places ${ids.join(", ")}.`);
  }

  /** The `stills` command draws the files, and adds each one's size and description. */
  #emptyStills(id: string, { presentation }: Opening): string {
    const { area, stageWidth } = presentation;
    const limit = area.width === stageWidth ? "" : ` style="--tallest: ${area.height * MOST_ZOOM}px"`;
    const still = (lang: string): string =>
      `<img slot="still" lang="${lang}" loading="lazy"${limit} src="pkg/stills/${this.#chapter}/${id}.${lang}.svg" data-still>`;
    return still("ja") + still("en");
  }
}
