// Other people's values, copied into plain data before Rust looks at them.

import { failure, messageOf, show } from "../errors.ts";

const LONGEST_LIST = 50_000;
const MOST_VALUES = 1_500_000;
/** A vertex's coordinate, in a body, in a scene, in a widget's setup. */
const DEEPEST = 6;
const LONGEST_NAME = 80;

/** Undoes what editors and input methods do to typed text: full width, curly quotes, long dashes. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u2018-\u201f\u00ab\u00bb\u300c\u300d]/g, '"')
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, "-")
    .replace(/[\u200b\ufeff]/g, "");
}

/** A name or a number as typed, without the spaces and quotes round it. */
export function bare(text: string): string {
  return tidy(text).match(/[^\s"'](?:.*[^\s"'])?/s)?.[0] ?? "";
}

function fromText(typed: string): string | number {
  const text = bare(typed.length > LONGEST_NAME ? typed.slice(0, LONGEST_NAME) + "…" : typed);
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
}

/** Runs code that touches a stranger's object, whose getters may throw. */
export function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof OverLimit) throw failure("over-limit", cause.message);
    throw failure("bad-value", `${name} could not be read (${messageOf(cause)}); use plain data.`);
  }
}

class OverLimit extends Error {}

/** A bounded copy without cycles, in which a number typed as text is a number. */
export function plain(root: unknown, name: string): unknown {
  let budget = MOST_VALUES;
  const ancestors: unknown[] = [];

  function copy(value: unknown, key: string): unknown {
    if (--budget < 0) throw new OverLimit(`${name} holds over ${MOST_VALUES} values; use fewer.`);
    if (typeof value === "string") return fromText(value);
    if (typeof value === "bigint") return Number(value);
    if (typeof value === "function" || typeof value === "symbol") return show(value);
    if (typeof value !== "object" || !value) return value;
    if (value instanceof Promise) return "a Promise";
    if (ancestors.length >= DEEPEST || ancestors.includes(value)) return {};
    ancestors.push(value);
    const result = Array.isArray(value) || ArrayBuffer.isView(value) ? list(value, key) : map(value);
    ancestors.pop();
    return result;
  }

  function list(value: object, key: string): unknown[] {
    const items = value as ArrayLike<unknown>;
    if (items.length > LONGEST_LIST) {
      const most = key === "vertices" ? 256 : LONGEST_LIST;
      throw new OverLimit(`${key} is a list of ${items.length}; use at most ${most}.`);
    }
    return Array.from(items, (item) => copy(item, key));
  }

  function map(value: object): object {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [fromText(key), copy(item, key)]));
  }

  return reading(name, () => copy(root, name));
}
