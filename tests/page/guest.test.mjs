// A widget never harms the page that it is in.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNear,
  drag,
  framesAskedFor,
  onScreen,
  open,
  PHONE,
  SCRIPT,
  snapshot,
  tag,
} from "./support.mjs";

const PILE = tag('demo="ball-stack"');

test("ten widgets share one instance and one clock, with the script included twice", async (t) => {
  const page = await open(t, `<div style="columns: 4">${PILE.repeat(10)}</div>`, { script: SCRIPT + SCRIPT });
  assert.equal(await framesAskedFor(page), 6);
  assert.equal(await page.evaluate(() => (CollisionWidgets.demos(), seen.instances.length)), 1);
});

test("it asks for no frames while it cannot be seen or has nothing to do", async (t) => {
  const page = await open(
    t,
    `<details open><summary>More</summary>${PILE}</details><p style="height: 4000px">`,
  );
  const hideTab = (
    hidden,
  ) => `Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"))`;
  for (const [stop, resume] of [
    ["scrollTo(0, 3000)", "scrollTo(0, 0)"],
    ["first().hidden = true", "first().hidden = false"],
    ["first().style.visibility = 'hidden'", "first().style.visibility = ''"],
    ["first().parentNode.open = false", "first().parentNode.open = true"],
    [hideTab(true), hideTab(false)],
    ["first().widget.pause()", "first().widget.play()"],
    ["first().setAttribute('demo', 'gjk')", "first().setAttribute('demo', 'finale')"],
    ["(window.kept = first()).remove()", "document.body.prepend(kept)"],
  ]) {
    await page.evaluate(stop);
    assert.equal(await framesAskedFor(page), 0, stop);
    await page.evaluate(resume);
    assert.equal(await framesAskedFor(page), 6, resume);
  }
});

test("200 rounds of mount and destroy leave memory and listeners as they were", async (t) => {
  const page = await open(t, "<main></main>");
  const [before, after] = await page.evaluate(async () => {
    const [main, demos] = [document.querySelector("main"), CollisionWidgets.demos()];
    const rounds = async (count) => {
      for (let i = 0; i < count; i++) {
        const { id } = demos[i % demos.length];
        const widget = CollisionWidgets.mount(main, id);
        widget.step(31);
        widget.destroy();
        refusal(() => CollisionWidgets.mount(main, id, { params: { nonsense: 1 } }));
        main.innerHTML = `<collision-widget demo="${id}"></collision-widget>`;
        main.firstChild.remove();
        await null;
      }
      return [seen.instances[0].exports.memory.buffer.byteLength, seen.listeners, main.childElementCount];
    };
    return [await rounds(demos.length * 2), await rounds(200)];
  });
  assert.deepEqual(after, before);
});

test("it fetches nothing, takes no focus, and lets the wheel scroll", async (t) => {
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  const page = await open(t, `<input autofocus>${PILE}<p style="height: 4000px">`, { before });
  await page.evaluate(() =>
    nextFrames(3).then(() => CollisionWidgets.mount(document.body, "check-your-code")),
  );
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), ["input", 0]);
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(requests.slice(1), ["/pkg/collision-widgets.js"]);
});

