// What an element's attributes and JSON child ask for.

import { definedParams } from "../define/registry.ts";
import { belongsToFigure } from "../input/attribute-names.ts";
import { bare } from "../input/typing.ts";

/** The attributes that are ours, by their names in lower case. A JSON child counts as `scene`. */
export type Markup = Partial<Record<string, string>>;

/** An element, or a tag that the `stills` command has parsed. */
interface Tag {
  attributes: Iterable<{ name: string; value: string }>;
  childNodes: Iterable<{ nodeName: string; textContent: string | null; slot?: string; type?: string }>;
}

export function readMarkup(element: Tag): Markup {
  const all = [...element.attributes].map(({ name, value }) => ({ name: bare(name).toLowerCase(), value }));
  const params = definedParams(all.find(({ name }) => name === "demo")?.value ?? "");
  const entries = all.flatMap(({ name, value }) => {
    if (name === "src") return [[name, value.trim().replace(/^[\u2018-\u201f]|[\u2018-\u201f]\/?$/g, "")]];
    // Without straight quotes round a value, the slash of `/>` becomes part of it.
    return belongsToFigure(name, params) ? [[name, value.replace(/\/$/, "")]] : [];
  });
  const markup = Object.fromEntries(entries) as Markup;
  // Only a direct child counts, because a tag left open swallows the rest of the chapter.
  const children = [...element.childNodes];
  const script = children.find(
    ({ nodeName, type }) => /^script$/i.test(nodeName) && /\/json/i.test(type ?? ""),
  );
  const unslotted = children.filter(({ nodeName, slot }) => !slot && nodeName !== "#comment");
  const text = (script ? [script] : unslotted).map((node) => node.textContent).join("");
  // JSON that has lost its <script>, or the script's type, is still meant as the scene.
  if (script ? text.trim() : /^\s*\{/.test(text)) markup.scene = text;
  return markup;
}
