// JSON5 as people type it. What editors and input methods do to its syntax is undone, and the
// text inside its strings is left alone.

import parseJson5 from "json5/lib/parse.js";
import { MOST_BODIES } from "#declared";
import { failure, show } from "../errors.ts";
import { tidy } from "./typing.ts";

const DEEPEST = 32;

/** Each entry is one kind of quotation mark, opening and closing. */
const QUOTES = ['"', "'", "“”„‟", "‘’‚‛", "«»", "「」｢｣", "＂", "＇"];
const ANY_QUOTE = QUOTES.join("");
const MARKS = "{}[\\]:,｛｝［］：，";
const SPACE = "\\s\\u200b";
const COMMENT = "[/／]{2}.*|/\\*[^]*?\\*/|(?:／[*＊]|/＊)[^]*?[*＊][/／]";

/** Captures a gap, a punctuation mark, an opening quote, or a word such as a number. */
const TOKEN = new RegExp(
  `([${SPACE}]+|${COMMENT})|([${MARKS}])|([${ANY_QUOTE}])|([^\\t\\n \\u3000/／${MARKS}${ANY_QUOTE}]+)`,
  "y",
);
/** A code block copied from Markdown or a chat. */
const FENCED = /^(\s*)```\w*(\n[^]*)```\s*$/;
const STRING_STOP = new RegExp(`\\\\[^]|[\\n${ANY_QUOTE}]`, "g");
const AFTER_KEY = new RegExp(`[${SPACE}]*(?:[:：]|[/／][/／*＊])`, "y");
const WORD_KEY = new RegExp(`\\w+(?=[${ANY_QUOTE}]${AFTER_KEY.source})`, "y");
const AFTER_VALUE = new RegExp(`[${SPACE}]*(?:[,}\\]，｝］]|[/／][/／*＊]|$)`, "y");

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function tidyLiteral(word: string): string {
  return tidy(word).replace(/^(true|false)\b/i, (literal) => literal.toLowerCase());
}

/**
 * Where the string that opens at `start` closes: at the next quote of its own kind. An editor may
 * have curled only one end, so a quote of another kind closes it if only that one can be followed
 * by what comes next. No valid value meets that condition.
 */
function closingQuote(text: string, start: number, isKey: boolean): number | undefined {
  // Otherwise `"x”: 1, “y": 2` would be one long key.
  if (isKey && matchAt(WORD_KEY, text, start + 1)) return WORD_KEY.lastIndex;
  const kind = QUOTES.find((quotes) => quotes.includes(text.charAt(start))) ?? "";
  let other: number | undefined;
  let stop = matchAt(STRING_STOP, text, start + 1);
  for (; stop && stop[0] !== "\n"; stop = STRING_STOP.exec(text)) {
    if (stop[0].startsWith("\\")) continue;
    const fits = matchAt(isKey ? AFTER_KEY : AFTER_VALUE, text, stop.index + 1);
    if (kind.includes(stop[0])) return fits ? stop.index : (other ?? stop.index);
    if (fits) other ??= stop.index;
  }
  return other;
}

/** The parser would warn of a bare line or paragraph separator. */
const ESCAPES: Record<string, string> = { '"': '\\"', "\u2028": "\\u2028", "\u2029": "\\u2029" };

function inStraightQuotes(content: string): string {
  return `"${content.replace(/\\[^]|["\u2028\u2029]/g, (found) => ESCAPES[found] ?? found)}"`;
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
}

function refusal(fault: string, text: string, offset: number): Error {
  return failure(
    "bad-scene",
    `The scene is not JSON: ${fault} at ${placeOf(text, offset)}; check the commas, quotes and brackets there.`,
  );
}

/** A bracket that is open: an object with its keys so far, or a list with its commas so far. */
interface Bracket {
  keys?: Set<string>;
  commas: number;
  /** The key that it stands under. */
  name: string;
}

/** Standard JSON5 on the same lines, and the first repeated key, which the parser would let pass. */
function standardise(text: string): { json5: string; repeat: Error | undefined } {
  const pieces: string[] = [];
  const open: Bracket[] = [];
  /** Set while a key is due. */
  let keys: Set<string> | undefined;
  let lastKey = "The scene";
  let repeat: Error | undefined;
  let offset = 0;

  function noteKey(key: string): void {
    const name = tidy(key);
    if (keys?.has(name)) repeat ??= refusal(`${show(key)} is given twice`, text, offset);
    keys?.add(name);
    lastKey = name;
  }

  /** Parsing a huge list takes seconds, so it is refused here, as soon as it is too long. */
  function countItem(bracket: Bracket | undefined): void {
    if (!bracket || bracket.keys || ++bracket.commas <= MOST_BODIES) return;
    throw failure(
      "over-limit",
      `${bracket.name.slice(0, 80)} is too long at ${placeOf(text, offset)}; a list holds at most ${MOST_BODIES}.`,
    );
  }

  // This stops at what it cannot read, and the parser then reports it.
  for (let token; (token = matchAt(TOKEN, text, offset));) {
    const [, gap, typedMark, , word] = token;
    let end = TOKEN.lastIndex;
    if (gap) {
      pieces.push(gap.replace(/[^\n ]/g, " "));
    } else if (typedMark) {
      const mark = tidy(typedMark);
      if (mark === "{" || mark === "[")
        open.push({ keys: mark === "{" ? new Set() : undefined, commas: 0, name: lastKey });
      if (mark === ",") countItem(open.at(-1));
      if (mark === "}" || mark === "]") open.pop();
      if (open.length > DEEPEST) throw refusal("brackets nest too deeply", text, offset);
      keys = mark === "{" || mark === "," ? open.at(-1)?.keys : undefined;
      pieces.push(mark);
    } else if (word) {
      const visible = word.replace(/[\u200b\ufeff]/g, "");
      if (keys) noteKey(unescaped(visible.trim()));
      pieces.push(keys ? visible : tidyLiteral(visible));
    } else {
      const close = closingQuote(text, offset, Boolean(keys));
      if (close === undefined) break;
      const content = text.slice(end, close);
      if (keys) noteKey(unescaped(content));
      pieces.push(inStraightQuotes(content));
      end = close + 1;
    }
    offset = end;
  }
  return { json5: pieces.join("") + text.slice(offset), repeat };
}

/** So that `"\u0072"` counts as a second `"r"`. */
function unescaped(key: string): string {
  return key.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function syntaxError(json5: string, line: number, column: number): Error {
  const earlierLines = json5.split("\n", line - 1);
  const offset = earlierLines.reduce((sum, { length }) => sum + length + 1, column - 1);
  const [found] = /^(?:"[^"\n]*"|[\w.]+|.)/u.exec(json5.slice(offset, offset + 40)) ?? [];
  return refusal(`unexpected ${found ?? (offset < json5.length ? "end of line" : "end")}`, json5, offset);
}

export function parseTypedJson(text: string): unknown {
  const { json5, repeat } = standardise(text.replace(/\r\n?/g, "\n").replace(FENCED, "$1$2"));
  let value: unknown;
  try {
    value = parseJson5(json5);
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
    throw syntaxError(json5, lineNumber, columnNumber);
  }
  // A slip in the syntax can look like a repeated key, so it is reported first.
  if (repeat) throw repeat;
  return value;
}
