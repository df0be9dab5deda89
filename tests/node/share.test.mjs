// What a share string can hold.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { readShare, writeShare } = await importSource("input/share.ts");
const { pack, unpack } = await importSource("input/packing.ts");

test("a string holds any text, null, long lists and deep maps", () => {
  const saved = {
    demo: "sandbox",
    labels: ["「坂道」👩‍🔬", "\ufeffmark", "", "é".repeat(200_000)],
    many: Array.from({ length: 40_000 }, (_, i) => `label ${i % 20_000}`),
    numbers: [0, -0, 239, 240, -1, 0.1, 0.1, -0, NaN, -Infinity, 2 ** 53, 5e-324, null, true, false],
    memo: Array.from({ length: 70_000 }, (_, i) => i / 4),
    deep: Array.from({ length: 8 }).reduce((inner) => ({ inner: [inner], empty: {} }), null),
  };
  const shared = writeShare(saved);
  assert.match(shared, /^v2_sandbox_[\w-]+$/);
  assert.deepEqual(readShare(shared, "sandbox"), saved);
});

test("the bytes of version 2 are the documented ones", () => {
  const value = [{ é: 0.5, b: null }, { é: 0.5, b: "é" }, 7, true];
  const bytes = [6, 4, 7, 2, 4, 2, 0xc3, 0xa9, 4, 1, 98, 2, 0x3f, 0, 0, 0, 8, 10, 0, 9, 0, 5, 0, 23, 1];
  assert.deepEqual([...pack(value)], bytes);
  assert.deepEqual(unpack(new Uint8Array(bytes), 2), value);
  assert.deepEqual([...pack(Array(300).fill(0)).slice(0, 4)], [6, 0xac, 0x02, 16]);
  assert.deepEqual(unpack(pack({ a: undefined, b: Float64Array.of(0.1) }), 2), { b: [0.1] });
});

test("bytes that no writer made are refused", () => {
  const endless = [6, 255, 255, 255, 255, 15];
  const deep = [...Array(40).fill([6, 1]).flat(), 16];
  for (const bytes of [
    [],
    [11],
    [5, 0],
    [9, 0],
    [10, 0],
    [4, 9, 97],
    [7, 1, 16, 16],
    [16, 16],
    endless,
    deep,
  ]) {
    assert.throws(() => unpack(new Uint8Array(bytes), 2), RangeError, String(bytes));
  }
});

test("the punctuation of the sentence round a string is ignored", () => {
  const saved = { demo: "gjk", frame: 3 };
  for (const after of [".", ")", ").", "。", "」をどうぞ", "!?", ">", "_", "…"]) {
    assert.deepEqual(readShare(writeShare(saved) + after, "gjk"), saved);
  }
});
