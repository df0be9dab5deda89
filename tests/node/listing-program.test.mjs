// A listing's code is rewritten before it runs. It must mean what it meant, and know its line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseFragment } from "parse5";
import markdownIt from "markdown-it";
import { importSource } from "../support/source.mjs";

const { runProgram } = await importSource("../listing/program.ts");
const { codeIn } = await importSource("../listing/reading.ts");

function run(code, { isGuarded = true, hidden = [] } = {}) {
  const lines = [];
  const sources = [...hidden.map((code) => ({ code, hidden: true })), { code, hidden: false }];
  const names = runProgram(sources, isGuarded, (_, place) => lines.push(place?.line));
  return { names, lines };
}

/** Each declares `f`. */
const AWKWARD = [
  "function f() { let n = 0; a: for (;;) { b: while (true) { if (++n > 3) break a; continue a } } return n }",
  "const f = () => ({ a: 1 })",
  "const f = (g = () => { for (const x of [1]) return x }) => g()",
  "function f() { 'use strict'\n return this === undefined }",
  "'use strict'\nfunction f() { return typeof function () { return this }() }",
  "function f() { let i = 0\n do i++\n while (i < 3)\n if (i) i++\n else i--\n return i }",
  "function f() { switch (2) {\n case 1: return 0\n case\n 1 + 1: { return 5 } } }",
  "function f() { const o = { n: 2, m() { return this.n } }; return (\n o.m\n)() + typeof (\n missing) }",
  "function f() { const a = 1, b = [2]; return {\n a,\n ...b,\n g: (\n () => 1).name,\n get c() { return 3 },\n [a]: 4 } }",
  "function f() { let a, b; ({\n a,\n b = 2 } = {\n a: 1 }); [\n a] = [\n a + b]; return a }",
  "class A { static n = 1; #p = 2; static { for (let i = 0; i < 2; i++) A.n++ } has() { return 1 &&\n #p in this } }" +
    "class B extends A { constructor() { super(); this.q = new.target.name } } const f = () => [A.n, new B().has(), new B().q]",
  "function* g() { try { while (true) yield 1 } finally { g.done = true } } function f() { for (const x of g()) break; return g.done }",
  "function f() { try { throw 1 } catch { return 2 } finally {} }",
  "function f() { return g(); function g() { return `${\n 1 + 1}` + String.raw`${\n 2}` } }",
  "function f(a, b) { for (var k in { x: 1 }); if (!a) { function h() { return arguments.length } } return [k, h(1), f.length] }",
  "const f = () => null?.a.b(\n 1) ?? (x => y => x + y)(1)(\n 2) // no line break after this",
  "function f() {}",
];

test("rewritten code gives what the code itself gives", () => {
  for (const code of AWKWARD) {
    const expected = new Function(`${code}\n;return f`)()();
    for (const isGuarded of [false, true])
      assert.deepEqual((0, run(code, { isGuarded }).names.f)(), expected, code);
  }
});

test("so does a whole parser, which then parses itself", () => {
  const code = readFileSync(new URL("../../node_modules/acorn/dist/acorn.js", import.meta.url), "utf8");
  const script = `const exports = {}, module = {};\n${code}`;
  const parse = (acorn) =>
    JSON.stringify(acorn.parse(code.slice(0, code.indexOf("var Position")) + "}))", { ecmaVersion: 2022 }));
  assert.equal(parse(run(script).names.exports), parse(new Function(`${script};return exports`)()));
});

test("every kind of top-level name is given, as it is now", () => {
  const { names } = run(`let { a, b: [c = 1], ...d } = { a: 0, b: [] }; class E {}
    for (var i = 0; i < 2; i++) { let inner; } function up() { var own; a++ }`);
  assert.deepEqual(Object.keys(names), ["a", "c", "d", "E", "i", "up"]);
  names.up();
  assert.equal(names.a, 1);
  assert.equal(globalThis.up, undefined);
});

/** The line that `f` fails at is marked. */
const FAILING = [
  "function f() {\n g();\n null.x; // here\n}\nfunction g() {}",
  "function f() {\n g();\n}\nfunction g() {\n throw 'text'; // here\n}",
  "function f() {\n return g().x.y; // here\n}\nfunction g() {\n return {};\n}",
  "const f = () => [\n 1,\n missing, // here\n];",
  "const f = () => ({\n f,\n missing, // here\n});",
  "function f() {\n f.missing( // here\n Math.abs(1),\n );\n}",
  "function f() {\n return (\n true &&\n null.x // here\n );\n}",
  "function f() {\n let a = { n: 1 };\n while (a.n) { // here\n a = null;\n }\n}",
  "function f() {\n try { null.x } catch {}\n missing(); // here\n}",
  "function f() {\n [1].forEach(() => {\n missing(); // here\n });\n}",
  "function f() {\n theirs(); // here\n}",
  "function f() {\n f(); // here\n}",
];
const markedLine = (code) => code.split("\n").findIndex((line) => line.endsWith("// here")) + 1;

