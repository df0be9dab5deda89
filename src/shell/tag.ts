// Writing a figure as HTML for an author to paste.

import { printScene } from "./input/scene-text.ts";
import type { ParamValue, Scene } from "./types.ts";

const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;" };

/** The script line and the element. `children` are HTML already. */
export function writeTag(
  attributes: Record<string, ParamValue | undefined>,
  scene?: Scene,
  children: string[] = [],
): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return "";
    return value === true
      ? ` ${name}`
      : ` ${name}="${String(value).replace(/[&"<]/g, (it) => ESCAPES[it] ?? it)}"`;
  });
  // A label that held "</script>" would end the child early.
  const json = scene && printScene(scene).replaceAll("<", "\\u003c");
  const inside = [...(json ? [`<script type="application/json">\n${json}</script>`] : []), ...children];
  const content = inside.length ? `\n${inside.join("\n")}\n` : "";
  return `<script src="collision-widgets.js" defer></script>\n<collision-widget${written.join("")}>${content}</collision-widget>`;
}
