// The comment that ends each still. It proves that the command wrote the file, and says for which pages.
// It is in the SVG because a site generator writes the pages afresh.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";

const STAMP = /<!-- collision-widgets still for (\S+(?: \S+)*) sha256:\w+ -->\n$/;
/** A whole still as version 0.1.0 wrote it, with no stamp. */
const UNSTAMPED =
  /^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg" viewBox="[^"]*" width="[^"]*" height="[^"]*" role="img" font-family="sans-serif" stroke-linejoin="round">\n<title>[^<]*<\/title>\n<rect .*\n<\/svg>\n$/s;

export const checksum = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Git may have changed the line ends. */
const read = (file: string): string => readFileSync(file, "utf8").replaceAll("\r\n", "\n");

function withStamp(svg: string, paths: string): string {
  return `${svg}<!-- collision-widgets still for ${paths} sha256:${checksum(svg + paths)} -->\n`;
}

/** The file's text. Its pages are named from its own folder, so that a site can be moved. */
export function stamped(svg: string, file: string, pages: string[]): string {
  const paths = pages.map((page) => encodeURI(relative(dirname(file), page).replaceAll(sep, "/")));
  // An XML comment cannot hold two hyphens in a row.
  return withStamp(svg, paths.sort().join(" ").replaceAll("--", "-%2D"));
}

/** The pages that the file was written for, unless it is not the command's or has been edited. */
export function stampedPages(file: string): string[] | undefined {
  const text = read(file);
  const stamp = STAMP.exec(text);
  const paths = stamp?.[1];
  if (!paths || text !== withStamp(text.slice(0, stamp.index), paths)) return undefined;
  return paths.split(" ").map((path) => resolve(dirname(file), decodeURI(path)));
}

export const isUnstampedStill = (file: string): boolean => UNSTAMPED.test(read(file));