test("a throw is reported once, at the innermost visible line, and passed on", () => {
  for (const code of FAILING) {
    for (const isGuarded of [false, true]) {
      const { names, lines } = run(code, { isGuarded, hidden: ["function theirs() {\n\n\n null.x }"] });
      assert.throws(names.f);
      assert.deepEqual(lines, [markedLine(code)], code);
    }
  }
});

/** A clock that gains a millisecond at each reading, so that no test waits. */
function hurry(t) {
  let now = 0;
  t.mock.method(performance, "now", () => now++);
}

const ENDLESS = [
  "function f() {\n for (;;); // here\n}",
  "function f() {\n do {} while (true) // here\n}",
  "function f() {\n while (true) { // here\n for (let i = 0; i < 99; i++) g();\n }\n}\nfunction g() {\n}",
  "function f() {\n for (let i = 0; i < 5; i++) {\n while (true) {} // here\n }\n}",
  "function f() {\n const a = [1];\n for (const x of a) a.push(x); // here\n}",
  "function f() {\n while (true) {\n try {\n while (true); // here\n } catch {}\n }\n}",
  "function f() {\n try {\n while (true); // here\n } finally {\n return 1;\n }\n}",
  "function* g() {\n while (true) yield 1; // here\n}\nfunction f() {\n try { [...g()] } catch {}\n}",
  "const f = (n = 99) => n && f(n - 1) + f(n - 1); // here",
  "async function f() {\n while (true) await g(); // here\n}\nfunction g() {}",
  "function f() {\n theirs(); // here\n}",
  "function f() {\n (async () => {\n while (true); // here\n })().catch(() => {});\n}",
  "function f() {\n [...Array(999)].forEach(() => {\n for (let i = 0; i < 99; i++) g(); // here\n });\n}\nconst g = () => {};",
];

test("whatever does not end is stopped and named, and the code can then be called again", async (t) => {
  hurry(t);
  for (const code of ENDLESS) {
    const { names, lines } = run(`${code}\nfunction fine() { try { null.x } catch { return 1 } }`, {
      hidden: ["function theirs() { for (;;); }"],
    });
    await assert.rejects(async () => names.f(), /over a second/, code);
    assert.deepEqual(lines, [markedLine(code)], code);
    assert.equal(names.fine(), 1);
  }
});

test("the clock starts at each call from outside, and does not run for the author's own code", (t) => {
  hurry(t);
  const code = "class Counter { count(n) { let i = 0; while (i < n) i++; return i } }";
  const counter = new (run(code).names.Counter)();
  for (let call = 0; call < 20; call++) assert.equal(counter.count(10_000), 10_000);
  assert.throws(() => counter.count(200_000), /over a second/);
  assert.equal(new (run(code, { isGuarded: false }).names.Counter)().count(200_000), 200_000);
});

test("the code is read out of each highlighter's markup", () => {
  const code = "if (a < b) {\n\n  go();\n}";
  const lines = code.replace("<", "&lt;").split("\n");
  const each = (write) => lines.map((line, i) => write(line, i + 1)).join("");
  const numbers = "1\n2\n3\n4";
  const blocks = [
    markdownIt().render(`\`\`\`js\n${code}\n\`\`\``),
    `<pre><div class="buttons"><button>Copy</button></div><code>${lines.join("\n")}\n</code></pre>`,
    `<table><tr><td class="linenos"><pre>${numbers}</pre><td><pre><code>${lines.join("\n")}</code></pre></table>`,
    `<table><tr><td><pre>${numbers}</pre><td><pre>${lines.join("\n")}</pre></table>`,
    `<pre><code>${each((line, n) => `<span class="linenos">${n}</span>${line}\n`)}</code></pre>`,
    `<pre>${each((line, n) => `<span><span style="user-select:none">${n}</span><span>${line}\n</span></span>`)}</pre>`,
    `<pre><code>${each((line) => `<span class="token-line">${line}<br></span>`)}</code></pre><button>Copy</button>`,
    `<pre><code>${each((line) => `<div>${line}<br></div>`)}</code></pre>`,
    `<code>${lines.join("<br>").replaceAll("  ", "&nbsp;&nbsp;")}</code>`,
    `<span class="lang">js</span><pre class="line-numbers">${lines.join("\n")}</pre><div aria-hidden="true">1<br>2</div>`,
  ];
  const reader = {
    childrenOf: (node) => node.childNodes ?? [],
    attributesOf: (node) => node.attrs ?? [],
    textOf: (node) => node.value,
  };
  for (const html of blocks) assert.equal(codeIn(parseFragment(html), reader), code, html);
});
