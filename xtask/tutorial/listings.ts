// The listings that a chapter's figures run, and that the reader can edit.

import { existsSync } from "node:fs";
import { readSource } from "./chapters.ts";
import { code, colour, fillParts, listing } from "./code.ts";

export interface Runnable {
  id: string;
  code: string;
  /** The figure that shows its effect. A hidden listing has none. */
  figure?: string;
}

const EDITABLE = /^\{\{#editable\s+([^}]+)\}\}$/gm;

/** Of `{{#editable PART… for FIGURE}}`. Readers' drafts are saved under its id, which is its first part's. */
export function editable(words: string): Runnable {
  const [parts = "", figure] = words.trim().split(/\s+for\s+/);
  if (!figure)
    throw new Error(`Write {{#editable ${parts} for FIGURE}}, with the figure that shows its effect.`);
  return { id: `code-${parts.split(/\s/)[0]}`, code: code(parts), figure };
}

/** The earlier chapters' code that this one's calls, if it runs any. */
export function earlier(chapter: string): Runnable[] {
  const path = `${chapter}/earlier.txt`;
  return existsSync(`tutorial/${path}`)
    ? [{ id: `code-before-${chapter}`, code: fillParts(readSource(path)).trimEnd() }]
    : [];
}

/** In the order that they run in. */
export function runnables(chapter: string): Runnable[] {
  const directives = [...readSource(`${chapter}/en.md`).matchAll(EDITABLE)];
  return [...earlier(chapter), ...directives.map(([, words = ""]) => editable(words))];
}

export function writeRunnable({ id, code, figure }: Runnable): string {
  if (!figure)
    return `<collision-listing id="${id}" hidden><pre>${colour(code, "text")}</pre></collision-listing>\n`;
  return `<collision-listing id="${id}" for="${figure}">${listing(code)}</collision-listing>\n`;
}
