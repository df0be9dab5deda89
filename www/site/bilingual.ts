import type { Words } from "../../src/shell/words.ts";

/** An element that holds both languages. The style sheet shows the page's one. */
export function bilingual<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text: Words,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [lang, textContent] of Object.entries(text)) {
    element.append(Object.assign(document.createElement("span"), { lang, textContent }));
  }
  return element;
}
