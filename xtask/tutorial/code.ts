// The program's code, as the chapters print it. A part lies between `// ANCHOR: name` and
// `// ANCHOR_END: name`, as in mdBook.

import { readdirSync } from "node:fs";
import highlighter from "highlight.js/lib/core";
import javascript from "highlight.js/lib/languages/javascript";
import json from "highlight.js/lib/languages/json";
import plaintext from "highlight.js/lib/languages/plaintext";
import xml from "highlight.js/lib/languages/xml";
import { bilingual, readSource } from "./chapters.ts";

highlighter.registerLanguage("javascript", javascript);
highlighter.registerLanguage("json", json);
highlighter.registerLanguage("html", xml);
highlighter.registerLanguage("text", plaintext);

const MARKER = /^ *\/\/ ANCHOR(_END)?: .*\n/gm;
/** These are for the type checker. The chapter's own words say the rest, in the reader's language. */
const DOC_COMMENT = /^ *\/\*\*.*?\*\/\n/gms;
/** The code is looked ahead to, so that the parts inside it are found too. */
const PART = /\/\/ ANCHOR: (\S+)\n(?=(.*?)^ *\/\/ ANCHOR_END: \1$)/gms;

const files = readdirSync("tutorial", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".js"))
  .map(readSource);
const parts = files.flatMap((source) => [...source.matchAll(PART)]);

function asPrinted(code: string): string {
  const lines = code.replace(MARKER, "").replace(DOC_COMMENT, "").trimEnd().split("\n");
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n");
}

function part(name: string): string {
  const found = parts.filter(([, anchor]) => anchor === name);
  if (found.length !== 1) throw new Error(`${found.length} parts of the program are named "${name}".`);
  return asPrinted(found[0]?.[2] ?? "");
}

/** The parts with these names, which spaces separate. */
export function code(names: string): string {
  return names.trim().split(/\s+/).map(part).join("\n\n");
}

export function colour(source: string, language = "js"): string {
  return highlighter.highlight(source, { language }).value;
}

/** Replaces each `{{#part NAME…}}` by that code, as `write` gives it. */
export function fillParts(template: string, write = (source: string) => source): string {
  return template.replace(/\{\{#part ([^}]+)\}\}/g, (_, names: string) => write(code(names)));
}

export function listing(source: string, language = "js"): string {
  const copy = `<button type="button" class="copy">${bilingual({ ja: "コピー", en: "Copy" })}</button>`;
  const coloured = `<code class="language-${language}" translate="no">${colour(source, language)}</code>`;
  // It may scroll sideways, which the keyboard must be able to do.
  return `<div class="listing">${copy}<pre tabindex="0">${coloured}</pre></div>\n`;
}
