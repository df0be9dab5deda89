import { logFailure } from "./errors.ts";
import { fromOptions, openFigure } from "./input/options.ts";
import { isName } from "./input/names.ts";
import { plain, reading } from "./input/plain.ts";
import { themeColors } from "./controller/theme.ts";
import type { DemoId, StillOptions } from "./types.ts";
import { languageOf } from "./words.ts";

/** A demo's picture as SVG text. It needs no DOM, so `theme: "auto"` is dark and English is the default. */
export function still(demo: DemoId, options?: StillOptions): string {
  const isObject = typeof options === "object" && !!options;
  const entries = isObject ? reading("options", () => Object.entries(options)) : [];
  const frame = plain(entries.find(([name]) => isName(name, "frame"))?.[1], "frame");
  const rest = Object.fromEntries(entries.filter(([name]) => !isName(name, "frame")));
  const figure = openFigure(fromOptions(demo, isObject ? rest : options));
  try {
    const { lang, theme } = figure.presentation();
    figure.setLanguage(languageOf(lang ?? "") === "ja");
    return figure.still(frame, themeColors(theme === "light"), theme === "light");
  } catch (error) {
    const failure = figure.failure();
    if (failure) logFailure(failure);
    throw failure ?? error;
  } finally {
    figure.free();
  }
}
