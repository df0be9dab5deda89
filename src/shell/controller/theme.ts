import type { Role } from "#core";
import { bare } from "../input/typing.ts";
import type { Theme } from "../types.ts";

export type Palette = Record<Role, string>;

/**
 * Each role's dark and light colour. The dark ones are the articles', but for `clear` and `accent`. The five
 * hues differ in lightness too, so that they stay apart for a reader who confuses red and green.
 */
const ROLES: Record<Role, [string, string]> = {
  background: ["#0d1117", "#ffffff"],
  floor: ["#1a1a2e", "#f0f2f6"],
  grid: ["#333333", "#cdd3dc"],
  muted: ["#aaaaaa", "#59636e"],
  ink: ["#ffffff", "#1f2328"],
  a: ["#00e5ff", "#0072c6"],
  b: ["#95e67d", "#587f00"],
  hit: ["#ff6b6b", "#a0142c"],
  clear: ["#26a69a", "#00665f"],
  accent: ["#b388ff", "#6013ad"],
};

/** The figure's own theme, or else the `--cw-theme` around it. Anything else counts as dark. */
export function themeOf(element: Element, own: string | null): Theme {
  const theme = bare(own ?? getComputedStyle(element).getPropertyValue("--cw-theme")).toLowerCase();
  return theme === "light" || theme === "auto" ? theme : "dark";
}

export function isLight(theme: Theme): boolean {
  return theme === "auto" ? matchMedia("(prefers-color-scheme: light)").matches : theme === "light";
}

export function themeColors(light: boolean): Palette {
  return Object.fromEntries(
    Object.entries(ROLES).map(([role, both]) => [role, both[light ? 1 : 0]]),
  ) as Palette;
}

/** The colour of each role: the page's `--cw-<role>` where that is a colour, or else the theme's. */
export function palette(canvas: HTMLCanvasElement, light: boolean): Palette {
  const style = getComputedStyle(canvas);
  const colors = themeColors(light);
  for (const role of Object.keys(colors) as Role[]) {
    const custom = style.getPropertyValue(`--cw-${role}`);
    if (!custom || !CSS.supports("color", custom)) continue;
    // A canvas does not understand `light-dark()` or `currentColor`, so CSS resolves it first.
    canvas.style.floodColor = custom;
    colors[role] = style.floodColor;
  }
  return colors;
}

/** That of the text round the figure, unless the page has a `--cw-font`. A `bare` canvas is in that text. */
export function lettering(
  canvas: HTMLCanvasElement,
  bare: boolean,
): { font: string; isRightToLeft: boolean } {
  const { host } = canvas.getRootNode() as Partial<ShadowRoot>;
  const style = getComputedStyle(bare || !host ? canvas : host);
  const custom = style.getPropertyValue("--cw-font");
  const font = (CSS.supports("font-family", custom) ? custom : style.fontFamily) || "sans-serif";
  return { font, isRightToLeft: style.direction === "rtl" };
}
