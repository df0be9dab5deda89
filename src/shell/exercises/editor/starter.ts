// The code that an exercise starts from.

import { make } from "../../dom.ts";
import { withoutText } from "../../editor/code-text.ts";
import { failure, fireError } from "../../errors.ts";
import { words, type Lang } from "../../words.ts";

const BAD_STARTER = words(
  "この演習のひな形を読み込めませんでした。",
  "This exercise's starter could not be read.",
);

/** The author's `<script type="text/plain" slot="starter">`, without the indentation of the page round it. */
export function authorsStarter(host: Element): string | undefined {
  const text = host.querySelector(':scope > [slot="starter"]')?.textContent.trimEnd();
  if (!text) return undefined;
  const lines = text.replace(/^\s*\n/, "").split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => `${line.slice(indent)}\n`).join("");
}

/** The author's `<script type="text/plain" slot="helpers">`: functions that the learner's code may call. */
export function authorsHelpers(host: Element): string {
  return [...host.querySelectorAll(':scope > [slot="helpers"]')]
    .map(({ textContent }) => textContent)
    .join("\n");
}

/** A piece of HTML that Markdown has put into the code. */
export function markdownIn(starter: string): string | undefined {
  return /<\/?(p|pre|code)>|&(lt|gt|amp|quot);/.exec(withoutText(starter))?.[0];
}

/** Tells the page that Markdown has left `html` in the starter, and gives the notice to show. */
export function starterError(host: Element, html: string, lang: Lang): HTMLElement {
  const message =
    `The starter has "${html}" in it, as when Markdown rewrites it. Leave no blank line inside ` +
    "<collision-widget> (write // on an empty line of code), keep its opening tag on one line with a blank " +
    "line above, and write < and & as they are.";
  const heading = make("b", "", {}, BAD_STARTER[lang]);
  const notice = make(
    "p",
    "error",
    { role: "alert" },
    heading,
    make("span", "", { lang: "en" }, ` ${message}`),
  );
  fireError(host, failure("bad-value", message), () => notice.isConnected);
  return notice;
}

const isComment = (line: string): boolean => /^\s*(\/\/|$)/.test(line);

/**
 * The starter, with their own code below it as comments, so that even a reload loses nothing. `untouched` are
 * texts that are not worth keeping.
 */
export function startAgain(code: string, starter: string, untouched: string[]): string {
  const top = untouched.find(
    (text) => code.startsWith(text) && code.slice(text.length).split("\n").every(isComment),
  );
  if (top) return starter + code.slice(top.length);
  const lines = code.trimEnd().split("\n");
  return `${starter}\n${lines.map((line) => (isComment(line) ? line : `// ${line}`)).join("\n")}\n`;
}
