// A link opens the right figure at the right frame, in view, however its page is built.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  fixture,
  framesAskedFor,
  open,
  routes,
  SCRIPT,
  site,
  snapshot,
  tag,
  unfold,
  visit,
} from "./support.mjs";

const TEXT = fixture("scene-v1.json");
const CHILD = `<script type="application/json">${TEXT}</script>`;
const GAP = '<div style="height: 3000px"></div>';

/** Steps a figure on, and copies its link. */
async function copyLink(page, index = 0) {
  await page.waitForFunction((i) => all()[i]?.widget, index);
  await page.evaluate((i) => (all()[i].widget.pause(), all()[i].widget.step(40)), index);
  const figure = page.locator("collision-widget").nth(index);
  await unfold(figure);
  await figure.getByRole("button", { name: "Copy link" }).click();
  return figure.getByRole("textbox", { name: "Copy link" }).inputValue();
}

const frames = (page) => page.evaluate(() => all().map(({ widget }) => widget.snapshot().frame));
const follow = (address) => new Promise((done) => ((onhashchange = () => done()), location.assign(address)));
const inView = () => {
  const { top, bottom } = canvasOf(first()).getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
};

test("a link to a figure with a scene opens its frame, however the script and the scene arrive", async (t) => {
  routes["/linked.json"] = TEXT;
  const built = (then) => `<script>onload = () => setTimeout(() => {
    const figure = document.body.appendChild(document.createElement("collision-widget"));
    figure.setAttribute("demo", "sandbox");
    ${then}
  })</script>`;
  const withChild = tag('demo="sandbox"', CHILD);
  for (const [script, body] of [
    [SCRIPT, withChild],
    ["", withChild + SCRIPT],
    [SCRIPT.replace("src", "defer src"), withChild],
    ['<script type="module" async src="/pkg/collision-widgets.mjs"></script>', withChild],
    [SCRIPT, tag('demo="sandbox" src="/linked.json"')],
    [SCRIPT, built('figure.setAttribute("seed", 3); figure.setAttribute("src", "/linked.json");')],
    [SCRIPT, built(`setTimeout(() => figure.append(${JSON.stringify(TEXT)}), 50);`)],
  ]) {
    const page = await open(t, body, { script });
    await page.waitForFunction(() => first()?.widget?.snapshot().width === 640);
    const link = await copyLink(page);
    const other = await visit(t, link);
    await other.waitForFunction(() => first()?.widget);
    await other.waitForTimeout(200);
    assert.deepEqual(await snapshot(other), await snapshot(page), script + body.slice(0, 200));
    await Promise.all([page.close(), other.close()]);
  }
});

test("once the page is built, a change of seed applies to a linked figure as usual", async (t) => {
  const other = await visit(t, await copyLink(await open(t, tag('demo="ball-stack"'))));
  await other.evaluate(() => first().setAttribute("seed", 2));
  assert.deepEqual(await frames(other), [0]);
});

test("a link followed within the page keeps the figure's theme", async (t) => {
  const page = await open(t, tag('demo="ball-stack"'));
  const link = await copyLink(page);
  await page.evaluate(() => (first().widget.reset(), first().setAttribute("theme", "light")));
  await page.goto(link);
  await page.waitForFunction(() => first().widget.snapshot().frame >= 40);
  assert.equal(await page.locator(".frame").evaluate((box) => getComputedStyle(box).colorScheme), "light");
});

test("a cut-off link shows its error on the site, through changes of theme and language", async (t) => {
  const chapter = await visit(t, `${site.url}/correction.html`);
  const link = await copyLink(
    chapter,
    await chapter.evaluate(() => all().findIndex(({ id }) => id === "pile")),
  );
  for (const cut of [link.slice(0, -30), link.slice(0, link.indexOf("-stack"))]) {
    const page = await visit(t, cut);
    const alert = page.getByRole("alert");
    assert.match(await alert.textContent(), /could not be opened.*cut off/);
    for (const button of await page.locator(".switches button").all()) await button.click();
    assert.match(await alert.textContent(), /開けませんでした.*cut off/);
    await page.evaluate(() => (location.hash = ""));
    await alert.waitFor({ state: "hidden" });
    await page.close();
  }
});

test("a link names its figure by id, or by its place among full or among reduced figures", async (t) => {
  const page = await open(t, tag('demo="ball-stack" paused').repeat(5));
  await page.evaluate(() => {
    for (const index of [0, 2]) all()[index].setAttribute("hide", "readout");
    all()[3].id = "山.1";
  });
  const links = [];
  for (const index of [0, 1, 2, 3, 4]) links.push(await copyLink(page, index));
  assert.deepEqual(
    links.map((link) => link.replace(/^[^&]*/, "")),
    ["&reduced=0", "", "&reduced=1", "&id=%E5%B1%B1.1", "&nth=2"],
  );
  const renamed = links[3].replace(/id=.*/, "id=gone");
  const released = `${links[1]}&nth=1`;
  for (const [link, index] of [...links.map((link, i) => [link, i]), [released, 3], [renamed, 1]]) {
    for (const after of ["", ").", "。"]) {
      await page.evaluate(() => all().forEach(({ widget }) => widget.reset()));
      for (const address of ["#top", link + after]) await page.evaluate(follow, address);
      const expected = [0, 1, 2, 3, 4].map((i) => (i === index ? 40 : 0));
      assert.deepEqual(await frames(page), expected, link.slice(-30) + after);
    }
  }
});

test("the figure stays in view while the host lays out and scrolls, until the reader scrolls", async (t) => {
  const link = await copyLink(await open(t, GAP + tag('demo="sat-axes"') + GAP));
  const grow = () => document.body.insertAdjacentHTML("afterbegin", '<div style="height: 2000px"></div>');
  for (const scroll of [
    (page) => page.mouse.wheel(0, -9000),
    (page) => page.evaluate(() => scrollBy(0, 1500)),
  ]) {
    const page = await visit(t, link);
    await page.evaluate(() => (document.documentElement.style.overflowAnchor = "none"));
    for (const disturb of [() => scrollTo(0, 0), grow]) {
      await page.evaluate(disturb);
      await page.waitForFunction(inView);
    }
    await scroll(page);
    await page.waitForTimeout(600);
    assert.equal(await page.evaluate(inView), false);
    await page.close();
  }
});

test("a paused figure stays paused when its scene or seed changes, and a playing one plays", async (t) => {
  const page = await open(t, tag('demo="sandbox"', CHILD));
  const changes = [
    () => (first().firstChild.textContent += " "),
    () => first().setAttribute("seed", Number(first().getAttribute("seed")) + 2),
  ];
  for (const change of changes) {
    for (const pause of [
      () => page.evaluate(() => first().widget.pause()),
      () => page.getByRole("button", { name: "Pause" }).click(),
    ]) {
      await pause();
      await page.evaluate(change);
      assert.deepEqual([await framesAskedFor(page), await frames(page)], [0, [0]]);
      await page.evaluate(() => first().widget.play());
      await page.evaluate(change);
      await page.waitForFunction(() => first().widget.snapshot().frame > 0);
    }
  }
});
