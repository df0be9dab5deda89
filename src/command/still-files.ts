// The files of a page's stills. None may take the place of a picture that is somebody else's.

import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { Addresses } from "./addresses.ts";
import { draw } from "./figure.ts";
import { realPath, save } from "./files.ts";
import { Tag } from "./html.ts";
import { Source } from "./source.ts";
import { isUnstampedStill, stamped, stampedPages } from "./stamp.ts";
import { isOurs, stillsOf } from "./still-tag.ts";

/** Ends the names that the command chooses. It does so afresh in every run, so a figure or a page can be copied. */
export const SUFFIX = ".still.svg";

function fileOf(still: Tag, addresses: Addresses): string | undefined {
  const file = addresses.fileAt(still.getAttribute("src") ?? "");
  return file && realPath(file);
}

/** Whether each of that page's stills at this file, if it has any, would be this picture. */
function agreements(page: string, file: string, svg: string): boolean[] {
  if (!existsSync(page)) return [];
  const tags = Tag.allIn(new Source(page).text);
  const addresses = new Addresses(page, tags);
  function agrees(figure: Tag, still: Tag): boolean {
    try {
      return isOurs(still) && draw(figure, addresses, still.getAttribute("lang")).svg === svg;
    } catch {
      // A figure that cannot be drawn now still needs the picture that it has.
      return false;
    }
  }
  return tags.flatMap((figure) =>
    stillsOf(figure)
      .filter((still) => fileOf(still, addresses) === file)
      .map((still) => agrees(figure, still)),
  );
}

export class StillFiles {
  #page: string;
  #kept: (string | undefined)[];
  #claimed = new Map<string, { svg: string; pages: string[] }>();

  /** `kept` are the page's stills that stay as they are. */
  constructor(addresses: Addresses, kept: Tag[]) {
    this.#page = join(realPath(dirname(addresses.page)), basename(addresses.page));
    this.#kept = kept.map((still) => fileOf(still, addresses));
  }

  has(path: string): boolean {
    return this.#claimed.has(realPath(path));
  }

  /** Takes the file for this picture, or else says why it cannot be had. */
  claim(path: string, svg: string): string | undefined {
    const file = realPath(path);
    const claimed = this.#claimed.get(file);
    if (this.#kept.includes(file) || (claimed && claimed.svg !== svg)) {
      return "another figure of this page shows that file; give each a path of its own";
    }
    const isFree = !existsSync(file) || (path.endsWith(SUFFIX) && isUnstampedStill(file));
    const owners = isFree ? [] : stampedPages(file);
    if (!owners)
      return "the file there has no stamp of this command, or was edited; delete it to have it drawn";

    const pages = [this.#page];
    for (const owner of owners.filter((page) => page !== this.#page)) {
      const answers = agreements(owner, file, svg);
      if (answers.includes(false)) {
        return `${relative(".", owner)} shows another figure with that file; give each a path of its own`;
      }
      if (answers.length) pages.push(owner);
    }
    this.#claimed.set(file, { svg, pages });
    return undefined;
  }

  save(): void {
    for (const [file, { svg, pages }] of this.#claimed) save(file, Buffer.from(stamped(svg, file, pages)));
  }
}
