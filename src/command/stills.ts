// A page's `<img slot="still">` tags, and the address that each is given.

import { basename } from "node:path";
import { show } from "../shell/errors.ts";
import type { Addresses } from "./addresses.ts";
import type { Drawings, Drawn } from "./figure.ts";
import { writeAttributes, type Tag } from "./html.ts";
import type { Edit } from "./source.ts";
import { checksum } from "./stamp.ts";
import { SUFFIX, type StillFiles } from "./still-files.ts";
import { isOurs, MARK, stillsOf } from "./still-tag.ts";

const markFor = (alt: string): string => checksum(alt).slice(0, 6);

function attributesOf({ width, height, description }: Drawn, src: string): Record<string, string> {
  return {
    src,
    width: String(Math.round(width)),
    height: String(Math.round(height)),
    alt: description,
    [MARK]: markFor(description),
  };
}

export class Stills {
  constructor(
    readonly addresses: Addresses,
    readonly files: StillFiles,
  ) {}

  /** Claims the files of a figure's stills, and gives the edits that show them. */
  edits(figure: Tag, { own, byStill }: Drawings): Edit[] {
    const name = figure.id || own.declaration.info.id;
    if (!stillsOf(figure).length) {
      const attributes = attributesOf(own, this.#claimFreeAddress(name, own));
      return figure.prepend(`<img slot="still"${writeAttributes(attributes)} />`);
    }
    return [...byStill].flatMap(([still, drawn]) => (isOurs(still) ? this.#update(still, drawn, name) : []));
  }

  #update(still: Tag, drawn: Drawn, name: string): Edit[] {
    const src = still.getAttribute("src");
    const lang = still.getAttribute("lang");
    const address =
      src && !src.endsWith(SUFFIX)
        ? this.#claimAddress(src, drawn)
        : this.#claimFreeAddress(lang ? `${name}.${lang}` : name, drawn);
    const attributes = attributesOf(drawn, address);
    const alt = still.getAttribute("alt");
    const isAuthors = alt !== null && markFor(alt) !== still.getAttribute(MARK);
    return still.setAttributes(isAuthors ? { ...attributes, alt, [MARK]: true } : attributes);
  }

  /** One that the author chose. */
  #claimAddress(address: string, { svg }: Drawn): string {
    const file = this.#fileAt(address);
    const obstacle = file.endsWith(".svg") ? this.files.claim(file, svg) : "give it a path to an .svg file";
    if (!obstacle) return address;
    throw new Error(
      `The still cannot be saved as ${show(address)}: ${obstacle}, ` +
        `or remove ${MARK} to keep the picture that is there.`,
    );
  }

  /** `PAGE.NAME.still.svg`, with a number if that is taken. */
  #claimFreeAddress(name: string, { svg }: Drawn): string {
    // Lower case, because some file systems would take two ids that differ only in case for one name.
    const safe = name.toLowerCase().replace(/[^\p{L}\d.-]+/gu, "-");
    const stem = `${basename(this.addresses.page, ".html")}.${[...safe].slice(0, 40).join("")}`;
    for (let count = 1; ; count++) {
      const address = this.addresses.beside(`${stem}${count > 1 ? `-${count}` : ""}${SUFFIX}`);
      const file = this.#fileAt(address);
      if (!this.files.has(file) && !this.files.claim(file, svg)) return address;
    }
  }

  #fileAt(address: string): string {
    const file = this.addresses.fileAt(address);
    if (file) return file;
    throw new Error(
      `The still cannot be saved: ${this.addresses.whyUnknown(address)}. ` +
        `Make that relative, or give the figure an image of your own, with no ${MARK}.`,
    );
  }
}
