// A listing that runs, as a reader edits it.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DROP, FALL, falling, FIGURE, listing, LISTING_SCRIPT, runs } from "../support/listings.mjs";
import { drag, open, PHONE, routes, site, snapshot, visit } from "./support.mjs";

const part = (page, name, id = "fall") => page.locator(`#${id} [part~=${name}]`);
const editor = (page, id = "fall") => page.locator(`#${id} textarea`);
const message = (page, id) => part(page, "message", id).textContent();
const edited = (page) => page.locator("[edited]").evaluateAll((all) => all.map(({ id }) => id));
const gravity = (page) => page.evaluate(() => window.names.GRAVITY);
const withGravity = (value) => FALL.replace("500", value);

async function type(page, code, id) {
  if (await part(page, "edit", id).isVisible()) await part(page, "edit", id).click();
  await editor(page, id).fill(code);
}

async function run(page, code, id) {
  await type(page, code, id);
  await part(page, "run", id).click();
}

test("markup alone runs nothing, and a listing takes no room of its own", async (t) => {
  const body = `${listing("fall", "window.ran = true;\n\n")}<p>After</p>${listing("other", "1", "hidden")}`;
  const page = await open(t, body, { script: "" });
  const place = () => page.getByText("After").boundingBox();
  const before = await place();
  await page.addScriptTag({ url: "/pkg/collision-listing.js" });
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.equal(await part(page, "edit").isVisible(), false);
  await page.evaluate(() => void (window.end = CollisionListing.run(["other", "fall"], () => {})));
  assert.equal(await page.evaluate(() => window.ran), true);
  assert.equal(await part(page, "edit").isVisible(), true);
  assert.deepEqual(await place(), before);
  await page.evaluate(() => window.end());
  assert.equal(await part(page, "edit").isVisible(), false);
  const refused = await page.evaluate(() => refusal(() => CollisionListing.run(["fal"], () => {})));
  assert.deepEqual([refused.code, /"fal".*fall, other/.test(refused.message)], ["bad-value", true]);
});

test("the same throw is made again under the new code, and under the author's after Restore", async (t) => {
  const page = await open(t, DROP);
  await drag(page, { x: 300, y: 50 }, { x: 100, y: 80 });
  const [thrown] = (await snapshot(page)).bodies;
  const after = async () => (
    await page.evaluate(() => first().widget.step(6)),
    (await snapshot(page)).bodies[0]
  );
  const original = await after();

  await run(page, withGravity(-600));
  assert.deepEqual(await edited(page), ["fall"]);
  assert.deepEqual((await snapshot(page)).bodies[0], thrown);
  assert.equal((await after()).vy, thrown.vy - 60);

  await part(page, "restore").click();
  assert.deepEqual(await edited(page), []);
  assert.deepEqual(await after(), original);
  assert.equal(await page.locator("#fall pre").isVisible(), true);
});

test("code that cannot run is refused with its line, and the last good code goes on", async (t) => {
  const page = await open(t, DROP);
  await run(page, withGravity(7));
  for (const [code, said] of [
    [falling("  ball.x = * 2;"), /^Line 4: \* cannot come here/],
    [`${FALL.slice(0, -1)}\n\n`, /^Line 5: The code ends too soon/],
    [falling("  ball.x = Math.abs（1);"), /^Line 4, column 20: （ is a full-width/],
    [`${FALL}\n\nmissing();`, /^Line 8: missing is not defined/],
    [`${FALL}\nwhile (true) {}`, /^Line 7: .*endless loop/],
    [FALL.replace("function fall", "function drop"), /^fall is gone/],
    [`${FALL}\nconst refuse = true;`, /refused/],
    [`${FALL}\nthrow "<b>bold</b>";`, /^Line 7: .*<b>bold<\/b>/],
  ]) {
    await run(page, code);
    assert.match(await message(page), said);
    assert.equal(await gravity(page), 7);
    assert.deepEqual(await edited(page), ["fall"]);
  }
  // The first, the edit, and the one that threw with the call that undid it.
  assert.equal(await page.evaluate(() => window.uses), 4);
  await run(page, withGravity(8));
  assert.deepEqual([await message(page), await gravity(page)], ["", 8]);
});

