// A page's file. Edits are spliced into its bytes, so all the others stay as they were, in any encoding.

import { isAscii } from "node:buffer";
import { readFileSync } from "node:fs";
// Node's own reads Windows-1252 as Latin-1, which has no quotation marks or dashes.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";

/** Replaces the text between two offsets. */
export interface Edit {
  start: number;
  end: number;
  html: string;
}

/** A script or a scene: UTF-8, or what its byte-order mark says. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  const encoding = sniffEncoding(bytes.subarray(0, 3), { defaultEncoding: "UTF-8" });
  return new TextDecoder(encoding).decode(bytes);
}

export class Source {
  readonly text: string;
  #bytes: Buffer;
  #encoding: string;

  constructor(path: string) {
    this.#bytes = readFileSync(path);
    // A page that declares nothing and is all ASCII may be served as anything, so it is kept ASCII.
    const defaultEncoding = isAscii(this.#bytes) ? "windows-1252" : "UTF-8";
    this.#encoding = sniffEncoding(this.#bytes, { defaultEncoding });
    this.text = new TextDecoder(this.#encoding).decode(this.#bytes);
  }

  /** Throws unless every byte is valid, since a page that is misread would be edited wrongly. */
  checkEncoding(): void {
    try {
      new TextDecoder(this.#encoding, { fatal: true }).decode(this.#bytes);
    } catch {
      throw new Error(`It is not valid ${this.#encoding}; name its encoding in <meta charset>.`);
    }
  }

  /** The file with these edits, which must not overlap. */
  edited(edits: Edit[]): Buffer {
    const byteOffset = this.#byteOffsets();
    const pieces: Buffer[] = [];
    let copied = 0;
    for (const { start, end, html } of edits.toSorted((a, b) => a.start - b.start)) {
      pieces.push(this.#bytes.subarray(copied, byteOffset(start)), this.#encode(html));
      copied = byteOffset(end);
    }
    return Buffer.concat([...pieces, this.#bytes.subarray(copied)]);
  }

  /** Gives a function from offsets in the text, in rising order, to offsets in the bytes. */
  #byteOffsets(): (offset: number) => number {
    const decoder = new TextDecoder(this.#encoding);
    let bytesRead = 0;
    let decoded = 0;
    return (offset) => {
      while (decoded < offset) {
        // Half as many bytes as there are characters to go cannot overshoot.
        const count = Math.ceil((offset - decoded) / 2);
        decoded += decoder.decode(this.#bytes.subarray(bytesRead, bytesRead + count), {
          stream: true,
        }).length;
        bytesRead += count;
      }
      return bytesRead;
    };
  }

  #encode(html: string): Buffer {
    if (this.#encoding === "UTF-8") return Buffer.from(html);
    if (this.#encoding === "UTF-16LE") return Buffer.from(html, "utf16le");
    if (this.#encoding === "UTF-16BE") return Buffer.from(html, "utf16le").swap16();
    return Buffer.from(html.replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`));
  }
}
