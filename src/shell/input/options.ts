// A widget's options, checked. Rust does the checking, so that every refusal reads alike.

import { Figure, choose, demoId, readSwitch } from "#core";
import { loadCore } from "../core.ts";
import { failure, show } from "../errors.ts";
import type { Lang, MountOptions, Theme } from "../types.ts";
import { bare, plain, reading } from "./plain.ts";
import { parseScene } from "./scene-text.ts";
import { readShare } from "./share.ts";

export type Unchecked = { [Name in keyof MountOptions]?: unknown };

/** The options that can change without a restart. */
export interface Look {
  controls: boolean;
  /** `undefined` follows the page. */
  lang: Lang | undefined;
  theme: Theme;
}

const OPTIONS = ["seed", "paused", "controls", "lang", "theme", "params", "scene", "shared"] as const;
const THEMES = ["dark", "light", "auto"] as const;

/** Which of `names` was meant, however it was typed. */
export function oneOf<Name extends string>(
  what: string,
  typed: unknown,
  names: readonly Name[],
  isKey = false,
): Name {
  loadCore();
  return names[choose(what, plain(typed, what), names, isKey)] as Name;
}

export function checkedDemo(typed: unknown): string {
  loadCore();
  return demoId(plain(typed, "demo"));
}

export function checkedSwitch(what: string, typed: unknown, fallback: boolean): boolean {
  loadCore();
  return readSwitch(what, plain(typed, what), fallback);
}

export function languageOf(tag: string): Lang {
  return /^(ja|jp|jpn)($|[-_])/i.test(bare(tag.slice(0, 40))) ? "ja" : "en";
}

/** The options under their proper names, without those that are null or undefined. */
export function namedOptions(options: unknown): Unchecked {
  if (typeof (options ??= {}) !== "object") {
    throw failure("bad-value", `options is ${show(options)}; use an object.`);
  }
  const given = reading("options", () => Object.entries(options as object)).filter(
    ([, value]) => value != null,
  );
  return Object.fromEntries(given.map(([name, value]) => [oneOf("The option", name, OPTIONS, true), value]));
}

export function checkedLanguage(lang: unknown = ""): Lang | undefined {
  if (typeof lang !== "string") throw failure("bad-value", `lang is ${show(lang)}; use "ja" or "en".`);
  return lang ? languageOf(lang) : undefined;
}

export function checkedLook({ controls, lang, theme = "dark" }: Unchecked): Look {
  return {
    controls: checkedSwitch("controls", controls, true),
    lang: checkedLanguage(lang),
    theme: oneOf("theme", theme, THEMES),
  };
}

/** The caller must free it. */
export function createFigure(demo: string, { seed, params, scene, shared }: Unchecked): Figure {
  const setup = { demo, seed, params, scene: parseScene(scene) };
  const figure = new Figure(plain(setup, "The options"), false);
  if (shared === undefined) return figure;
  // A share string brings its own setup, but a slip in the one beside it has now been reported.
  figure.free();
  return new Figure(plain(readShare(shared, demo), "shared"), true);
}
