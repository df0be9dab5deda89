// React hydrates a server-rendered element by checking that its text is still what the server wrote,
// and otherwise throws the whole page away (its error 418). It may come long after a live number has
// changed, and nothing tells that it is still to come, so the number cannot wait for it.

function privateValue(node: Node, prefix: string): object | undefined {
  const key = Object.keys(node).find((name) => name.startsWith(prefix));
  return key ? (Reflect.get(node, key) as object) : undefined;
}

/** React puts its props on an element after it has looked for children, and just before it checks the text. */
function reactProps(element: Element): { children?: unknown } | undefined {
  return privateValue(element, "__reactProps$");
}

function isInReactRoot(node: Node | null): boolean {
  return !!node && (!!privateValue(node, "__reactContainer$") || isInReactRoot(node.parentNode));
}

/** Where the server wrote no text, React must find no child. */
function hideChild(host: HTMLElement): void {
  Object.defineProperty(host, "firstChild", {
    configurable: true,
    get: () => (isInReactRoot(host) && !reactProps(host) ? null : (host.childNodes[0] ?? null)),
  });
}

/** Answers that one check with the text that React expects. Every other reader gets the true text. */
export function passHydration(host: HTMLElement): void {
  if (reactProps(host)) return;
  if (!host.hasChildNodes()) hideChild(host);
  Object.defineProperty(host, "textContent", {
    configurable: true,
    set: (text: string) => Reflect.set(Node.prototype, "textContent", text, host),
    get() {
      const props = reactProps(host);
      if (props) Reflect.deleteProperty(host, "textContent");
      const expected = props?.children;
      const isText = typeof expected === "string" || typeof expected === "number";
      return isText ? String(expected) : Reflect.get(Node.prototype, "textContent", host);
    },
  });
}