test("a throw or an endless loop stops the figure and gives its line, in the page's language", async (t) => {
  const page = await open(t, DROP, { noisy: true });
  for (const [line, english, japanese] of [
    ["  bal.x = 1;", /^Line 4: bal is not defined/, /^4 行目：bal という名前/],
    ["  try { for (;;); } catch {}", /^Line 4: .*endless loop/, /^4 行目：.*無限ループ/],
  ]) {
    await run(page, falling(line));
    await page.evaluate(() => first().widget.step(1));
    assert.match(await page.evaluate(() => shownError(first())), /step failed/);
    assert.match(await message(page), english);
    await page.evaluate(() => (document.documentElement.lang = "ja"));
    assert.match(await message(page), japanese);
    assert.equal(await editor(page).inputValue(), falling(line));
    await page.evaluate(() => (document.documentElement.lang = "en"));
    await part(page, "restore").click();
    assert.equal(await message(page), "");
    assert.equal(
      await page.evaluate(() => (first().widget.step(3600), first().widget.snapshot().frame)),
      3600,
    );
  }
});

test("listings share a scope, and Restore leads back even if another needs the reader's code", async (t) => {
  const hidden = listing("earlier", "const half = (n) => n.valueOf() / 2;", "hidden");
  const page = await open(
    t,
    `${LISTING_SCRIPT}${hidden}${listing("rules", "const E = 1;")}${listing("fall", FALL)}${FIGURE}
    ${runs("earlier", "rules", "fall")}<script>CollisionListing.run(["rules"], ({ E }) => (window.e = E))</script>`,
  );
  await run(page, "const E = 2;\nconst GRAVITY = 1;", "rules");
  assert.match(await message(page, "rules"), /^Line 2: GRAVITY is already declared/);
  await run(page, "const E = 2;\nconst MINE = 6;", "rules");
  assert.equal(await page.evaluate(() => window.e), 2);
  await run(page, withGravity("half()"));
  assert.match(await message(page), /^Line 1:/);
  await run(page, withGravity("half(MINE)"));
  assert.equal(await gravity(page), 3);

  await run(page, "const E = 3;", "rules");
  assert.match(await message(page, "rules"), /^Another listing went wrong/);
  assert.match(await message(page), /^Line 1: MINE is not defined/);
  assert.equal(await page.evaluate(() => window.e), 2);

  await part(page, "restore", "rules").click();
  assert.deepEqual(
    [await edited(page), await gravity(page), await page.evaluate(() => window.e)],
    [[], 500, 1],
  );
  assert.equal(await editor(page).inputValue(), withGravity("half(MINE)"));
});

test("a draft outlives a reload, a change to the author's code and Restore, and never runs by itself", async (t) => {
  const serve = (code) => {
    const scripts = `<script src="/pkg/collision-widgets.js"></script>${LISTING_SCRIPT}`;
    routes["/lesson/"] =
      routes["/lesson/index.html"] =
      routes["/other.html"] =
        `<!doctype html>${scripts}${listing("fall", code)}${FIGURE}${runs("fall")}`;
  };
  serve(FALL);
  const page = await visit(t, `${site.url}/lesson/index.html`);
  await run(page, withGravity(7));
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "collision-widgets:v1:listing:/lesson/#fall": withGravity(7),
  });
  serve(withGravity(400));
  await page.goto(`${site.url}/other.html`);
  assert.equal(await editor(page).inputValue(), withGravity(400));
  await page.goto(`${site.url}/lesson/?again`);
  assert.deepEqual([await gravity(page), await edited(page)], [400, []]);
  await page.getByRole("button", { name: "Edit your draft" }).click();
  assert.equal(await editor(page).inputValue(), withGravity(7));

  await part(page, "restore").click();
  await page.reload();
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  assert.equal(await editor(page).inputValue(), withGravity(400));
  await editor(page).fill(withGravity(9));
  for (const value of [7, 9, 7]) {
    await page.getByLabel("Other saved code…").selectOption(`const GRAVITY = ${value};`);
    assert.equal(await editor(page).inputValue(), withGravity(value));
  }
  assert.equal(await gravity(page), 400);
});

