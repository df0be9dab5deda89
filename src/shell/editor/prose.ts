import { make } from "../dom.ts";

/** Shows a message, with what stands between backticks as code. Code of several lines goes last, as a block. */
export function setProse(element: HTMLElement, message: string): void {
  if (!message && !element.textContent) return;
  const inline: (Node | string)[] = [];
  const blocks: Node[] = [];
  for (const [i, piece] of message.split(/`([^`]+)`/).entries()) {
    if (!piece) continue;
    if (i % 2 === 0) inline.push(piece);
    else if (piece.includes("\n")) blocks.push(make("code", "adapter", { translate: false }, piece));
    else inline.push(make("code", "", { translate: false }, piece));
  }
  element.replaceChildren(...inline, ...blocks);
}
