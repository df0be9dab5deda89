// The learner's text: how it becomes a Worker's script, and why it may not start.
// The browser is the only parser. A pattern here offers candidates, or words an error that it has reported.

import { lineAt, withoutText } from "../../editor/code-text.ts";
import { fill, words, type Lang } from "../../words.ts";

const RESERVED = new Set(
  `break case catch class const continue debugger default delete do else enum export extends false finally for
  function if import in instanceof new null return super switch this throw true try typeof var void while
  with`.split(/\s+/),
);

export function namesIn(code: string): string[] {
  // As a literal, the pattern would load Unicode's tables while the script is parsed.
  return code.match(new RegExp("[\\p{ID_Start}_$][\\p{ID_Continue}$]*", "gu")) ?? [];
}

/** Lets code that was written as a module run as a script, line for line. */
export function asScript(code: string): string {
  return code
    .replace(/^[ \t]*export\s*\{[^}]*\}(?!\s*from)/gm, (list) => list.replace(/./g, ""))
    .replace(/^([ \t]*)export +default +(?!function\s+[^\s(]|class\b)/gm, "$1module.exports = ")
    .replace(/^([ \t]*)export +(default +)?/gm, "$1");
}

/**
 * Their code comes first, so that line numbers are theirs. It is the Worker's own source, so the page needs no
 * 'unsafe-eval'. Every word in it is then looked up, and those that name a function are handed to `server`.
 */
export function scriptFor(code: string, server: string): string {
  const names = [...new Set(namesIn(code))].filter((name) => !RESERVED.has(name));
  const declared = names.map((name) => `["${name}"]:typeof ${name}=="function"&&${name}`);
  return `globalThis.module={exports:globalThis.exports={}};${asScript(code)}
;globalThis.declared=Object.fromEntries(Object.entries({${declared.join()}}).filter(entry=>entry[1]));${server}`;
}

const AT_LINE = words("{0} 行目：{1}", "Line {0}: {1}");
const IMPORTS = words(
  "ここでは `import` や `require` を使えません。その行を消し、必要な関数をこの欄に貼り付けてください。",
  "`import` and `require` cannot be used here. Remove that line, and paste in the functions that it brings.",
);
const TYPESCRIPT = words(
  "TypeScript のようですが、ここで動くのは JavaScript だけです。`: number` などの型注釈と、`interface` や `type` の宣言を消してください。",
  "This looks like TypeScript, and only JavaScript runs here. Remove type annotations such as `: number`, and any `interface` or `type`.",
);
const LOOSE_METHOD = words(
  "メソッドはクラスの外では動きません。名前の前に `function` を付けてください。",
  "A method cannot run outside its class. Write `function` before its name.",
);

const METHOD = /(?<=^\s*)(?!(if|for|while|switch|function)\b)\w+ *\([^()]*\)\s*\{/;
const IMPORT = /^[ \t]*import\b|^[ \t]*export\b.*\bfrom\b/m;
const TYPES =
  /^[ \t]*(export +)?(interface|type|enum) +\w+|\(\s*\w+\??\s*:|\b(const|let|var) +\w+ *:|\bfunction\b[^(]*\([^()]*(\) *)?:|\bas +(const|number|any|[A-Z])/m;

/** Words an error that stopped their code as it was loaded. */
export function sayLoadError(code: string, message: string, line: number | undefined, lang: Lang): string {
  const at = (line: number | undefined, text: string) => (line ? fill(AT_LINE[lang], line, text) : text);
  const bare = withoutText(code);
  const lineOf = (pattern: RegExp) => lineAt(bare, bare.search(pattern));
  if (message.includes("SyntaxError")) {
    if (IMPORT.test(bare)) return at(lineOf(IMPORT), IMPORTS[lang]);
    if (TYPES.test(bare)) return at(lineOf(TYPES), TYPESCRIPT[lang]);
    if (METHOD.test(bare)) return at(lineOf(METHOD), LOOSE_METHOD[lang]);
  }
  const requires = /ReferenceError.*\brequire\b/.test(message);
  // An unclosed bracket is noticed only in what follows their code.
  return at(line && Math.min(line, code.trimEnd().split("\n").length), requires ? IMPORTS[lang] : message);
}
