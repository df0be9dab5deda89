// A mistake, in the reader's language. What stands between backticks is shown as code.

import { AT_LINE } from "../shell/editor/code-text.ts";
import { blameFullWidth } from "../shell/editor/full-width.ts";
import { messageOf } from "../shell/errors.ts";
import { fill, words, type Lang, type Words } from "../shell/words.ts";
import { Overrun } from "./guard.ts";
import type { Mistake } from "./listing.ts";
import { LostName } from "./runs.ts";
import { BadSyntax } from "./syntax.ts";

const REFUSED = words("{0}前のコードのまま動いています。", "{0} The code from before is still running.");
const ELSEWHERE = words("別のコード欄でエラーが起きました。{0}", "Another listing went wrong. {0}");
const OVERRUN = words(
  "一秒たっても終わらないので止めました。無限ループになっていませんか。",
  "This ran for over a second, so it was stopped. Is it an endless loop?",
);
const LOST = words(
  "`{0}` がなくなっています。ページが使う名前なので、宣言を残してください。",
  "`{0}` is gone. The page uses that name, so keep its declaration.",
);
const FORBIDDEN = words(
  "このページのセキュリティ設定が `eval` を禁じているため、このコードは実行できません。",
  "This page’s security policy forbids `eval`, so this code cannot be run.",
);
const ENDS_EARLY = words(
  "コードが途中で終わっています。閉じていないかっこはありませんか。",
  "The code ends too soon. Is a bracket left open?",
);
const UNEXPECTED = words(
  "ここに `{0}` は書けません。その前に、かっこや記号の過不足はありませんか。",
  "`{0}` cannot come here. Is a bracket or a sign missing before it, or is there one too many?",
);
const BAD_SYNTAX = words("書き方に誤りがあります（`{0}`）。", "This is not valid JavaScript: `{0}`.");
const THREW = words("実行中にエラーが起きました（`{0}`）。", "It stopped with an error: `{0}`.");
const UNDECLARED = words(
  "`{0}` という名前は宣言されていません。つづりを確かめてください。",
  "`{0}` is not defined. Check its spelling.",
);
const TOO_DEEP = words(
  "関数の呼び出しが深すぎます。自分自身を呼び続けていませんか。",
  "The calls go too deep. Does a function keep calling itself?",
);

/** The commonest messages, as acorn and the three engines word them. */
const KNOWN: [RegExp, Words][] = [
  [/^Unterminated (?:string|template)/, words("引用符が閉じていません。", "A quotation mark is not closed.")],
  [/^Unterminated comment/, words("コメントが閉じていません。", "A comment is not closed.")],
  [/^Identifier '(.+)' has already/, words("`{0}` はすでに宣言されています。", "`{0}` is already declared.")],
  [
    /^Assigning to rvalue/,
    words("`=` の左には代入できません。", "What is left of `=` cannot be assigned to."),
  ],
  [
    /^'import' and 'export'/,
    words("ここでは `import` や `export` を使えません。", "`import` and `export` cannot be used here."),
  ],
  [/^(\S+) is not defined$/, UNDECLARED],
  [/^Can't find variable: (\S+)$/, UNDECLARED],
  [/^(?:Maximum call stack|too much recursion)/, TOO_DEEP],
];

const LONGEST_QUOTE = 300;
const quoted = (text: string): string =>
  text
    .slice(0, LONGEST_QUOTE)
    .replace(/[`\s]+/g, " ")
    .replace(/\.$/, "");

function sayUnexpected({ code, index }: BadSyntax, lang: Lang): string {
  const [token] = /^(?:\w+|[^`\s])/.exec(code.slice(index)) ?? [];
  if (token) return fill(UNEXPECTED[lang], token);
  return code.slice(index).trim() ? fill(BAD_SYNTAX[lang], "Unexpected token") : ENDS_EARLY[lang];
}

function sayCause(thrown: unknown, lang: Lang): string {
  if (thrown instanceof Overrun) return OVERRUN[lang];
  if (thrown instanceof LostName) return fill(LOST[lang], thrown.lost);
  if (thrown instanceof EvalError) return FORBIDDEN[lang];
  const message = messageOf(thrown);
  for (const [pattern, known] of KNOWN) {
    const match = pattern.exec(message);
    if (match) return fill(known[lang], match[1] ?? "");
  }
  if (!(thrown instanceof BadSyntax)) return fill(THREW[lang], quoted(message));
  return message.startsWith("Unexpected")
    ? sayUnexpected(thrown, lang)
    : fill(BAD_SYNTAX[lang], quoted(message));
}

/** `code` is that of the listing that it is shown in. */
export function sayMistake(
  { thrown, line, isRefusal, isElsewhere }: Mistake,
  code: string,
  lang: Lang,
): string {
  const kind = thrown instanceof BadSyntax ? "SyntaxError" : messageOf(thrown);
  let text = sayCause(thrown, lang);
  if (line) text = blameFullWidth(code, kind, lang, line)?.message ?? fill(AT_LINE[lang], line, text);
  if (isElsewhere) text = fill(ELSEWHERE[lang], text);
  return isRefusal ? fill(REFUSED[lang], text) : text;
}
