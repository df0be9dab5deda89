// A chapter's two languages, woven block by block round one copy of each figure and listing.

import { writeFileSync } from "node:fs";
import { slug } from "github-slugger";
import { ASSETS, at, bilingual, readSource, type Both } from "./chapters.ts";
import { code, fillParts, listing } from "./code.ts";
import { Figures } from "./figures.ts";
import { earlier, editable, writeRunnable } from "./listings.ts";
import { readBlocks, type Block } from "./markdown.ts";

export interface Heading {
  level: number;
  id: string;
  text: Both;
}

const SHOW_ANSWER = { ja: "答えを見る", en: "Show the answer" };
const HIDE_ANSWER = { ja: "答えを隠す", en: "Hide the answer" };
const DOWNLOAD = /<a download="([^"]+)"/g;

function pairBlocks(chapter: string): Both<Block>[] {
  const japanese = readBlocks(chapter, "ja");
  const english = readBlocks(chapter, "en");
  return Array.from({ length: Math.max(japanese.length, english.length) }, (_, index) => {
    const ja = japanese[index];
    const en = english[index];
    if (ja && en && ja.kind === en.kind) return { ja, en };
    const say = (block?: Block): string =>
      block ? `tutorial/${block.place} has ${block.kind}` : "one has ended";
    throw new Error(`The two languages must have the same blocks, but ${say(en)} where ${say(ja)}.`);
  });
}

const addToFirstTag = (html: string, attributes: string): string =>
  html.replace(/^<[\w-]+/, `$&${attributes}`);

export class Body {
  html = "";
  readonly headings: Heading[] = [];
  #chapter: string;
  #figures: Figures;
  /** The class of the paragraphs, inside a container. */
  #role: "try" | "question" | "answer" | undefined;
  /** The layers that give away the present prediction's answer. */
  #answerLayers = "";

  constructor(chapter: string) {
    this.#chapter = chapter;
    this.#figures = new Figures(chapter);
    for (const pair of pairBlocks(chapter)) this.html += at(pair.en.place, () => this.#write(pair));
    this.html += earlier(chapter).map(writeRunnable).join("");
    this.#figures.checkAllPlaced();
  }

  #write({ ja, en }: Both<Block>): string {
    const { kind } = en;
    const text = { ja: this.#linkDownloads(ja.html), en: this.#linkDownloads(en.html) };
    if (kind.startsWith(":::")) return this.#container(kind);
    if (kind.startsWith("{{#")) return this.#directive(kind);
    if (/^h\d$/.test(kind)) return this.#heading(Number(kind[1]), text);
    if (text.ja === text.en) return text.en;
    const role = this.#role && kind === "p" ? ` class="${this.#role}"` : "";
    return addToFirstTag(text.ja, ` lang="ja"${role}`) + addToFirstTag(text.en, ` lang="en"${role}`);
  }

  #container(line: string): string {
    const [, name, ...layers] = line.split(/\s+/);
    if (name === "prediction") {
      this.#role = "question";
      this.#answerLayers = layers.join(" ");
      return '<section class="prediction">\n';
    }
    if (this.#role === "question") throw new Error("A prediction needs a figure.");
    const end = this.#role === "answer" ? "</section>\n" : "";
    this.#role = name === "try" ? "try" : undefined;
    return end;
  }

  #directive(line: string): string {
    const [, name, names = ""] = /^\{\{#(\S+)\s+([^}]+)/.exec(line) ?? [];
    if (name === "listing") return listing(code(names));
    if (name === "editable") return writeRunnable(editable(names));
    if (name === "figure") return this.#figure(names.trim());
    if (name === "file")
      return `<div class="whole-file">${listing(this.#file(names.trim()), "html")}</div>\n`;
    throw new Error(
      `${line} is unknown; use {{#figure ID}}, {{#listing PART}}, {{#editable PART for ID}} or {{#file NAME}}.`,
    );
  }

  #figure(id: string): string {
    if (this.#role !== "question") return this.#figures.place(id, { locked: false });
    this.#role = "answer";
    const attributes = `for="${id}" layer="${this.#answerLayers}" reveal`;
    const labels = `<span class="to-show">${bilingual(SHOW_ANSWER)}</span><span class="to-hide">${bilingual(HIDE_ANSWER)}</span>`;
    const button = `<collision-highlight ${attributes}>${labels}</collision-highlight>`;
    return `<p class="reveal">${button}</p>\n${this.#figures.place(id, { locked: true })}`;
  }

  #heading(level: number, text: Both): string {
    // The prefix keeps it apart from the figures' ids.
    const id = `section-${slug(text.en.replace(/<.*?>/g, ""))}`;
    this.headings.push({ level, id, text });
    // The page writes its own title, above the contents.
    if (level === 1) return "";
    return `<h${level} id="${id}"><a href="#${id}">${bilingual(text)}</a></h${level}>\n`;
  }

  /** A file of the chapter's folder, with the program's parts filled in. */
  #file(name: string): string {
    const template = readSource(`${this.#chapter}/${name}`);
    return fillParts(template).replace("{{#earlier}}", () => earlier(this.#chapter)[0]?.code ?? "");
  }

  /** The file goes in the link itself, since a browser will not save another file from disk. */
  #linkDownloads(html: string): string {
    return html.replace(DOWNLOAD, (link, name: string) => {
      const file = this.#file(name);
      writeFileSync(`www/${ASSETS}/${name}`, file);
      return `${link} href="data:text/html;charset=utf-8,${encodeURIComponent(file)}"`;
    });
  }
}
