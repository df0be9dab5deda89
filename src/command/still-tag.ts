// Which tags are stills, and which of those the command looks after.

import type { Tag } from "./html.ts";

/** Marks a still as the command's. Its value is a checksum of the `alt` that the command wrote. */
export const MARK = "data-still";

export function stillsOf(tag: Tag): Tag[] {
  if (tag.name !== "collision-widget") return [];
  return tag.children.filter((child) => child.getAttribute("slot") === "still");
}

export function isOurs(still: Tag): boolean {
  const hasPicture = ["src", "srcset", "data-src"].some((name) => still.getAttribute(name));
  return still.name === "img" && (!hasPicture || still.getAttribute(MARK) !== null);
}
