// A scene's text means what was written.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { World } from "../../www/pkg/collision-widgets.mjs";
import { importSource } from "../support/source.mjs";

const { parseScene, printScene } = await importSource("input/scene-text.ts");

const LABELS = [
  "「坂道」の実験",
  "say “hi”, then ‘go’: now",
  "Ｆｕｌｌ　ｗｉｄｔｈ：１２，",
  "True",
  "ボール ー −1 – 10³",
  "-0",
  '"-0"',
  "it's // no /* comment */ \\",
  "\ufeff\u200b👩‍🔬\u2028\n\t",
  "”}]",
  "",
];

test("the built script reads a key without quotes in any alphabet, and no other sign", () => {
  const read = (key) => new World(`{bodies: [{shape: "circle", r: 1, ${key}: 1}]}`).bodies().length;
  mock.method(console, "warn", () => {});
  assert.deepEqual(["名前", "é1", "x\u0301", "𠮷"].map(read), [1, 1, 1, 1]);
  for (const key of ["→", "a→", "\u0301"]) assert.throws(() => read(key), { code: "bad-scene" }, key);
});

test("text inside a string is never tidied, and is printed so that it loads again", () => {
  for (const label of LABELS) {
    const scene = { gravity: [-0, 1e-7], bodies: [{ label, x: -0, vertices: [[0, -0]] }] };
    assert.deepEqual(parseScene(printScene(scene)), scene);
    assert.deepEqual(parseScene(JSON.stringify({ [label]: [label] })), { [label]: [label] });
  }
  assert.deepEqual(parseScene(`｛“label”：“ボール "Ａ" True”，‘x’：ー１｝`), {
    label: 'ボール "Ａ" True',
    x: -1,
  });
});

test("any valid JSON means what JSON.parse says", () => {
  let state = 7;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const letters = [..."\"'“”‘’「」«»＂＇\\/*／＊:：,，{}[]｝ 　\nー１³aTrue"];
  const text = () => Array.from({ length: below(8) }, () => letters[below(letters.length)]).join("");
  for (let round = 0; round < 3000; round++) {
    const value = { [`あ${text()}`]: [text(), text(), { label: text() }], [`い${text()}`]: text() };
    assert.deepEqual(parseScene(JSON.stringify(value, null, below(2))), value);
  }
});

test("JSON5, and what editors and input methods make of it, is read", () => {
  for (const text of [
    "{shape: 'circle', r: -.5, static: true,}",
    '```json\r\n{"shape": "circle", "r": -0.5, "static": true}\r\n```\r\n',
    `{"shape": "circle", /* it's “so” */ "r": -5e-1, // "so\r"static": TRUE}`,
    "\ufeff｛＂shape＂：　「circle」，«r»：－０．５，／／ メモ\n‘static’：Ｔｒｕｅ｝",
    '{"shape”: “circle", "r”: −0.5, “static": True}',
    '{“shape": "circle”, „r“: \u200b–0.5, "static":\u00a0true\u00a0}',
  ]) {
    assert.deepEqual(parseScene(text), { shape: "circle", r: -0.5, static: true }, text);
  }
  assert.deepEqual(parseScene("{コード: 1}"), { コード: 1 });
});

test("text that is not a scene is refused with its place", () => {
  for (const [text, message] of [
    ['{\n"r": 10³}', /unexpected ³ at line 2, column 8/],
    ['{"r": ½}', /unexpected ½/],
    ['{"r": ①}', /unexpected ①/],
    ['{"a": "b" "c": "d"}', /unexpected "c" at line 1, column 11/],
    ["{“a”: “b” “c”: “d”}", /unexpected "c" at line 1, column 11/],
    ['{\r\n"a": "b,\r\n"c": 1}', /unexpected end of line at line 2, column 9/],
    ['{"a": [1, /* never closed', /unexpected end at line 1/],
    ["", /unexpected end at line 1, column 1/],
    ["{r: 1, a: {r: 2},\n'r': 3}", /"r" is given twice at line 2, column 1/],
    ['{"r": 1, "\\u0072": 2}', /given twice/],
    ['{"r": 1, “ｒ”: 2}', /given twice/],
    ["[".repeat(33) + "]".repeat(33), /nest too deeply/],
  ]) {
    assert.throws(() => parseScene(text), { code: "bad-scene", message }, text);
  }
});

test("a long text is read, or refused, whatever it is made of", () => {
  const many = (piece) => piece.repeat(1e6 / piece.length);
  assert.equal(parseScene(`${many("// a note\n")}[1]`)[0], 1);
  assert.equal(parseScene(`["${many("“a”, ")}"]`)[0].length, 1e6);
  for (const piece of ["/* ", "「", "["]) assert.throws(() => parseScene(many(piece)), { code: "bad-scene" });
});

test("a list that is too long is refused where it passes the limit, before the rest is read", () => {
  const text = `{"bodies": [{"shape": "polygon", "vertices": [\n${"[1,2],".repeat(60_000)} not JSON`;
  assert.throws(() => parseScene(text), {
    code: "over-limit",
    message: "vertices is too long at line 2, column 300006; a list holds at most 50000.",
  });
});
