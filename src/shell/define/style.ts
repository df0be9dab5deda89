// The style of one of the pen's marks.

import { PEN_COLORS } from "#declared";
import { readNumber, refusal } from "./geometry.ts";
import { indexOfName } from "./names.ts";

const KEYS = ["color", "hue", "label", "layer", "dashed", "fill", "width", "align"];
const ALIGNMENTS = ["left", "center", "right"];
/** More than this would not fit a picture. */
const LONGEST_TEXT = 500;
const WIDEST = 100;

export type Label = string | { ja: string; en: string };

export interface Style {
  /** These three are places in their lists. */
  color?: number;
  layer?: number;
  align?: number;
  hue?: number;
  fill?: number;
  width?: number;
  label?: Label;
  dashed?: boolean;
}

/** Text, a number, or `{ja, en}`, of which either serves for both. */
export function readLabel(value: unknown, name: string): Label {
  if (typeof value === "string" || typeof value === "number") return String(value).slice(0, LONGEST_TEXT);
  const { ja, en = ja } = Object(value) as Record<string, unknown>;
  const japanese = ja ?? en;
  if (typeof japanese !== "string" || typeof en !== "string")
    throw refusal(name, value, "use text, or {ja, en}");
  return { ja: japanese.slice(0, LONGEST_TEXT), en: en.slice(0, LONGEST_TEXT) };
}

/** NaN passes, to be warned of. */
function readUpTo(most: number, value: unknown, name: string): number {
  const number = readNumber(value, name);
  if (number < 0 || number > most) throw refusal(name, value, `use a number from 0 to ${most}`);
  return number;
}

/** `layers` are the demo's. */
export function readStyle(given: unknown, layers: string[]): Style {
  const style: Style = {};
  if (given == null) return style;
  if (typeof given !== "object" || Array.isArray(given))
    throw refusal("style", given, 'use an object such as {color: "hit"}');
  for (const [typed, value] of Object.entries(given)) {
    const key = KEYS[indexOfName("the style's key", typed, KEYS)];
    // So that `label: hit && "hit"` needs no second branch.
    if (value == null || value === false) continue;
    if (key === "color") style.color = indexOfName("color", value, PEN_COLORS);
    if (key === "hue") style.hue = readNumber(value, "hue");
    if (key === "layer") style.layer = indexOfName("layer", value, layers);
    if (key === "label") style.label = readLabel(value, "label");
    if (key === "dashed") style.dashed = Boolean(value);
    if (key === "fill") style.fill = readUpTo(1, value, "fill");
    if (key === "width") style.width = readUpTo(WIDEST, value, "width");
    if (key === "align") style.align = indexOfName("align", value, ALIGNMENTS);
  }
  return style;
}
