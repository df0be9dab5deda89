// What an exercise's code may call: the parts that the learner has met by then.

import { chapters, readSource } from "./chapters.ts";
import { code } from "./code.ts";

const PRINTED = /^\{\{#(?:listing|editable)\s+(.+?)(?:\s+for\s+\S+)?\}\}$/gm;

function partsBefore(figure: string, chapter: string): string[] {
  const soFar = chapters.slice(0, chapters.findIndex(({ name }) => name === chapter) + 1);
  const text = soFar.map(({ name }) => readSource(`${name}/en.md`)).join("\n");
  const before = text.slice(0, text.lastIndexOf(`{{#figure ${figure}}}`));
  return [...new Set([...before.matchAll(PRINTED)].flatMap(([, names = ""]) => names.split(/\s+/)))];
}

/** Replaces `{{#met except PART…}}` in a figure's HTML. */
export function fillHelpers(html: string, figure: string, chapter: string): string {
  return html.replace(/\{\{#met except ([^}]+)\}\}/, (_, names: string) => {
    const met = partsBefore(figure, chapter);
    const answers = names.trim().split(/\s+/);
    const unmet = answers.find((name) => !met.includes(name));
    if (unmet) throw new Error(`No listing before "${figure}" has the part "${unmet}".`);
    return code(met.filter((name) => !answers.includes(name)).join(" "));
  });
}
