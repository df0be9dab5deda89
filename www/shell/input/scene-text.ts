// Scene files, as people really save them.

import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { failure, messageOf, show } from "../errors.ts";
import type { Scene } from "../types.ts";
import { tidy } from "./plain.ts";

const MOST_BYTES = 8_000_000;

function checkSize(name: string, size: number): void {
  if (size > MOST_BYTES)
    throw failure("over-limit", `${name} is over ${MOST_BYTES} bytes; use a smaller scene.`);
}

/** Text is read as JSON with comments and trailing commas. Anything else is passed through. */
export function parseScene(scene: unknown): unknown {
  if (typeof scene !== "string") return scene;
  checkSize("The scene", scene.length);
  // A scene holds no free text, so tidying cannot change a meaning.
  const text = tidy(scene);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw failure("bad-scene", 'The scene\'s brackets nest too deeply; use {"bodies": [...]}.');
  }
  const [first] = errors;
  if (!first) return value;
  const lines = text.slice(0, first.offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
  const found = first.length
    ? text.slice(first.offset, first.offset + Math.min(first.length, 40))
    : "the end";
  const fault = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw failure("bad-scene", `The scene is not JSON: ${fault} at ${place} (found ${found}).`);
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
