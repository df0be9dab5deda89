// Characters that a Japanese keyboard types in place of JavaScript's, and that look just like them.

import { fill, words, type Lang } from "../words.ts";
import { lineAt, withoutText } from "./code-text.ts";

// Patterns are made from strings here, since the script must be ASCII and only strings are escaped for it.

/** Those that Unicode's own folding leaves alone. */
const MEANT: Record<string, string> = {
  "、": ",",
  "。": ".",
  "「": "[",
  "」": "]",
  "−": "-",
  ー: "-",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
};
const FULL_WIDTH = new RegExp(`[！-～${Object.keys(MEANT).join("")}]`, "g");
/** These are valid in a name, so they fail only when the name is looked up. */
const LETTER = new RegExp("[０-９Ａ-Ｚａ-ｚ＿ー]");
const KANA = new RegExp("[ぁ-ヺ]");

const MESSAGE = words(
  "{0} 行目の {1} 文字目にある `{2}` は全角文字です。半角の `{3}` に直してください。",
  "Line {0}, column {1}: `{2}` is a full-width character. Type `{3}` in its place.",
);

/** An error that is one character's fault. */
export class CharacterError extends Error {
  constructor(
    message: string,
    readonly index: number,
  ) {
    super(message);
  }
}

/** The full-width character behind an error with this message, if there is one. `line` is the error's. */
export function blameFullWidth(
  code: string,
  message: string,
  lang: Lang,
  line?: number,
): CharacterError | undefined {
  const bare = withoutText(code);
  const isSyntax = message.includes("SyntaxError");
  const found = [...bare.matchAll(FULL_WIDTH)].find(({ 0: character, index }) => {
    // It is a part of many Japanese words, which are valid names.
    if (character === "ー" && KANA.test(bare.charAt(index - 1))) return false;
    if (isSyntax) return !line || lineAt(code, index) === line;
    return LETTER.test(character) && message.includes(character);
  });
  if (!found) return undefined;
  const { 0: character, index } = found;
  const column = index - code.lastIndexOf("\n", index);
  const meant = MEANT[character] ?? character.normalize("NFKC");
  return new CharacterError(fill(MESSAGE[lang], lineAt(code, index), column, character, meant), index);
}
