// Share strings: `v1_<demo>_<packed data in base64url>_<checksum>`. docs/sharing.md has the format.

import { failure, show } from "../errors.ts";
import { bare } from "./plain.ts";

const VERSION = 1;
const LONGEST = 2_000_000;
const DEEPEST = 6;

const [FALSE, TRUE, FLOAT32, FLOAT64, NEW_TEXT, OLD_TEXT, LIST, MAP] = [0, 1, 2, 3, 4, 5, 6, 7];
/** A byte from here up is itself a small whole number, less this. */
const SMALL = 16;

function pack(root: unknown): Uint8Array {
  const bytes: number[] = [];
  const texts: string[] = [];
  const scratch = new DataView(new ArrayBuffer(8));

  function putNumber(value: number): void {
    if (Object.is(value, value & 255) && value + SMALL < 256) return void bytes.push(value + SMALL);
    const short = Math.fround(value) === value;
    scratch[short ? "setFloat32" : "setFloat64"](0, value);
    bytes.push(short ? FLOAT32 : FLOAT64, ...new Uint8Array(scratch.buffer, 0, short ? 4 : 8));
  }

  function putSequence(tag: number, items: unknown[]): void {
    bytes.push(tag);
    putNumber(items.length);
    items.forEach(put);
  }

  function put(value: unknown): void {
    if (typeof value === "number") putNumber(value);
    else if (typeof value === "boolean") bytes.push(value ? TRUE : FALSE);
    else if (Array.isArray(value)) putSequence(LIST, value);
    else if (typeof value !== "string") putSequence(MAP, Object.entries(value as object).flat());
    else if (texts.includes(value)) bytes.push(OLD_TEXT, texts.indexOf(value));
    else {
      texts.push(value);
      bytes.push(NEW_TEXT, value.length, ...new TextEncoder().encode(value));
    }
  }

  put(root);
  return new Uint8Array(bytes);
}

/** Throws if the bytes are not what `pack` writes. */
function unpack(bytes: Uint8Array): unknown {
  const view = new DataView(bytes.buffer);
  const texts: string[] = [];
  let offset = 0;
  const skip = (length: number): number => (offset += length) - length;
  const byte = (): number => view.getUint8(skip(1));

  function take(depth: number): unknown {
    const tag = byte();
    if (tag >= SMALL) return tag - SMALL;
    if (tag === FALSE || tag === TRUE) return tag === TRUE;
    if (tag === FLOAT32) return view.getFloat32(skip(4));
    if (tag === FLOAT64) return view.getFloat64(skip(8));
    if (tag === OLD_TEXT) return texts[byte()];
    if (tag === NEW_TEXT) {
      texts.push(new TextDecoder().decode(bytes.subarray(skip(byte()), offset)));
      return texts.at(-1);
    }
    if (tag > MAP || depth > DEEPEST) throw new RangeError();
    const items: unknown[] = [];
    for (let left = take(depth + 1) as number; left > 0; left--) {
      items.push(tag === LIST ? take(depth + 1) : (left--, [take(depth + 1), take(depth + 1)]));
    }
    return tag === LIST ? items : Object.fromEntries(items as [string, unknown][]);
  }

  return take(0);
}

/** FNV-1a. It catches accidents; the data is checked like any other input all the same. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function checkLength(text: string): string {
  if (text.length <= LONGEST) return text;
  throw failure("over-limit", `The share string is ${text.length} characters long; the limit is ${LONGEST}.`);
}

export function writeShare({ demo, ...saved }: { demo: string }): string {
  const binary = Array.from(pack(saved), (byte) => String.fromCharCode(byte)).join("");
  const data = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const head = `v${VERSION}_${demo}_${data}_`;
  return checkLength(head + checksum(head));
}

/** What `Figure.save` gave, if the string is whole and is `demo`'s. */
export function readShare(shared: unknown, demo: string): object {
  const refuse = (why: string): Error => failure("bad-share", `shared is ${show(shared)}, ${why}.`);
  // Mail and chat wrap long lines.
  const text = typeof shared === "string" ? bare(checkLength(shared)).replace(/\s/g, "") : "";
  const [, version, owner, data = ""] = /^v(\d+)_(?:([a-z-]+)_(.*)_.{8}$)?/.exec(text) ?? [];
  if (!version) throw refuse("which is not a share string; use one from share()");
  if (Number(version) > VERSION) throw refuse(`of the newer format ${version}; update collision-widgets`);
  const damaged = refuse("which is cut off or altered; copy the whole of it again");
  if (checksum(text.slice(0, -8)) !== text.slice(-8)) throw damaged;
  if (owner !== demo) throw refuse(`which belongs to the demo "${owner}", not "${demo}"`);
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    return { ...(unpack(Uint8Array.from(binary, (c) => c.charCodeAt(0))) as object), demo };
  } catch {
    throw damaged;
  }
}
