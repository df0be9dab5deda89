// Scene files: reading, writing and fetching their text.

import { failure, messageOf, show } from "../errors.ts";
import type { Scene } from "../types.ts";
import { parseTypedJson } from "./typed-json.ts";

const MOST_BYTES = 8_000_000;

function checkSize(name: string, size: number): void {
  if (size > MOST_BYTES)
    throw failure("over-limit", `${name} is over ${MOST_BYTES} bytes; use a smaller scene.`);
}

/** Text is read as JSON5. Anything else is passed through. */
export function parseScene(scene: unknown): unknown {
  if (typeof scene !== "string") return scene;
  checkSize("The scene", scene.length);
  return parseTypedJson(scene);
}

/** `JSON.stringify` would write -0 as 0 and NaN as null, and the scene would not be read as it was. */
export function exactJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(exactJson).join(",")}]`;
  if (typeof value === "number") return Object.is(value, -0) ? "-0" : String(value);
  if (typeof value === "symbol") return JSON.stringify(value.description);
  if (typeof value !== "object" || !value) return JSON.stringify(value ?? null);
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${given.map(([key, item]) => `${exactJson(key)}:${exactJson(item)}`).join(",")}}`;
}

/** One body a line, so that the file is easy to edit. */
export function printScene({ bodies = [], ...surroundings }: Scene): string {
  const head = Object.entries(surroundings).map(([key, value]) => `  "${key}": ${exactJson(value)},\n`);
  return `{\n${head.join("")}  "bodies": [\n${bodies.map((body) => `    ${exactJson(body)}`).join(",\n")}\n  ]\n}\n`;
}

/** A file's text. Unlike `Blob.text`, `FileReader` also reads the UTF-16 that Notepad and PowerShell write. */
export function readSceneFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    checkSize("The file", file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(failure("bad-scene", `The file could not be read: ${messageOf(reader.error)}`));
    reader.readAsText(file);
  });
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
  const text = await readSceneFile(new Blob(chunks)).catch(unreachable);
  if (/^\s*</.test(text)) throw refuse("the server sent HTML instead of JSON; check the address");
  return text;
}
