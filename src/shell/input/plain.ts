// Other people's values, copied into plain data before Rust looks at them. The copy refuses only what is too
// big. What is not data becomes a symbol that says what it was, and Rust refuses that wherever it matters.

import { BODY_KEYS, MOST_BODIES, MOST_DATA_BYTES } from "#declared";
import { failure, messageOf } from "../errors.ts";
import { typedLetters } from "./names.ts";
import { fromText } from "./typing.ts";

interface Bounds {
  values: number;
  longestList: number;
  deepest: number;
  /** What to do about data that is past them. */
  advice: string;
}

/** The longest list is a scene's bodies. Rust holds each shorter one to a limit of its own. */
const INPUT: Bounds = { values: 1_500_000, longestList: MOST_BODIES, deepest: 24, advice: "use fewer" };
/** Rust checks the exact size, so only a hopeless copy is cut short. A share string adds levels of its own. */
const KEPT: Bounds = {
  values: 500_000,
  longestList: MOST_DATA_BYTES,
  deepest: 16,
  advice: `use at most ${MOST_DATA_BYTES / 1000} KB`,
};
/** A vertex's coordinate, in the scene of the frame before a shared one, in a widget's options. */
const DEEPEST_TYPED = 8;
/** Text counts as one more value for each this many characters. */
const TEXT_A_VALUE = 32;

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

/**
 * A copy in which typed text is tidied, and a number typed as text is a number. Labels, and the data that
 * an author's `step` keeps, stay as they are.
 */
export function plain(root: unknown, name: string): unknown {
  return boundedCopy(root, name, "typed", INPUT);
}

/** A copy with all of its text as it is. */
export function verbatim(root: unknown, name: string): unknown {
  return boundedCopy(root, name, "verbatim", INPUT);
}

/** Verbatim copies of what an author's `step` keeps, which share one budget, and must not hold any of `bodies`. */
export function keptData(name: string, roots: unknown[], bodies: unknown[]): unknown[] {
  // The list is one more level.
  return boundedCopy(roots, name, "verbatim", { ...KEPT, deepest: KEPT.deepest + 1 }, bodies) as unknown[];
}

/** How a value is copied. Of a body, only the keys that the library reads count as typed. */
type Reading = "typed" | "verbatim" | "bodies" | "body";

interface Key {
  tidied: string;
  letters: string;
  /** How its value is copied. */
  holds: Reading;
}

function readKey(typed: string): Key {
  const tidied = String(fromText(typed));
  // Rust's names for these keys are single lower-case words, and so their own letters.
  const letters = typedLetters(typed);
  const isVerbatim = letters === "label" || letters === "state";
  const holds = isVerbatim ? "verbatim" : letters === "bodies" ? "bodies" : "typed";
  return { tidied, letters, holds };
}

/** Such as "Object", "Array" or "Map". */
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice("[object ".length, -1);

function boundedCopy(
  root: unknown,
  name: string,
  how: Reading,
  bounds: Bounds,
  known: unknown[] = [],
): unknown {
  const bodies = new Set(known);
  let budget = bounds.values;
  const ancestors: unknown[] = [];
  /** Every body has the same few keys, and tidying is slow. */
  const keys = new Map<string, Key>();

  function spend(count: number, key: string): void {
    if ((budget -= count) >= 0) return;
    throw new OverLimit(`${name} holds over ${bounds.values} values by the end of ${key}; ${bounds.advice}.`);
  }

  function text(value: string, key: string): string {
    spend(Math.floor(value.length / TEXT_A_VALUE), key);
    return value;
  }

  function copy(value: unknown, key: string, how: Reading): unknown {
    if (value == null || typeof value === "number" || typeof value === "boolean") return value;
    if (typeof value === "string") {
      const read = how === "verbatim" ? value : fromText(value);
      return typeof read === "string" ? text(read, key) : read;
    }
    if (typeof value === "bigint" && how !== "verbatim") return Number(value);
    if (typeof value !== "object") return Symbol(`a ${typeof value}`);
    // Any object may give a shape's keys, but only plain ones would come back as they were kept.
    const isData = how === "verbatim" ? /^(Object|Array)$/.test(kindOf(value)) : !(value instanceof Promise);
    if (!isData) return Symbol(`a ${kindOf(value)}`);
    if (how === "verbatim" && bodies.has(value))
      return Symbol("one of the bodies, which cannot be in two places (keep its index, or copy it)");
    if (ancestors.includes(value)) return Symbol("a reference to what holds it");
    if (ancestors.length >= (how === "verbatim" ? bounds.deepest : DEEPEST_TYPED))
      return Symbol("nested too deeply");
    ancestors.push(value);
    const result =
      Array.isArray(value) || ArrayBuffer.isView(value) ? list(value, key, how) : map(value, key, how);
    ancestors.pop();
    return result;
  }

  function list(value: object, key: string, how: Reading): unknown[] {
    const items = value as ArrayLike<unknown>;
    if (items.length > bounds.longestList) {
      const limit = `a list holds at most ${bounds.longestList}`;
      throw new OverLimit(`${key} is a list of ${items.length}; ${limit}, so ${bounds.advice}.`);
    }
    spend(items.length ?? 0, key);
    if (how === "bodies") for (const body of Array.from(items)) bodies.add(body);
    return Array.from(items, (item) => copy(item, key, how === "bodies" ? "body" : how));
  }

  function map(value: object, key: string, how: Reading): object {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    spend(entries.length, key);
    return Object.fromEntries(entries.map(([typed, item]) => entry(value, text(typed, key), item, how)));
  }

  function entry(parent: object, typed: string, item: unknown, how: Reading): [string, unknown] {
    if (how === "verbatim") return [typed, copy(item, typed, how)];
    const key = keys.get(typed) ?? readKey(typed);
    keys.set(typed, key);
    // `X` stands for `x` only where there is no `x`.
    const isRead = BODY_KEYS.includes(key.letters) && (typed === key.letters || !(key.letters in parent));
    if (how === "body" && !isRead) return [typed, copy(item, typed, "verbatim")];
    return [key.tidied, copy(item, typed, key.holds)];
  }

  return reading(name, () => copy(root, name, how));
}
