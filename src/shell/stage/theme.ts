import type { Theme } from "../types.ts";

/** Each role's dark and light colour, in the order of `Role` in src/picture/color.rs. */
const ROLES = {
  background: ["#0d1117", "#ffffff"],
  floor: ["#1a1a2e", "#e4e7ee"],
  grid: ["#333333", "#cdd3dc"],
  muted: ["#aaaaaa", "#59636e"],
  ink: ["#ffffff", "#1f2328"],
  a: ["#00e5ff", "#0074a6"],
  b: ["#95e67d", "#2c7d1c"],
  hit: ["#ff6b6b", "#cf222e"],
  clear: ["#4ecdc4", "#08776e"],
  accent: ["#ffd166", "#a35d00"],
};

export function isLight(theme: Theme): boolean {
  return theme === "auto" ? matchMedia("(prefers-color-scheme: light)").matches : theme === "light";
}

/** The colour of each role: the page's `--cw-<role>` where that is a colour, or else the theme's. */
export function palette(canvas: HTMLCanvasElement, light: boolean): Record<string, string> {
  const style = getComputedStyle(canvas);
  const entries = Object.entries(ROLES).map(([role, defaults]) => {
    const custom = style.getPropertyValue(`--cw-${role}`);
    if (!custom || !CSS.supports("color", custom)) return [role, defaults[Number(light)]];
    // A canvas does not understand `light-dark()` or `currentColor`, so CSS resolves it first.
    canvas.style.floodColor = custom;
    return [role, style.floodColor];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}
