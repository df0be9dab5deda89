// After any sequence of edits, the maker's HTML, SVG and link all open as its preview stands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";
import { look, maker, paste } from "./making.mjs";
import { site, visit } from "./support.mjs";

const EDITS = 14;

/** Runs in the page: one edit, with the control and the value that two numbers from 0 to 1 choose. */
function editAtRandom(dialog, [which, how]) {
  const pick = (list, share) => list[Math.floor(share * list.length)];
  const [layers, settings, controls, handles, numbers] = dialog.querySelectorAll("fieldset");
  const panel = dialog.querySelector("collision-widget").shadowRoot;
  const places = [
    layers,
    settings,
    settings,
    settings,
    controls,
    handles,
    numbers,
    panel,
    dialog.querySelector(".previewing"),
  ];
  const place = pick(places, which);
  const selector =
    place === panel ? ".params input, .params select" : "button, select, input:not([type=text])";
  const usable = [...place.querySelectorAll(selector)].filter((it) => !it.disabled && it.checkVisibility());
  const control = pick(usable, (which * 997) % 1);
  if (!control) return;
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.value = pick(control.options, how).value;
  else if (control.type === "number") control.value = Math.floor(how * 4);
  // The lower half, since a thousand bodies would only slow the test.
  else control.value = Number(control.min) + (how * (control.max - control.min)) / 2;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Runs in the page: the figure at its start, as `still` draws it from the element's own attributes. */
function startOf(element) {
  const { widget } = element;
  widget.pause();
  if (!element.hasAttribute("step")) widget.reset();
  const [show, handles, lang, theme] = ["show", "handles", "lang", "theme"].map((name) =>
    element.getAttribute(name),
  );
  const { demo } = widget.snapshot();
  const svg = CollisionWidgets.still(demo, { shared: widget.share(), show, handles, lang, theme });
  return { svg, html: widget.html(), snapshot: widget.snapshot() };
}

for (const [index, { id }] of demos().entries()) {
  test(`${id}: the HTML, the SVG and the link open as the preview stands`, async (t) => {
    let state = 1 + index + Number(process.env.SEED ?? 0);
    const random = () => (state = (state * 48_271 + 11) % 0x7fffffff) / 0x7fffffff;
    const made = await maker(t, id);
    for (let edit = 0; edit < EDITS; edit++) {
      if (edit === 0 || random() < 0.15) {
        await made.figure.locator("canvas").first().focus();
        for (const key of ["Enter", "ArrowRight", "ArrowDown", "Tab"]) await made.page.keyboard.press(key);
      }
      await made.dialog.evaluate(editAtRandom, [random(), random()]);
    }

    const html = await made.copy();
    const here = await look(made.figure);
    const svg = String((await made.save("SVG")).bytes);
    await made.save("PNG");
    await made.dialog.getByRole("textbox", { name: "address" }).fill(site.url);
    const [, link] = /\)\]\((.*)\)/.exec(await made.copy("Markdown"));
    const sentences = await made.dialog.locator(".preview collision-value").allTextContents();
    assert.deepEqual(
      [...html.matchAll(/>([^>]*)<\/collision-value>/g)].map(([, text]) => text),
      sentences,
    );

    const expected = {
      svg,
      html: await made.figure.evaluate(({ widget }) => widget.html()),
      snapshot: here.snapshot,
    };
    for (const page of [await paste(t, html), await visit(t, link)])
      assert.deepEqual(await page.locator("collision-widget").evaluate(startOf), expected);
  });
}
