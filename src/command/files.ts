// Finding an author's files, and replacing them.

import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import writeFileAtomic from "write-file-atomic";

/** The files that a name or a pattern stands for. Windows shells leave patterns to the program. */
export function expand(name: string): string[] {
  const pattern = name.replaceAll(sep, "/");
  if (existsSync(name) || !isDynamicPattern(pattern)) return [name];
  return globSync(pattern, { expandDirectories: false }).sort();
}

/** One spelling for a file, whichever links lead to it. It need not exist yet. */
export function realPath(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync.native(whole) : join(realPath(dirname(whole)), basename(whole));
}

/** A write that fails or is interrupted leaves the old file whole, and an unchanged file is not touched. */
export function save(path: string, bytes: Buffer): void {
  if (existsSync(path)) {
    if (readFileSync(path).equals(bytes)) return;
    // Replacing a file would otherwise get round its being read-only.
    accessSync(path, constants.W_OK);
  }
  mkdirSync(dirname(path), { recursive: true });
  // Node fills the new file, because the library would take a short write on a full disk for a whole one.
  writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, bytes) });
  console.log(`Wrote ${path}`);
}
