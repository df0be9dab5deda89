import type { Written } from "#core";
import type { Controller } from "./controller/controller.ts";
import { isDefinedId, watchDefinitions } from "./define/registry.ts";
import { failure, logWarnings, show } from "./errors.ts";
import { fromOptions } from "./input/options.ts";
import { Box } from "./panel/box.ts";
import { openController, widgetFor } from "./controller/widget.ts";
import type { DefinedId, DemoId, MountOptions, Widget } from "./types.ts";

function findTarget(target: unknown): Element {
  const refuse = (why: string): Error => failure("bad-target", `The target is ${show(target)}, ${why}.`);
  if (typeof document === "undefined") throw refuse("but there is no DOM here; call mount in a browser");
  let found: Element | null;
  try {
    // Unlike `instanceof`, this accepts an element of another frame, and refuses an imitation.
    found =
      typeof target === "string"
        ? document.querySelector(target)
        : Element.prototype.closest.call(target, "*");
  } catch {
    throw refuse("which is neither an element nor a valid selector");
  }
  if (!found) throw refuse("which matches nothing; call mount once the element is in the page");
  return found;
}

function place(element: Element, written: Written): Controller {
  if (element.localName === "canvas") {
    return openController(written, () => ({ canvas: element as HTMLCanvasElement }));
  }
  const host = document.createElement("div");
  host.className = "collision-widget";
  const controller = openController(written, () => {
    element.append(host);
    return new Box(host).place();
  });
  controller.undos.push(() => host.remove());
  return controller;
}

/** Keeps it to its demo's latest definition. */
function followDefinition(controller: Controller, written: Written): void {
  const stop = watchDefinitions((demo) => {
    if (demo?.id !== controller.declaration.info.id) return;
    try {
      logWarnings(controller.act({ author: { rewrite: written } }).warnings);
    } catch (error) {
      // Its options no longer fit, so it goes on as it was.
      console.error(error);
    }
  });
  controller.undos.push(stop);
}

/**
 * Shows a demo inside `target`. Given a `<canvas>`, it draws on that very canvas and adds nothing
 * to the page.
 */
export function mount(
  target: Element | string,
  demo: DefinedId,
  options?: MountOptions,
): Widget<number | boolean | string>;
export function mount(target: Element | string, demo: DemoId, options?: MountOptions): Widget;
export function mount(target: Element | string, demo: DemoId, options?: MountOptions): Widget {
  const element = findTarget(target);
  const written = fromOptions(demo, options);
  const controller = place(element, written);
  if (isDefinedId(controller.declaration.info.id)) followDefinition(controller, written);
  return widgetFor(controller);
}
