// The README and the pages in docs/, as text.

import { readdirSync, readFileSync } from "node:fs";

export const root = new URL("../../", import.meta.url);
export const pages = [
  "README.md",
  ...readdirSync(new URL("docs/", root)).map((name) => `docs/${name}`),
].filter((path) => path.endsWith(".md"));

export const read = (page) => readFileSync(new URL(page, root), "utf8");

/** The text of each fenced block in that language. */
export function examples(page, language) {
  const blocks = [...read(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter((block) => block[1] === language).map((block) => block[2]);
}
