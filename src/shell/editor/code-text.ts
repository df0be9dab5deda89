// Finding places in code that may not parse.

import { words } from "../words.ts";

export const AT_LINE = words("{0} 行目：{1}", "Line {0}: {1}");

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1).)*\1|`[^`]*`/g;

/** The code with spaces for its comments and strings, so that all else keeps its place. */
export function withoutText(code: string): string {
  return code.replace(COMMENT_OR_STRING, (text) => text.replace(/./g, " "));
}

export const lineAt = (code: string, index: number): number => code.slice(0, index).split("\n").length;
