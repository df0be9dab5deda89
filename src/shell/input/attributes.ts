// What an element's attributes and JSON child ask for.

import { bare } from "./plain.ts";

export const OPTION_ATTRIBUTES = [
  "demo",
  "seed",
  "paused",
  "controls",
  "lang",
  "theme",
  "src",
  "scene",
  "shared",
] as const;

export type Markup = Partial<Record<(typeof OPTION_ATTRIBUTES)[number], string>> & {
  params: Record<string, string>;
};

/** HTML's own attributes, and those that frameworks and site generators put on any element. */
const NOT_OURS =
  /^(on|item|auto[fc]|_|(data|aria|x|v|ng|hx|astro|phx)-)|[:@.#*[(]|^(id|class(name)?|style|title|role|slot|part|exportparts|hidden|inert|dir|is|key|ref|name|nonce|popover|tabindex|accesskey|translate|draggable|spellcheck|contenteditable|inputmode|enterkeyhint|writingsuggestions|elementtiming|markdown|xmlns|align|width|height|)$/;

export function readMarkup(element: Element): Markup {
  const options: Record<string, string> = {};
  const params: [string, string][] = [];
  for (const attribute of element.attributes) {
    const name = bare(attribute.name).toLowerCase();
    // Without straight quotes round a value, the slash of `/>` becomes part of it.
    const value = attribute.value.replace(/\/$/, "");
    if (name === "src")
      options.src = attribute.value.trim().replace(/^[\u2018-\u201f]|[\u2018-\u201f]\/?$/g, "");
    else if ((OPTION_ATTRIBUTES as readonly string[]).includes(name)) options[name] = value;
    else if (!NOT_OURS.test(name)) params.push([name, value]);
  }
  // Only a direct child counts, because a tag left open swallows the rest of the chapter.
  const script = element.querySelector(':scope > script[type*="/json" i]');
  const text = (script ?? element).textContent;
  // JSON that has lost its <script>, or the script's type, is still meant as the scene.
  if (script ? text.trim() : /^\s*\{/.test(text)) options.scene = text;
  return { ...options, params: Object.fromEntries(params) };
}
