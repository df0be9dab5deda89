// The one description of the figure that is being made. The form, the preview and every output follow from it.

import { create } from "../dom.ts";

export interface Figure {
  /** As the library wrote it: the script line, and the element. */
  html: string;
  /** The values and parameters that get a line of prose. */
  numbers: string[];
}

/** An element's, with its JSON child as `scene`. One that is left out has its default. */
export type Attributes = Partial<Record<string, string>>;

export function attributesOf({ html }: Pick<Figure, "html">): Attributes {
  const element = create("template", { innerHTML: html }).content.querySelector("collision-widget");
  const own = [...(element?.attributes ?? [])].map(({ name, value }) => [name, value]);
  const json = element?.textContent.trim();
  return Object.fromEntries(json ? [...own, ["scene", JSON.stringify(JSON.parse(json))]] : own) as Attributes;
}

/** The names in a list such as `show`, if it is given. */
export function namesIn(list: string | undefined): string[] | undefined {
  return list?.split(" ").filter((name) => name && name !== "none" && name !== "false");
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
