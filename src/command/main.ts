#!/usr/bin/env node
// The package's command. docs/stills.md describes it.

import { parseArgs } from "node:util";
import { messageOf } from "../shell/errors.ts";
import { expand } from "./files.ts";
import { updatePage } from "./page.ts";
import { runScript } from "./scripts.ts";

const USAGE = `Usage: collision-widgets stills PAGE.html... [--script FILE]...

Saves a still of each figure beside its page, and writes the stills and the opening values into the page.
A page or a file may be a pattern, such as "site/**/*.html".
  --script FILE   Runs this classic script first, to define your own figures.`;

const OPTIONS = {
  script: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
} as const;

/** The files that these names stand for, each once, and whether every pattern had one. */
function find(names: string[]): { files: string[]; isComplete: boolean } {
  const matches = names.map(expand);
  const unmatched = names.filter((_, i) => !matches[i]?.length);
  for (const pattern of unmatched) console.error(`${pattern}: No file matches this pattern.`);
  return { files: [...new Set(matches.flat())], isComplete: !unmatched.length };
}

/** Returns whether all went well. */
function stills(pageNames: string[], scriptNames: string[]): boolean {
  const scripts = find(scriptNames);
  // Without its definitions, no page can be judged.
  if (!scripts.isComplete || !scripts.files.every(runScript)) return false;
  const pages = find(pageNames);
  return pages.files.map(updatePage).every(Boolean) && pages.isComplete;
}

/** Returns whether all went well. */
function main(): boolean {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const [command, ...pages] = positionals;
  if (command !== "stills") throw new Error('The only command is "stills".');
  if (!pages.length) throw new Error("Name at least one page.");
  return stills(pages, values.script ?? []);
}

try {
  process.exitCode = main() ? 0 : 1;
} catch (error) {
  console.error(`${messageOf(error)}\n\n${USAGE}`);
  process.exitCode = 2;
}
