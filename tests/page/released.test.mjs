// What the releases declared and wrote keeps working. The fixtures were recorded from their scripts in
// Chromium, a case a line, and are named for the version of the share string. Never record them again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lines, records, withKeysOf } from "../support/released.mjs";
import { importSource } from "../support/source.mjs";
import { fixture, open, site, visit } from "./support.mjs";

const { readShare } = await importSource("input/share.ts");

const assertKept = (then, now) => assert.deepEqual(withKeysOf(then, now), then);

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
  widget.step(30);
  opened.later = JSON.parse(JSON.stringify(widget.snapshot()));
  widget.destroy();
  canvas.remove();
  return opened;
}

test("a version 1 string opens as the frame that it was, and can be shared again", async (t) => {
  const page = await open(t, "");
  for (const { name, shared, snapshot, hits } of records("shared-v1.jsonl")) {
    const { demo } = snapshot;
    await t.test(`${demo}, ${name}`, async () => {
      const first = await page.evaluate(reopen, { demo, shared });
      const second = await page.evaluate(reopen, { demo, shared: first.shared });
      for (const now of [first, second]) {
        assertKept(snapshot, now.snapshot);
        // The count of hits is in no snapshot.
        if (hits !== undefined) assert.match(now.description, new RegExp(`(?<![\\d.])${hits}(?!\\.?\\d)`));
      }
    });
  }
});

test("a version 2 string opens as the frame that it was, plays on alike, and is written alike", async (t) => {
  const page = await open(t, `<script>${fixture("defined-v2.js")}</script>`);
  const cases = ["shared-v2.jsonl", "shared-defined-v2.jsonl"].flatMap((name) => records(name));
  for (const { name, shared, snapshot, later } of cases) {
    const { demo } = snapshot;
    await t.test(`${demo}, ${name}`, async () => {
      const now = await page.evaluate(reopen, { demo, shared });
      assertKept(snapshot, now.snapshot);
      // This catches a key that is renamed where it is read and where it is written.
      assertKept(readShare(shared), readShare(now.shared));
      // The rigid solver's caches are not saved, so its demos have no later frame.
      if (later) assertKept(later, now.later);
    });
  }
});

/** Runs in the page. Follows a link to this page, and shares what its figure then shows. */
async function follow(fragment) {
  const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.hash = fragment;
  await followed;
  await nextFrames(1);
  return document.getElementById(new URLSearchParams(fragment).get("id"))?.widget?.share();
}

// Every link has a seed that no figure starts with, so a figure that ignores its link fails.
test("a released link to a figure of the tutorial opens in that figure", async (t) => {
  const files = ["tutorial-links-v2.txt", "tutorial-defined-links-v2.txt"];
  const links = files.flatMap(lines).map((link) => link.split("#"));
  for (const chapter of new Set(links.map(([file]) => file))) {
    await t.test(chapter, async (t) => {
      const page = await visit(t, `${site.url}/${chapter}`);
      for (const [, fragment] of links.filter(([file]) => file === chapter)) {
        const { id, shared } = Object.fromEntries(new URLSearchParams(fragment));
        const shown = await page.evaluate(follow, fragment);
        assert.ok(shown, `the figure ${id} is gone`);
        assertKept({ [id]: readShare(shared) }, { [id]: readShare(shown) });
      }
    });
  }
});
