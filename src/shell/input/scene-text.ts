// Scene files, as people really save them.

import type { JSONVisitor } from "jsonc-parser";
import { visit } from "jsonc-parser/lib/esm/impl/parser.js";
import { failure, messageOf, show } from "../errors.ts";
import type { Scene } from "../types.ts";
import { tidy } from "./plain.ts";

const MOST_BYTES = 8_000_000;
const DEEPEST = 32;

function checkSize(name: string, size: number): void {
  if (size > MOST_BYTES)
    throw failure("over-limit", `${name} is over ${MOST_BYTES} bytes; use a smaller scene.`);
}

/** Text is read as JSON with comments and trailing commas. Anything else is passed through. */
export function parseScene(scene: unknown): unknown {
  if (typeof scene !== "string") return scene;
  checkSize("The scene", scene.length);
  // A scene holds no free text, so neither tidying nor the case of `True` can change a meaning.
  const text = tidy(scene).replace(/\b(true|false)\b/gi, (word) => word.toLowerCase());
  const open: (unknown[] | Record<string, unknown>)[] = [];
  let [root, key]: [unknown, string] = [undefined, ""];

  function refuse(fault: string, line: number, column: number): never {
    throw failure(
      "bad-scene",
      `The scene is not JSON: ${fault} at line ${line + 1}, column ${column + 1}; check the commas, quotes and brackets there.`,
    );
  }

  function add(value: unknown): void {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (parent) parent[key] = value;
    else root = value;
  }

  function begin(container: (typeof open)[number], line: number, column: number): void {
    add(container);
    if (open.push(container) > DEEPEST) refuse("brackets nest too deeply", line, column);
  }

  const visitor: JSONVisitor = {
    onObjectBegin: (_at, _length, line, column) =>
      begin(Object.create(null) as Record<string, unknown>, line, column),
    onArrayBegin: (_at, _length, line, column) => begin([], line, column),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onLiteralValue: add,
    onObjectProperty(name, _at, _length, line, column) {
      if ((key = name) in (open.at(-1) ?? {})) refuse(`${show(name)} is given twice`, line, column);
    },
    onError(_code, at, length, line, column) {
      refuse(`unexpected ${length ? text.slice(at, at + Math.min(length, 40)) : "end"}`, line, column);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return root;
}

/** One body a line, so that the file is easy to edit. */
export function printScene({ bodies = [], ...surroundings }: Scene): string {
  // JSON.stringify would write -0 as 0, and the scene would not load quite unchanged.
  const json = (value: unknown): string =>
    JSON.stringify(value, (_, item: unknown) => (Object.is(item, -0) ? "-0" : item)).replaceAll('"-0"', "-0");
  const head = Object.entries(surroundings).map(([key, value]) => `  "${key}": ${json(value)},\n`);
  return `{\n${head.join("")}  "bodies": [\n${bodies.map((body) => `    ${json(body)}`).join(",\n")}\n  ]\n}\n`;
}

export async function fetchScene(src: string, signal: AbortSignal): Promise<string> {
  const name = `src ${show(src)}`;
  const refuse = (why: string): Error => failure("src-failed", `${name} could not be loaded: ${why}.`);
  const unreachable = (cause: unknown): never => {
    throw refuse(
      location.protocol === "file:"
        ? "a page opened from disk may not fetch files; serve it, or use a JSON <script> child"
        : `${messageOf(cause)}; check the address, CORS and the page's connect-src`,
    );
  };
  const response = await fetch(src, { signal }).catch(unreachable);
  if (!response.ok) throw refuse(`the server answered ${response.status} ${response.statusText}`.trim());

  const chunks: BlobPart[] = [];
  const reader = response.body?.getReader();
  for (let size = 0; reader;) {
    const { value } = await reader.read().catch(unreachable);
    if (!value) break;
    chunks.push(value);
    checkSize(name, (size += value.length));
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  // Notepad's "Unicode" and PowerShell's redirection write UTF-16.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (/^\s*</.test(text)) throw refuse("the server sent HTML instead of JSON; check the address");
  return text;
}
