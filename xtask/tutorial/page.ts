// A chapter's whole page: tutorial/page.html, with its body and its links filled in.

import { Body, type Heading } from "./body.ts";
import { ASSETS, bilingual, chapters, definitions, readSource, type Chapter } from "./chapters.ts";
import { runnables } from "./listings.ts";

const PREVIOUS = { ja: "前へ：", en: "Previous: " };
const NEXT = { ja: "次へ：", en: "Next: " };
const GALLERY = `<a href="index.html">${bilingual({ ja: "ギャラリー", en: "Gallery" })} →</a>`;

const number = (chapter: Chapter): number => chapters.indexOf(chapter) + 1;

function chapterLinks(present: Chapter): string {
  const links = chapters.map((chapter) => {
    const current = chapter === present ? ' aria-current="page"' : "";
    const label = `<span class="label">${bilingual(chapter.label)}</span>`;
    return `<a href="${chapter.name}.html"${current}>${number(chapter)} ${label}</a>`;
  });
  return links.join("\n");
}

function contents(headings: Heading[]): string {
  const sections = headings.filter(({ level }) => level === 2);
  return sections.map(({ id, text }) => `<li><a href="#${id}">${bilingual(text)}</a></li>`).join("\n");
}

function previousLink(chapter: Chapter | undefined): string {
  if (!chapter) return "";
  const text = `← ${bilingual(PREVIOUS)}${number(chapter)} ${bilingual(chapter.label)}`;
  return `<a href="${chapter.name}.html" rel="prev">${text}</a>`;
}

function nextLink(chapter: Chapter | undefined): string {
  if (!chapter) return GALLERY;
  const text = `${bilingual(NEXT)}${number(chapter)} ${bilingual(chapter.label)} →`;
  return `<a href="${chapter.name}.html" rel="next">${text}</a>`;
}

function scriptsOf(chapter: Chapter): string {
  const listings = runnables(chapter.name).length ? ["pkg/collision-listing.js"] : [];
  const figures = definitions(chapter) ? [`${ASSETS}/${chapter.name}.js`] : [];
  return [...listings, ...figures].map((src) => `<script src="${src}" defer></script>`).join("\n");
}

export function page(chapter: Chapter): string {
  const { html, headings } = new Body(chapter.name);
  const title = headings.find(({ level }) => level === 1)?.text;
  if (!title) throw new Error(`tutorial/${chapter.name}/en.md: It needs a "# Title".`);
  const index = chapters.indexOf(chapter);
  const fields: Record<string, string> = {
    title: title.en,
    scripts: scriptsOf(chapter),
    chapters: chapterLinks(chapter),
    heading: bilingual(title),
    contents: contents(headings),
    body: html,
    previous: previousLink(chapters[index - 1]),
    next: nextLink(chapters[index + 1]),
  };
  return readSource("page.html").replace(/\{\{(\w+)\}\}/g, (field, name: string) => fields[name] ?? field);
}
