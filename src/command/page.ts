// Bringing one page up to date. Nothing is written until the whole of it is known to be right.

import { messageOf } from "../shell/errors.ts";
import { chooseFigure } from "../shell/prose/target.ts";
import { languageOf } from "../shell/words.ts";
import { Addresses } from "./addresses.ts";
import { drawAll, Skipped, type Drawings } from "./figure.ts";
import { save } from "./files.ts";
import { Tag } from "./html.ts";
import { runsFor } from "./listings.ts";
import { PROSE_TAGS } from "./prose.ts";
import { Source, type Edit } from "./source.ts";
import { StillFiles } from "./still-files.ts";
import { isOurs, stillsOf } from "./still-tag.ts";
import { Stills } from "./stills.ts";

/** Prints what goes wrong with each tag, under its line. */
class Log {
  hasMistake = false;
  #printed = new Set<string>();

  constructor(readonly page: string) {}

  check(tag: Tag, act: () => void): void {
    const { warn } = console;
    // The library's warnings go to the console.
    console.warn = (message: string) => this.#print(tag, `note: ${message}`);
    try {
      act();
    } catch (error) {
      const isNote = error instanceof Skipped;
      this.hasMistake ||= !isNote;
      this.#print(tag, (isNote ? "note: " : "") + messageOf(error));
    } finally {
      console.warn = warn;
    }
  }

  /** A figure is opened once for each language, and would otherwise say everything twice. */
  #print(tag: Tag, message: string): void {
    const line = `${this.page}:${tag.line}: ${message}`;
    if (!this.#printed.has(line)) console.error(line);
    this.#printed.add(line);
  }
}

function proseEdits(tag: Tag, figures: Tag[], drawings: Map<Tag, Drawings>): Edit[] {
  const named = figures.filter(({ id }) => id);
  const typed = tag.getAttribute("for");
  const figure = named.find(({ id }) => id === typed) ?? chooseFigure(typed, named);
  const all = drawings.get(figure);
  // The prose of a figure that was skipped or refused stays as it is.
  if (!all) return [];
  const languages = [all.own, ...all.byStill.values()];
  const drawn = languages.find(({ lang }) => lang === languageOf(tag.language)) ?? all.own;
  return PROSE_TAGS.get(tag.name)?.(tag, drawn) ?? [];
}

function update(page: string): boolean {
  if (!/\.html?$/i.test(page)) throw new Error("It is not an .html file; run this on the built page.");
  const source = new Source(page);
  const tags = Tag.allIn(source.text);
  const figures = tags.filter(({ name }) => name === "collision-widget");
  const prose = tags.filter(({ name }) => PROSE_TAGS.has(name));
  if (!figures.length && !prose.length) return true;
  source.checkEncoding();

  const log = new Log(page);
  for (const [tag, work] of runsFor(tags)) log.check(tag, work);
  if (log.hasMistake) return false;
  const addresses = new Addresses(page, tags);
  const drawings = new Map<Tag, Drawings>();
  for (const tag of figures) {
    log.check(tag, () => {
      if (!tag.isClosed && !tag.hasStrays)
        console.warn("<collision-widget> has no end tag, so it may have lost its children.");
      drawings.set(tag, drawAll(tag, addresses));
    });
  }
  const kept = figures.flatMap((tag) =>
    stillsOf(tag).filter((still) => !drawings.has(tag) || !isOurs(still)),
  );
  const stills = new Stills(addresses, new StillFiles(addresses, kept));
  const edits: Edit[] = [];
  for (const [tag, drawn] of drawings) log.check(tag, () => edits.push(...stills.edits(tag, drawn)));
  for (const tag of prose) log.check(tag, () => edits.push(...proseEdits(tag, figures, drawings)));
  if (log.hasMistake) return false;

  // The pictures go first, so that the page never names one that is missing.
  stills.files.save();
  save(page, source.edited(edits));
  return true;
}

/** Returns whether the page is free of mistakes. If not, it is left as it was. */
export function updatePage(page: string): boolean {
  try {
    return update(page);
  } catch (error) {
    console.error(`${page}: ${messageOf(error)}`);
    return false;
  }
}
