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