test("with two tabs and full storage, neither tab's work is lost", async (t) => {
  const one = await open(t, DROP);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await one.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await type(one, withGravity(1));
  await one.getByText("cannot save your code").waitFor();
  await one.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await type(two, withGravity(2));
  await one.getByText("newer code").waitFor();
  assert.equal(await editor(one).inputValue(), withGravity(2));
  assert.equal(await gravity(one), 500);
  await one.getByLabel("Other saved code…").selectOption({ index: 1 });
  assert.equal(await editor(one).inputValue(), withGravity(1));
  const stored = await one.evaluate(() => Object.values(localStorage));
  assert.ok(stored.includes(withGravity(1)) && stored.includes(withGravity(2)));
});

test("where a policy forbids eval, the listing says so", async (t) => {
  const headers = { "content-security-policy": "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'" };
  const page = await open(t, DROP, { headers, noisy: true });
  assert.match(await message(page), /policy forbids eval/);
  assert.deepEqual(
    [await page.evaluate(() => window.uses), await part(page, "edit").isVisible()],
    [0, false],
  );
});

test("an author's listing that is wrong says so, and the reader can mend it", async (t) => {
  const body = LISTING_SCRIPT + listing("fall", withGravity("")) + runs("fall");
  const page = await open(t, body, { noisy: true });
  assert.match(await message(page), /^Line 1:/);
  await run(page, FALL);
  assert.deepEqual([await message(page), await gravity(page)], ["", 500]);
  await part(page, "restore").click();
  assert.match(await message(page), /^Line 1:/);
  assert.deepEqual(await edited(page), []);
});

test("on a phone, Run shows the figure, and a bar leads back to the code or restores it all", async (t) => {
  const gap = '<div style="height: 2000px"></div>';
  const body = LISTING_SCRIPT + listing("fall", FALL, 'for="drop"') + gap + FIGURE + gap + runs("fall");
  const page = await open(t, body, PHONE);
  const isOnScreen = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return x >= 0 && x + width <= 360 && y >= 0 && y + height <= 740;
  };
  await run(page, withGravity(7));
  assert.ok(await isOnScreen(page.locator("#drop")));
  assert.ok(await isOnScreen(page.getByRole("complementary", { name: "Your code is running" })));
  await page.getByRole("button", { name: "Go to it" }).tap();
  assert.ok(await isOnScreen(part(page, "run")));
  await page.getByRole("button", { name: "Restore all" }).tap();
  assert.deepEqual([await edited(page), await gravity(page)], [[], 500]);
  assert.equal(await page.locator("collision-listing-notice").count(), 0);
});

test("it works by keyboard, and is legible on a light page and on a dark one", async (t) => {
  for (const colors of ["color: #222; background: #fff", "color: #ddd; background: #111"]) {
    const page = await open(t, `<style>body { ${colors} }</style>${DROP}`, { noisy: true });
    await page.evaluate(axe.source);
    const faults = async () =>
      (
        await page.evaluate(() => window.axe.run("collision-listing, collision-listing-notice"))
      ).violations.map(({ id }) => id);
    assert.deepEqual(await faults(), []);
    for (const key of ["Tab", "Enter", "End", "Backspace", "0", "Control+Enter"])
      await page.keyboard.press(key);
    assert.equal(await gravity(page), 5000);
    for (const key of ["(", "Tab", "Enter"]) await page.keyboard.press(key);
    assert.match(await page.getByRole("alert").first().textContent(), /^Line/);
    assert.deepEqual(await faults(), []);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    assert.equal(await gravity(page), 500);
    assert.ok(await part(page, "edit").evaluate((button) => button.matches(":focus")));
  }
});

test("a block that MkDocs has parted from its listing is taken in", async (t) => {
  const parted = `<p><collision-listing id="fall"></p>
    <div class="highlight"><pre>${FALL}</pre></div>
    <p></collision-listing></p>`;
  const page = await open(t, LISTING_SCRIPT + parted + FIGURE + runs("fall"));
  assert.equal(await gravity(page), 500);
  await run(page, withGravity(60));
  assert.deepEqual([await gravity(page), await page.locator(".highlight").isVisible()], [60, false]);
});
