// Writing a figure as HTML for an author to paste, into a page or into Markdown.

import type { Controller } from "./controller/controller.ts";
import { failure, show } from "./errors.ts";
import { parseScene, printScene } from "./input/scene-text.ts";
import { writeShare } from "./input/share.ts";
import { themeOf } from "./controller/theme.ts";
import type { HtmlChanges, ParamValue, Scene } from "./types.ts";

type Described = ReturnType<Controller["ask"]["attributes"]>;

const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;" };

function writeAttribute([name, value]: [string, ParamValue | undefined]): string {
  if (value == null) return "";
  return value === true
    ? ` ${name}`
    : ` ${name}="${String(value).replace(/[&"<]/g, (it) => ESCAPES[it] ?? it)}"`;
}

/** The script line and the element. `children` are HTML already. */
function writeTag(
  attributes: Record<string, ParamValue | undefined>,
  scene: Scene | undefined,
  children: string[],
): string {
  // A label that held "</script>" would end the child early.
  const json = scene
    ? `<script type="application/json">\n${printScene(scene).replaceAll("<", "\\u003c")}</script>\n`
    : "";
  // Markdown reads a `<script>` or a `<pre>` to its end, blank lines and all, if it follows a blank line.
  const content = json + children.map((child) => `\n${child}\n\n`).join("");
  const opening = `<collision-widget${Object.entries(attributes).map(writeAttribute).join("")}>`;
  const element = `${opening}${content && "\n"}${content}</collision-widget>`;
  return `<script src="collision-widgets.js" defer></script>\n${element}`;
}

/** In the language and theme that the figure has on this page. `changes` take the place of its attributes. */
function write(
  controller: Controller,
  described: Described,
  host?: HTMLElement,
  changes: object = {},
): string {
  const theme = themeOf(controller.canvas, controller.presentation.theme);
  const { id, scene, shared, ...attributes } = {
    ...described,
    lang: controller.lang,
    theme: theme === "dark" ? undefined : theme,
    ...changes,
  } as Described;
  const link = shared ? writeShare(shared as { demo: string }) : undefined;
  const children =
    host?.querySelectorAll(':scope > :is([slot="code"], [slot="starter"], [slot="helpers"])') ?? [];
  return writeTag(
    { id, ...attributes, shared: link } as Record<string, ParamValue | undefined>,
    scene as Scene | undefined,
    [...children].map((child) => child.outerHTML),
  );
}

/** The figure as it now is. */
export function tagFor(controller: Controller, host: HTMLElement): string {
  return write(controller, controller.ask.attributes(), host);
}

/** A figure that starts as this one now would. */
export function startTagFor(controller: Controller, changes: HtmlChanges): string {
  const wrong = Object.keys(changes).find((name) => !/^[a-z][\w-]*$/i.test(name) || name === "shared");
  if (wrong !== undefined) throw failure("bad-value", `html() cannot write the attribute ${show(wrong)}.`);
  const { host } = controller.canvas.getRootNode() as Partial<ShadowRoot>;
  const own = host?.localName === "collision-widget" ? (host as HTMLElement) : undefined;
  const scene = "scene" in changes && { scene: parseScene(changes.scene) };
  return write(controller, controller.ask.startAttributes(), own, { ...changes, ...scene });
}
