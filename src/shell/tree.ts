// Code that reads an author's markup serves the page and the `stills` command alike.

/** How to read a tree: the DOM, or a page that the `stills` command has parsed. */
export interface Reader<N> {
  parentOf(node: N): N | null;
  childrenOf(node: N): N[];
  attributesOf(node: N): { name: string; value: string }[];
  textOf(node: N): string;
}

export const DOM: Reader<Node> = {
  parentOf: (node) => node.parentNode,
  childrenOf: (node) => [...node.childNodes],
  attributesOf: (node) => [...((node as Partial<Element>).attributes ?? [])],
  textOf: (node) => node.textContent ?? "",
};

export interface Named {
  nodeName: string;
}

export const nameOf = (node: Named): string => node.nodeName.toLowerCase();
export const is = (node: Named, name: string): boolean => nameOf(node) === name;

export function attributeOf<N>(node: N, name: string, tree: Reader<N>): string | undefined {
  return tree.attributesOf(node).find((it) => it.name === name)?.value;
}

/** Without the white space and the comments. */
export function contentOf<N extends Named>(parent: N, tree: Reader<N>): N[] {
  const isContent = (node: N): boolean =>
    is(node, "#text") ? !!tree.textOf(node).trim() : !is(node, "#comment");
  return tree.childrenOf(parent).filter(isContent);
}

/** What follows the paragraph that this element ends, if it ends one. */
export function afterParagraph<N extends Named>(element: N, tree: Reader<N>): N[] {
  const paragraph = tree.parentOf(element);
  if (!paragraph || !is(paragraph, "p") || tree.childrenOf(paragraph).at(-1) !== element) return [];
  const container = tree.parentOf(paragraph);
  const siblings = container ? contentOf(container, tree) : [];
  return siblings.slice(siblings.indexOf(paragraph) + 1);
}
