// Using the gallery's figure maker as an author does.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { open, routes, visit, www } from "./support.mjs";

export const GALLERY = new URL("index.html", www).href;
/** At this width the preview's canvas is 600 px, as it is in a page from `open`. */
const DESK = { viewport: { width: 628, height: 1400 }, colorScheme: "dark" };

routes["/collision-widgets.js"] = await readFile(new URL("pkg/collision-widgets.js", www));

/** A picture takes its page's font, so this page has the gallery's. */
export const paste = (t, html) =>
  open(t, html, { script: "<style>body { font-family: system-ui, sans-serif }</style>" });

/** All that a reader gets of a figure. */
export const look = (figure) =>
  figure.evaluate((element) => ({
    snapshot: element.widget.snapshot(),
    picture: canvasOf(element).toDataURL(),
    controls: [...element.shadowRoot.querySelectorAll("button, input, select")]
      .filter((control) => control.checkVisibility())
      .map((control) => control.name || control.ariaLabel || control.textContent),
    error: shownError(element),
  }));

/** The share of the pixels that differ between two images. A blur evens out how each smooths its text. */
export const difference = (page, ...sources) =>
  page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const { width, height } = images[0];
    const [a, b] = images.map((image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.filter = "blur(2px)";
      context.drawImage(image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    });
    const differs = (i) => [0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 24);
    let count = 0;
    for (let i = 0; i < a.length; i += 4) count += differs(i);
    return count / (width * height);
  }, sources);

/** Opens a demo's maker, and gives what an author can do with it. */
export async function maker(t, id, options = DESK) {
  const page = await visit(t, GALLERY, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  const entry = page.locator(`#${id}`);
  // Its neighbours would only slow the test.
  await entry.evaluate((own) => all().forEach((it) => own.contains(it) || it.remove()));
  await entry.locator(".tools button").first().click();
  const dialog = page.getByRole("dialog");
  const figure = dialog.locator("collision-widget");
  await figure.waitFor();
  const group = (name) => dialog.getByRole("group", { name, exact: true });
  const snapshot = () => figure.evaluate(({ widget }) => widget.snapshot());
  const press = (name, within = dialog) => within.getByRole("button", { name, exact: true }).click();
  return {
    page,
    dialog,
    figure,
    group,
    snapshot,
    press,
    box: (legend, name) => group(legend).locator(`[value="${name}"]`),
    /** Moves the last body that is in sight and not static. */
    async arrange() {
      const last = async () => (await snapshot()).bodies.findLast((body) => !body.static && body.y > 0);
      const from = await last();
      const area = await figure.locator("canvas").first().boundingBox();
      const zoom = area.width / (await snapshot()).width;
      await page.mouse.move(area.x + from.x * zoom, area.y + from.y * zoom);
      await page.mouse.down();
      await page.mouse.move(area.x + from.x * zoom + 25, area.y + from.y * zoom + 8, { steps: 2 });
      await page.mouse.up();
      await page.mouse.move(0, 0);
      assert.notEqual((await last()).x, from.x, "the body did not move");
    },
    async copy(format = "HTML") {
      await press(`Copy ${format}`);
      await dialog.getByText("Copied.").locator("visible=true").first().waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async save(format) {
      const [download] = await Promise.all([
        page.waitForEvent("download", { timeout: 90_000 }),
        press(`Save ${format}`),
      ]);
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    },
  };
}
