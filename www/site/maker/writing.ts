// A description as text: HTML, MDX, and Markdown for a linked image.

import type { Description, Start } from "./description.ts";

/** By name, the text that each live number opens with. */
export type Readings = Partial<Record<string, string>>;

const SCRIPT = '<script src="collision-widgets.js" defer></script>';

/** It also covers what Markdown and MDX would read as their own syntax. */
function escape(text: string): string {
  return text.replace(/[&"<>{}*_`[\]\\]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** A label could otherwise end the `<script>` or the attribute that holds it. */
function json(value: unknown): string {
  const unicode = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<&']/g, unicode);
}

/** One body a line. */
function sceneLines({ bodies, ...size }: Start): string[] {
  const lines = bodies.map((body, i) => `  ${json(body)}${i < bodies.length - 1 ? "," : ""}`);
  return [json({ ...size, bodies: [] }).replace(/]}$/, ""), ...lines, "]}"];
}

/** All that is not a default, but for the id and the scene. */
export function attributesOf(figure: Description): [name: string, value: string][] {
  const { demo, params, show, controls, handles, step, rate, paused, lang, theme } = figure;
  const changed = demo.params.filter((param) => params[param.name] !== param.default);
  const all = {
    demo: demo.id,
    ...Object.fromEntries(changed.map(({ name }) => [name, params[name]])),
    show: show && (show.join(" ") || "none"),
    controls: Array.isArray(controls) ? controls.join(" ") || "false" : controls,
    handles: handles && (handles.join(" ") || "none"),
    step,
    rate: rate === 1 ? undefined : rate,
    paused: paused ? "" : undefined,
    lang,
    theme: theme === "dark" ? undefined : theme,
  };
  return Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
}

/** It stays on one line, or Markdown would put it in a paragraph without its children. */
function openingTag(figure: Description, last = ""): string {
  const written = attributesOf(figure).map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  return `<collision-widget id="${escape(figure.id)}" ${written.join(" ")}${last}>`;
}

function paragraphs({ demo, id, numbers, lang }: Description, readings: Readings): string[] {
  const chosen = [...demo.values, ...demo.params].filter(({ name }) => numbers.includes(name));
  return chosen.map((quantity) => {
    const { name, label } = quantity;
    const unit = "unit" in quantity && quantity.unit ? ` ${escape(quantity.unit)}` : "";
    const value = `<collision-value for="${escape(id)}" name="${name}">${escape(readings[name] ?? "")}</collision-value>`;
    return `<p>${escape(label[lang])}: ${value}${unit}</p>`;
  });
}

/** Markdown leaves a `<div>` alone, up to the first blank line. */
export function html(figure: Description, readings: Readings = {}): string {
  const { scene } = figure;
  const child = scene ? ["", '<script type="application/json">', ...sceneLines(scene), "</script>", ""] : [];
  const element = `${openingTag(figure)}${child.join("\n")}</collision-widget>`;
  return [SCRIPT, "<div>", element, ...paragraphs(figure, readings), "</div>", ""].join("\n");
}

/**
 * MDX cannot compile a JSON child, so the scene is an attribute. The empty image is for the `stills`
 * command to fill in: React refuses to hydrate a child that it did not write.
 */
export function mdx(figure: Description, readings: Readings): string {
  const scene = figure.scene ? ` scene='${json(figure.scene)}'` : "";
  const element = `${openingTag(figure, scene)}<img slot="still" /></collision-widget>`;
  return `${[SCRIPT, element, ...paragraphs(figure, readings)].join("\n\n")}\n`;
}

export function fileName({ id }: Description, extension: string): string {
  return `${id.replace(/[^\p{L}\d-]+/gu, "-")}.${extension}`;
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

export function liveAddress(figure: Description, folder: URL): URL {
  const query = new URLSearchParams(attributesOf(figure));
  if (figure.scene) query.set("scene", JSON.stringify(figure.scene));
  return new URL(`embed.html?${query}`, folder);
}

export function linkedImage(figure: Description, folder: URL, extension: string): string {
  const target = (url: URL): string => url.href.replaceAll("(", "%28").replaceAll(")", "%29");
  const image = new URL(fileName(figure, extension), folder);
  const alt = escape(figure.demo.title[figure.lang]);
  return `[![${alt}](${target(image)})](${target(liveAddress(figure, folder))})\n`;
}
