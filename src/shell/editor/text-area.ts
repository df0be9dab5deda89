// A plain <textarea> for code, with line numbers and indentation.

import { make } from "../dom.ts";

const INDENT = "  ";
const USUAL_ROWS = 12;

/** What decides where a line wraps. An author may restyle the text area, so it is copied, not assumed. */
const LAYOUT = [
  "fontFamily",
  "fontSize",
  "lineHeight",
  "letterSpacing",
  "whiteSpace",
  "padding",
  "borderWidth",
] as const;

export class TextArea {
  readonly area = make("textarea", "editor", { spellcheck: false, autocapitalize: "off" });
  /** An unseen copy of the text, laid over it, so that each number stays by its line however that wraps. */
  readonly #lines = make("div", "lines", { ariaHidden: "true" });
  readonly element = make("div", "numbered", {}, this.area, this.#lines);
  readonly #resizes = new ResizeObserver(() => this.#align());
  /** Told after each edit, once the lines are numbered. */
  onEdit = (): void => {};

  constructor(readonly fewestRows = USUAL_ROWS) {
    this.area.setAttribute("autocorrect", "off");
    this.area.oninput = () => {
      this.#number();
      this.onEdit();
    };
    this.area.onscroll = () => (this.#lines.scrollTop = this.area.scrollTop);
    // A phone's keyboard, and an input method, send no usable key events.
    this.area.onbeforeinput = (event) => {
      if (event.inputType === "insertLineBreak") this.#breakLine(event);
      else if (event.inputType === "insertText" && event.data === "}") this.#closeBlock(event);
    };
    this.#resizes.observe(this.area);
  }

  /** It grows with its text, and scrolls only when that is far longer than the starter. */
  show(code: string, starter: string): void {
    this.area.style.setProperty("--rows", String(3 * Math.max(starter.split("\n").length, USUAL_ROWS)));
    this.area.value = code;
    this.#number();
  }

  /** Replaces a stretch as if it were typed. Only `execCommand` leaves that in the field's own undo history. */
  type(text: string, start: number, end: number): void {
    this.select(start, end);
    this.area.ownerDocument.execCommand("insertText", false, text);
  }

  select(start: number, end: number): void {
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, end);
  }

  close(): void {
    this.#resizes.disconnect();
  }

  #number(): void {
    const lines = this.area.value.split("\n");
    // For a browser without `field-sizing`.
    this.area.rows = Math.max(lines.length, this.fewestRows);
    while (this.#lines.children.length > lines.length) this.#lines.lastChild?.remove();
    for (const [i, line] of lines.entries()) {
      const row =
        this.#lines.children[i] ??
        this.#lines.appendChild(make("div", "", {}, make("span", "", {}, `${i + 1}`)));
      if (row.getAttribute("data-text") !== line) row.setAttribute("data-text", line);
    }
  }

  #align(): void {
    const style = getComputedStyle(this.area);
    for (const property of LAYOUT) this.#lines.style[property] = style[property];
    const scrollBar = this.area.offsetWidth - this.area.clientWidth - 2 * this.area.clientLeft;
    this.#lines.style.right = `${scrollBar}px`;
    this.#lines.scrollTop = this.area.scrollTop;
  }

  /** The caret's line, as far as the caret. */
  #beforeCaret(): string {
    const before = this.area.value.slice(0, this.area.selectionStart);
    return before.slice(before.lastIndexOf("\n") + 1);
  }

  #breakLine(event: InputEvent): void {
    const line = this.#beforeCaret();
    const { selectionStart, selectionEnd, value } = this.area;
    const opensBlock = /[{([]\s*$/.test(line) && !/^ *[})\]]/.test(value.slice(selectionEnd));
    const indent = /^[ \t]*/.exec(line)![0] + (opensBlock ? INDENT : "");
    if (!indent) return;
    event.preventDefault();
    this.type(`\n${indent}`, selectionStart, selectionEnd);
  }

  #closeBlock(event: InputEvent): void {
    const line = this.#beforeCaret();
    if (line.trim() || !line.endsWith(INDENT)) return;
    event.preventDefault();
    this.type("}", this.area.selectionStart - INDENT.length, this.area.selectionEnd);
  }
}
