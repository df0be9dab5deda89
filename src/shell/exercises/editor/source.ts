// The learner's text: how it becomes a Worker's script, and why it may not start.
// The browser is the only parser. A pattern here offers candidates, or words an error that it has reported.

import { AT_LINE, lineAt, withoutText } from "../../editor/code-text.ts";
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

const EXPORT =
  /(?<![.\w$])export(?:\s*\{[^}]*\}(?!\s*from)|( +default +(?!function\s+[^\s(]|class\b))| +(?:default +)?(?=[a-z]))/g;

/** Lets code that was written as a module run as a script, line for line. */
export function asScript(code: string): string {
  let script = code;
  for (const { 0: words, 1: isValue, index } of [...withoutText(code).matchAll(EXPORT)].reverse()) {
    const replacement = isValue ? "module.exports = " : words.replace(/./g, "");
    script = script.slice(0, index) + replacement + script.slice(index + words.length);
  }
  return script;
}

const wordsIn = (code: string): string[] => [...new Set(namesIn(code))].filter((name) => !RESERVED.has(name));

/**
 * Runs the helpers in a scope of their own, and lends each of their names to the learner's. One that the
 * learner declares again is theirs, since a declared global cannot be redefined, and a `const` hides it.
 */
function lending(helpers: string): string {
  const lend = (name: string): string => `try{lend$("${name}",${name})}catch{}`;
  return `globalThis.lent={};(lend$=>{${asScript(helpers)}
;${wordsIn(withoutText(helpers)).map(lend).join("")}})((name,value)=>value!==globalThis[name]&&\
Reflect.defineProperty(globalThis,name,{value:globalThis.lent[name]=value,writable:true,configurable:true}));`;
}

export interface Script {
  text: string;
  /** How many lines come before the learner's first. */
  offset: number;
}

/**
 * It is the Worker's own source, so the page needs no 'unsafe-eval'. Every word in their code is looked up,
 * and those that name a function of their own are handed to `server`.
 */
export function scriptFor(code: string, helpers: string, server: string): Script {
  const before = `globalThis.module={exports:globalThis.exports={}};${lending(helpers)}`;
  const declared = wordsIn(code).map((name) => `["${name}"]:typeof ${name}=="function"&&${name}`);
  const own = "([name,fn])=>fn&&fn!==globalThis.lent[name]";
  const text = `${before}${asScript(code)}
;globalThis.declared=Object.fromEntries(Object.entries({${declared.join()}}).filter(${own}));${server}`;
  return { text, offset: before.split("\n").length - 1 };
}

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

const HELPERS = words(
  "この演習の補助コードの {0} 行目に誤りがあります。あなたのコードのせいではありません：{1}",
  "This exercise's helpers have a mistake on their line {0}, which is not your doing: {1}",
);

const METHOD = /(?<=^\s*)(?!(if|for|while|switch|function)\b)\w+ *\([^()]*\)\s*\{/;
const IMPORT = /^[ \t]*import\b|^[ \t]*export\b.*\bfrom\b/m;
/** A colon in brackets is a type only among a function's parameters. */
const TYPES =
  /^[ \t]*(export +)?(interface|type|enum) +\w+|\(\s*\w+\??\s*:[^()]*\)[^()\n]*=>|\b(const|let|var) +\w+ *:|\bfunction\b[^(]*\([^()]*(\) *)?:|\bas +(const|number|any|[A-Z])/m;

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

export function sayHelpersError(message: string, line: number, lang: Lang): string {
  return fill(HELPERS[lang], line, message);
}
