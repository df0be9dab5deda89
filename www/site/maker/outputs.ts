// A figure as text: HTML, MDX, and Markdown for a linked image. The library has written the element itself.

import type { DemoInfo, Lang, ParamInfo, ValueInfo } from "../library.ts";
import { attributesOf, type Figure } from "./figure.ts";
import type { Opening } from "./preview.ts";

/** All that an output is written from. */
export interface Made {
  demo: DemoInfo;
  figure: Figure;
  opening: Opening;
}

/** What a live number shows for a parameter that a scene has overruled. */
const OVERRULED = "–";

/** It also covers what Markdown and MDX would read as their own syntax. */
const escape = (text: string): string => text.replace(/[&"<>{}*_`[\]\\]/g, (it) => `&#${it.charCodeAt(0)};`);

/** The parameters that would pick other bodies, and so mean nothing beside the author's arrangement. */
export function overruled({ demo, opening }: Made): string[] {
  return demo.params.map(({ name }) => name).filter((name) => opening.readings[name] === OVERRULED);
}

export function liveNumbers(made: Made): (ValueInfo | ParamInfo)[] {
  const { demo, figure } = made;
  const isShown = (name: string): boolean => figure.numbers.includes(name) && !overruled(made).includes(name);
  return [...demo.values, ...demo.params].filter(({ name }) => isShown(name));
}

/** With no `readings`, the numbers are left for the figure to fill in. */
export function paragraphs(made: Made, readings: Opening["readings"] = {}): string[] {
  const { id = "", lang } = attributesOf(made.figure);
  return liveNumbers(made).map((quantity) => {
    const { name, label } = quantity;
    const unit = "unit" in quantity && quantity.unit ? ` ${escape(quantity.unit)}` : "";
    const value = `<collision-value for="${escape(id)}" name="${name}">${escape(readings[name] ?? "")}</collision-value>`;
    return `<p>${escape(label[lang as Lang])}: ${value}${unit}</p>`;
  });
}

/** Markdown leaves a `<div>` alone, up to the first blank line. */
export function html(made: Made): string {
  const [script, ...element] = made.figure.html.split("\n");
  return [script, "<div>", ...element, ...paragraphs(made, made.opening.readings), "</div>", ""].join("\n");
}

/**
 * MDX cannot compile a JSON child, so the scene is an attribute. The empty image is for the `stills`
 * command to fill in: React refuses to hydrate a child that it did not write.
 */
export function mdx(made: Made): string {
  const [script, opening = ""] = made.figure.html.split(/\n|(?<=>)(?=<\/collision)/);
  const { scene } = attributesOf(made.figure);
  const unicode = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const last = scene ? ` scene='${scene.replace(/[<&']/g, unicode)}'` : "";
  const element = `${opening.slice(0, -1)}${last}><img slot="still" /></collision-widget>`;
  return `${[script, element, ...paragraphs(made, made.opening.readings)].join("\n\n")}\n`;
}

export function fileName(figure: Figure, extension: string): string {
  return `${attributesOf(figure).id?.replace(/[^\p{L}\d-]+/gu, "-")}.${extension}`;
}

/** The folder that an author has typed, with or without its scheme, its last slash or a file in it. */
export function readFolder(typed: string): URL | undefined {
  const text = typed.normalize("NFKC").trim();
  try {
    const url = new URL(/^[a-z]+:\D/i.test(text) ? text : `https://${text}`);
    const path = url.pathname.replace(/(\/[^/]*\.html|\/)?$/, "/");
    return /^https?:$/.test(url.protocol) ? new URL(url.origin + path) : undefined;
  } catch {
    return undefined;
  }
}

/** The scene is in the fragment, since a server would refuse so long a query. */
function liveAddress(figure: Figure, folder: URL): URL {
  const { scene, ...attributes } = attributesOf(figure) as Record<string, string>;
  const query = new URLSearchParams(attributes);
  query.delete("id");
  return new URL(`embed.html?${query}${scene ? `#${new URLSearchParams({ scene })}` : ""}`, folder);
}

export function linkedImage({ demo, figure }: Made, folder: URL, file: string): string {
  const target = (url: URL): string => url.href.replaceAll("(", "%28").replaceAll(")", "%29");
  const alt = escape(demo.title[attributesOf(figure).lang as Lang]);
  return `[![${alt}](${target(new URL(file, folder))})](${target(liveAddress(figure, folder))})\n`;
}
