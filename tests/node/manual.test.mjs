// Whatever the manual points to exists.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pages, read, root } from "../support/manual.mjs";

const prose = (page) => read(page).replace(/^```.*?^```$/gms, "");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them. */
function anchors(page) {
  const slug = (heading) => heading.replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-");
  return matches(prose(page).toLowerCase(), /^#+ (.*)/gm).map(slug);
}

const sources = ["src", "tests", "xtask/src"].flatMap((folder) =>
  readdirSync(new URL(folder, root), { recursive: true }).map((path) => `/${folder}/${path}`),
);

for (const page of pages) {
  test(`${page} links only to files and headings that exist`, () => {
    const broken = matches(prose(page), /\]\((?!https:)([^)]+)\)/g).filter((link) => {
      const target = new URL(link, new URL(page, root));
      const heading = decodeURIComponent(target.hash.slice(1));
      return !existsSync(target) || (heading && !anchors(target).includes(heading));
    });
    assert.deepEqual(broken, []);
  });

  test(`${page} names only source files that exist`, () => {
    // Capitals stand for a name of the reader's choice.
    const paths = matches(prose(page), /`((?:src|tests|xtask|benches|examples|www)\/[a-z\d_./-]*)`/g);
    const files = matches(prose(page), /`([a-z\d_/-]+\.(?:rs|ts))`/g).filter((file) => !paths.includes(file));
    const missing = [
      ...paths.filter((path) => !existsSync(new URL(path, root))),
      ...files.filter((file) => !sources.some((source) => source.endsWith(`/${file}`))),
    ];
    assert.deepEqual(missing, []);
  });
}