test("a finger drags a body, and scrolls the page from anywhere else", async (t) => {
  const page = await open(t, `${tag('demo="aabb-overlap"')}<p style="height: 4000px">`, PHONE);
  const session = await page.context().newCDPSession(page);
  const swipe = async (from, to) => {
    const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
    const at = (share) => [
      { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share },
    ];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
      await page.evaluate(() => nextFrames(2));
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe({ x: 320, y: 180 }, { x: 320, y: 60 });
  assertNear((await snapshot(page)).bodies[1], { x: 320, y: 60 }, 2);
  assert.equal(await page.evaluate("scrollY"), 0);
  await swipe({ x: 520, y: 270 }, { x: 520, y: 60 });
  await page.waitForFunction(() => scrollY > 0);
});

test("it is sharp, and the pointer true, at a ratio of 1.5 under a CSS scale", async (t) => {
  const scaled = `<div style="transform: scale(0.8); transform-origin: 0 0">${tag('demo="aabb-overlap"')}</div>`;
  const page = await open(t, scaled, { deviceScaleFactor: 1.5 });
  assert.equal(await page.evaluate(() => canvasOf(first()).width), 600 * 0.8 * 1.5);
  await drag(page, { x: 320, y: 180 }, { x: 450, y: 100 });
  assertNear((await snapshot(page)).bodies[1], { x: 450, y: 100 }, 1);
  await page.setViewportSize({ width: 316, height: 600 });
  await page.waitForFunction(() => canvasOf(first()).width === 300 * 0.8 * 1.5);
});

test("a drag that ends outside the canvas does not stick", async (t) => {
  const page = await open(t, tag('demo="aabb-overlap"'));
  await drag(page, { x: 320, y: 180 }, { x: 320, y: 700 });
  await page.mouse.move(100, 100);
  assertNear((await snapshot(page)).bodies[1], { x: 320, y: 300 }, 1);
});

test("keys pressed in a widget do not reach the page", async (t) => {
  const page = await open(t, PILE + "<script>window.keys = []; onkeydown = (e) => keys.push(e.key)</script>");
  for (const control of [page.locator("canvas"), page.getByRole("slider", { name: "Iterations" })]) {
    for (const key of ["ArrowRight", "n"]) await control.press(key);
  }
  await page.keyboard.press("Tab");
  assert.deepEqual(await page.evaluate("keys"), ["Tab"]);
});

test("it is styled under a strict policy, and reads well in a Shift_JIS page", async (t) => {
  const headers = {
    "content-security-policy":
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'",
    "content-type": "text/html; charset=Shift_JIS",
  };
  const page = await open(t, tag('demo="ball-stack" lang="ja"'), { headers });
  assert.equal((await page.getByRole("button", { name: "リセット" }).boundingBox()).width, 32);
});

test("where wasm is forbidden, it says which directive is missing", async (t) => {
  const page = await open(t, PILE, {
    headers: { "content-security-policy": "script-src 'self'" },
    noisy: true,
  });
  assert.match(await page.getByRole("alert").textContent(), /'wasm-unsafe-eval'/);
  assert.equal(await page.evaluate(() => refusal(CollisionWidgets.demos).code), "wasm-blocked");
});

test("a moved element keeps its run, and a revealed one gets its size", async (t) => {
  const page = await open(
    t,
    `<div hidden>${tag('demo="ball-stack" paused')}</div><aside style="width: 400px"></aside>`,
  );
  const moved = await page.evaluate(async () => {
    const { widget } = first();
    widget.step(12);
    document.querySelector("aside").append(first());
    await nextFrames(3);
    return [first().widget === widget, widget.snapshot().frame, canvasOf(first()).width];
  });
  assert.deepEqual(moved, [true, 12, 400]);
});

test("it fills a flex or grid parent, and survives the page's own styles", async (t) => {
  const parents = [
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid",
    "display: inline-block",
  ];
  const body = parents.map((style) => `<div style="${style}">${PILE}</div>`).join("");
  const page = await open(t, `<style>* { max-width: 100%; font-size: 40px }</style>${body}`);
  const sizes = () =>
    page.evaluate(() =>
      all().map((element) => [canvasOf(element).clientWidth, canvasOf(element).clientHeight]),
    );
  assert.deepEqual(await sizes(), Array(4).fill([600, 300]));
  await page.setViewportSize({ width: 316, height: 600 });
  assert.deepEqual(await sizes(), Array(4).fill([300, 150]));
});

test("a tag left open still shows the rest of the chapter, in the page's style", async (t) => {
  const scene = '<script type="application/json">{"bodies": [{"shape": "circle", "r": 9}]}</script>';
  const page = await open(
    t,
    `<main style="color: rgb(1, 2, 3)"><collision-widget demo="ball-stack" /><p id="rest">More</p>${tag('demo="sandbox"', scene)}`,
  );
  assert.ok(await page.locator("#rest").isVisible());
  assert.equal(await page.locator("#rest").evaluate((p) => getComputedStyle(p).color), "rgb(1, 2, 3)");
  assert.deepEqual(
    await page.evaluate(() => all().map(({ widget }) => widget.snapshot().bodies.length)),
    [15, 1],
  );
});

test("a bare canvas keeps the page's max-width, and stops while it is invisible", async (t) => {
  const page = await open(t, "<style>canvas { width: 100%; max-width: 400px }</style><canvas></canvas>");
  await page.evaluate(() => void CollisionWidgets.mount("canvas", "sat-boxes"));
  assert.equal((await page.locator("canvas").boundingBox()).width, 400);
  await page.evaluate(() => ((document.body.style.visibility = "hidden"), nextFrames(30)));
  assert.equal(await framesAskedFor(page), 0);
  const asked = await page.evaluate(() => ((document.body.style.visibility = ""), seen.frames));
  await page.waitForFunction((asked) => seen.frames > asked + 5, asked, { polling: 50 });
});

test("it is styled when mounted in, or moved to, another document", async (t) => {
  const page = await open(t, `<iframe></iframe>${PILE}`);
  const displays = await page.evaluate(() => {
    const { body } = document.querySelector("iframe").contentDocument;
    CollisionWidgets.mount(body, "gjk");
    body.append(first());
    return [...body.children].map((host) => getComputedStyle(canvasOf(host)).display);
  });
  assert.deepEqual(displays, ["block", "block"]);
});
