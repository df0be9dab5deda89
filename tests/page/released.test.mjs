// What release 0.1.0 declared and wrote keeps working. The fixtures were recorded from its script in
// Chromium, a case a line. Never record them again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, open } from "./support.mjs";

const records = (name) => fixture(name).trim().split("\n").map(JSON.parse);

/** `now` without the keys that `then` lacks, at any depth: a later release may add keys. */
function withKeysOf(then, now) {
  if (Array.isArray(then) && Array.isArray(now)) return now.map((item, i) => withKeysOf(then[i], item));
  if (Object(then) !== then || Object(now) !== now) return now;
  return Object.fromEntries(Object.keys(then).map((key) => [key, withKeysOf(then[key], now[key])]));
}

function assertBilingual(words, what) {
  for (const lang of ["ja", "en"]) assert.ok(words?.[lang]?.length > 0, `${what} has no text in ${lang}`);
}

test("every released demo and parameter is there, with its default and all of its valid values", async (t) => {
  const page = await open(t, "");
  const demos = await page.evaluate(() => CollisionWidgets.demos());
  for (const { id, params } of records("demos-v1.jsonl")) {
    const demo = demos.find((it) => it.id === id);
    assert.ok(demo, `${id} is gone`);
    assertBilingual(demo.title, `${id}'s title`);
    assertBilingual(demo.hint, `${id}'s hint`);
    for (const then of params) {
      const what = `${id}'s ${then.name}`;
      const now = demo.params.find(({ name }) => name === then.name);
      assert.ok(now, `${what} is gone`);
      assertBilingual(now.label, `${what}'s label`);
      for (const key of ["type", "default", "restarts"]) assert.equal(now[key], then[key], `${what}: ${key}`);
      if (then.type === "number") {
        assert.ok(now.min <= then.min && now.max >= then.max, `${what} is only ${now.min} to ${now.max}`);
        assert.ok(now.step > 0 && now.step <= then.step, `${what} has the coarser step ${now.step}`);
      }
      for (const choice of then.choices ?? []) assert.ok(now.choices.includes(choice), `${what}: ${choice}`);

      const values = then.choices ?? (then.type === "number" ? [then.min, then.max] : [false, true]);
      assert.deepEqual(await page.evaluate(valuesTaken, { id, name: then.name, values }), values, what);
    }
  }
});

/** Runs in the page. */
function valuesTaken({ id, name, values }) {
  const widget = CollisionWidgets.mount(document.createElement("canvas"), id, { paused: true });
  const taken = values.map((value) => (widget.set(name, value), widget.snapshot().params[name]));
  widget.destroy();
  return taken;
}

/** Runs in the page. The snapshot goes through JSON, as the recorded one did. */
function reopen({ demo, shared }) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const widget = CollisionWidgets.mount(canvas, demo, { shared });
  const snapshot = JSON.parse(JSON.stringify(widget.snapshot()));
  const opened = { snapshot, description: canvas.ariaLabel, shared: widget.share() };
  widget.destroy();
  canvas.remove();
  return opened;
}

test("a released share string opens as the frame that it was, and can be shared again", async (t) => {
  const page = await open(t, "");
  for (const { name, shared, snapshot, hits } of records("shared-v1.jsonl")) {
    const { demo } = snapshot;
    await t.test(`${demo}, ${name}`, async () => {
      const first = await page.evaluate(reopen, { demo, shared });
      const second = await page.evaluate(reopen, { demo, shared: first.shared });
      for (const now of [first, second]) {
        assert.deepEqual(withKeysOf(snapshot, now.snapshot), snapshot);
        // The count of hits is in no snapshot.
        if (hits !== undefined) assert.match(now.description, new RegExp(`(?<![\\d.])${hits}(?!\\.?\\d)`));
      }
    });
  }
});
