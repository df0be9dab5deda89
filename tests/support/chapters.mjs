// The tutorial's pages, in order.

import { readFileSync } from "node:fs";

const list = readFileSync(new URL("../../tutorial/chapters.json", import.meta.url), "utf8");

export const CHAPTERS = JSON.parse(list).map(({ name }) => `${name}.html`);

/** The HTML with which another page can show a chapter's own figures: its listings, hidden, and its scripts. */
export function figuresOf(name) {
  const page = readFileSync(new URL(`../../www/${name}.html`, import.meta.url), "utf8");
  const listings = page.match(/<collision-listing .*?<\/collision-listing>/gs) ?? [];
  return `<script src="/pkg/collision-listing.js"></script><div hidden>${listings.join("")}</div>
    <script src="/pkg/tutorial/${name}.js"></script>`;
}
