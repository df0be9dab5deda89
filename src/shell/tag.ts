// Writing a figure as HTML for an author to paste, into a page or into Markdown.

import type { Controller } from "./controller/controller.ts";
import { printScene } from "./input/scene-text.ts";
import { writeShare } from "./input/share.ts";
import { themeOf } from "./controller/theme.ts";
import type { ParamValue, Scene } from "./types.ts";

const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;" };

function writeAttribute([name, value]: [string, ParamValue | undefined]): string {
  if (value === undefined) return "";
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

/** The figure as it now is, in the language and theme that it has on this page. */
export function tagFor(controller: Controller, host: HTMLElement): string {
  const { scene, shared, ...attributes } = controller.ask.attributes();
  const theme = themeOf(controller.canvas, controller.presentation.theme);
  const all = {
    ...attributes,
    lang: controller.lang,
    theme: theme === "dark" ? undefined : theme,
    shared: shared ? writeShare(shared as { demo: string }) : undefined,
  };
  const children = host.querySelectorAll(':scope > :is([slot="code"], [slot="starter"], [slot="helpers"])');
  return writeTag(
    all,
    scene as Scene | undefined,
    [...children].map((child) => child.outerHTML),
  );
}
