// The code in a block that the host has rendered, without the line numbers and buttons that it has added.

import {
  afterParagraph,
  attributeOf,
  contentOf,
  is,
  nameOf,
  type Named,
  type Reader,
} from "../shell/tree.ts";

const OTHER_TAGS = ["button", "nav", "aside", "script", "style", "svg"];
/** The gutters of Pygments, Rouge, Chroma, Prism and highlight.js, and mdBook's toolbar. */
const OTHER_CLASSES = /^(line-?(no|nos|number|numbers-rows)|lnt?|hljs-ln-numbers|buttons)$/;
/** Some highlighters put each line in one of these, and write no line break. */
const LINE_TAGS = ["div", "tr", "li", "p"];

/** MkDocs puts the opening tag in a paragraph. The listing then ends with that, empty, and its block follows. */
export function partedBlock<N extends Named>(listing: N, tree: Reader<N>): N | undefined {
  const hasCode = (node: N): boolean => is(node, "pre") || tree.childrenOf(node).some(hasCode);
  if (contentOf(listing, tree).length) return undefined;
  const [next] = afterParagraph(listing, tree);
  return next && hasCode(next) ? next : undefined;
}

export function codeIn<N extends Named>(listing: N, tree: Reader<N>): string {
  const attribute = (node: N, name: string): string => attributeOf(node, name, tree) ?? "";

  function isCode(node: N): boolean {
    const classes = attribute(node, "class").split(/\s+/);
    if (OTHER_TAGS.includes(nameOf(node)) || classes.some((name) => OTHER_CLASSES.test(name))) return false;
    return attribute(node, "aria-hidden") !== "true" && !/user-select: *none/.test(attribute(node, "style"));
  }

  function blocksIn(node: N): N[] {
    return is(node, "pre") ? [node] : tree.childrenOf(node).filter(isCode).flatMap(blocksIn);
  }

  function textOf(node: N): string {
    const name = nameOf(node);
    if (name === "#text") return tree.textOf(node);
    if (name === "br") return "\n";
    const text = tree.childrenOf(node).filter(isCode).map(textOf).join("");
    return LINE_TAGS.includes(name) && !text.endsWith("\n") ? `${text}\n` : text;
  }

  const blocks = blocksIn(partedBlock(listing, tree) ?? listing);
  const texts = (blocks.length ? blocks : [listing]).map(textOf);
  // In a table, the line numbers are a block of their own.
  const code = texts.filter((text) => /[^\d\s]/.test(text)).map((text) => text.trimEnd());
  return code.join("\n").replaceAll("\u00a0", " ");
}
