// A parsed page: its tags, read as the DOM's elements are, and edits to their text.

import { defaultTreeAdapter as tree, parse, type DefaultTreeAdapterTypes as Tree, type Token } from "parse5";
import { codeIn } from "../listing/reading.ts";
import { straysOf } from "../shell/element/strays.ts";
import type { Reader } from "../shell/tree.ts";
import type { Edit } from "./source.ts";

const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (it) => ESCAPES[it] ?? it);

/** `true` is an attribute with no value. */
type Attributes = Record<string, string | true>;

function writeAttribute(name: string, value: string | true): string {
  return value === true ? name : `${name}="${escapeHtml(value)}"`;
}

export function writeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${writeAttribute(name, value)}`)
    .join("");
}

/** In the page's order. What a `<template>` holds is not among them, as it is not in a browser. */
function descendants(node: Tree.Node): Tree.Node[] {
  return "childNodes" in node ? node.childNodes.flatMap((child) => [child, ...descendants(child)]) : [];
}

function textNodes(node: Tree.Node): Tree.TextNode[] {
  return [node, ...descendants(node)].filter((each) => tree.isTextNode(each));
}

const textOf = (node: Tree.Node): string =>
  textNodes(node)
    .map(({ value }) => value)
    .join("");

const attributeOf = (node: Tree.Node, name: string): string | null =>
  (tree.isElementNode(node) ? node.attrs.find((it) => it.name === name)?.value : null) ?? null;

const READER: Reader<Tree.Node> = {
  parentOf: (node) => ("parentNode" in node ? node.parentNode : null),
  childrenOf: (node) => ("childNodes" in node ? node.childNodes : []),
  attributesOf: (node) => (tree.isElementNode(node) ? node.attrs : []),
  textOf,
};

/** An element that is written in the page, rather than implied. */
export class Tag {
  #node: Tree.Element;
  #source: string;
  #opening: Token.LocationWithAttributes;

  constructor(node: Tree.Element, source: string, opening: Token.LocationWithAttributes) {
    this.#node = node;
    this.#source = source;
    this.#opening = opening;
  }

  static allIn(source: string): Tag[] {
    return Tag.#among(descendants(parse(source, { sourceCodeLocationInfo: true })), source);
  }

  static #among(nodes: Tree.Node[], source: string): Tag[] {
    return nodes
      .filter((node) => tree.isElementNode(node))
      .flatMap((node) => {
        const opening = node.sourceCodeLocation?.startTag;
        return opening ? new Tag(node, source, opening) : [];
      });
  }

  get name(): string {
    return this.#node.tagName;
  }

  get id(): string {
    return this.getAttribute("id") ?? "";
  }

  get line(): number {
    return this.#opening.startLine;
  }

  get isClosed(): boolean {
    return !!this.#node.sourceCodeLocation?.endTag;
  }

  /** Whether it is a figure that Markdown has parted from children, which count as its own. */
  get hasStrays(): boolean {
    return this.#strays.length > 0;
  }

  get #strays(): Tree.Node[] {
    return this.name === "collision-widget" ? straysOf<Tree.Node>(this.#node, READER) : [];
  }

  get #childNodes(): Tree.Node[] {
    return [...this.#node.childNodes, ...this.#strays];
  }

  get attributes(): Token.Attribute[] {
    return this.#node.attrs;
  }

  get children(): Tag[] {
    return Tag.#among(this.#childNodes, this.#source);
  }

  get childNodes(): { nodeName: string; textContent: string; slot: string; type: string }[] {
    return this.#childNodes.map((node) => ({
      nodeName: node.nodeName,
      textContent: textOf(node),
      slot: attributeOf(node, "slot") ?? "",
      type: attributeOf(node, "type") ?? "",
    }));
  }

  /** What the code block inside it says. */
  get code(): string {
    return codeIn<Tree.Node>(this.#node, READER);
  }

  /** The nearest `lang`, from the tag outwards. */
  get language(): string {
    for (let node: Tree.ParentNode | null = this.#node; node; node = tree.getParentNode(node)) {
      const lang = attributeOf(node, "lang");
      if (lang !== null) return lang;
    }
    return "";
  }

  getAttribute(name: string): string | null {
    return attributeOf(this.#node, name);
  }

  /** Makes this HTML the first child. */
  prepend(html: string): Edit[] {
    return [{ start: this.#opening.endOffset, end: this.#opening.endOffset, html }];
  }

  /** Rewrites those that differ where they stand, and adds the others after the last attribute. */
  setAttributes(attributes: Attributes): Edit[] {
    const places = this.#opening.attrs ?? {};
    const nameEnd = this.#opening.startOffset + `<${this.name}`.length;
    const last = Math.max(nameEnd, ...Object.values(places).map(({ endOffset }) => endOffset));
    return Object.entries(attributes).flatMap(([name, value]): Edit[] => {
      const place = places[name];
      const html = writeAttribute(name, value);
      if (!place) return [{ start: last, end: last, html: ` ${html}` }];
      const isSame = value === true || value === this.getAttribute(name);
      return isSame ? [] : [{ start: place.startOffset, end: place.endOffset, html }];
    });
  }

  /** It takes the space before it too, so that this undoes `setAttributes`. */
  removeAttribute(name: string): Edit[] {
    const place = this.#opening.attrs?.[name];
    if (!place) return [];
    const space = this.#source[place.startOffset - 1] === " " ? 1 : 0;
    return [{ start: place.startOffset - space, end: place.endOffset, html: "" }];
  }

  /** Replaces the one piece of text inside, and keeps any tags, comments and spaces round it. */
  setText(text: string): Edit[] {
    if (textOf(this.#node).trim() === text.trim()) return [];
    const pieces = textNodes(this.#node).filter(({ value }) => value.trim());
    if (pieces.length > 1)
      throw new Error(`<${this.name}> holds more than its value; move the rest outside it.`);
    const place = pieces[0]?.sourceCodeLocation;
    if (!place) return this.prepend(escapeHtml(text));
    const written = this.#source.slice(place.startOffset, place.endOffset);
    const start = place.endOffset - written.trimStart().length;
    return [{ start, end: start + written.trim().length, html: escapeHtml(text) }];
  }
}
