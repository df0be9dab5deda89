// The inside of a `<collision-listing>`: the host's code block with an Edit button on it, or else the editor.

import { languageAround, watchPage } from "../shell/controller/page.ts";
import { listen, undoAll, type Undo } from "../shell/controller/listen.ts";
import { make, setText } from "../shell/dom.ts";
import { setProse } from "../shell/editor/prose.ts";
import { words, type Lang, type Words } from "../shell/words.ts";
import { draftKey, ListingField } from "./field.ts";
import type { Listing } from "./listing.ts";
import { sayMistake } from "./messages.ts";
import { isNamed, restore, runEdit } from "./runs.ts";
import { adoptStyles } from "./styles.ts";

const EDIT = words("編集", "Edit");
const EDIT_DRAFT = words("下書きを編集", "Edit your draft");
const RUN = words("実行", "Run");
const RESTORE = words("元のコードに戻す", "Restore");
const RUNNING = words("このコードが動いています。", "This code is running.");
const NOT_RUN = words("変更はまだ実行していません。", "Your changes have not been run.");

/** Made afresh for another language, page or author's code. The text is in the draft, so none is lost. */
interface Controls {
  field: ListingField;
  edit: HTMLButtonElement;
  editing: HTMLElement;
  status: HTMLElement;
}

function bringIntoView(figure: Element | null): void {
  const box = figure?.getBoundingClientRect();
  if (box && (box.top < 0 || box.bottom > innerHeight)) figure?.scrollIntoView({ block: "center" });
}

export class ListingView {
  readonly #slot = make("slot", "");
  readonly #body = make("div", "");
  readonly #message = make("p", "message", { role: "alert" });
  #controls: Controls | undefined;
  #isOpen = false;
  /** A screen reader would read out a message that was written again. */
  #said = "";
  #stopWatching: Undo | undefined;

  /** `ran` is told when the reader has pressed Run. */
  constructor(
    readonly listing: Listing,
    readonly ran: () => void,
  ) {
    listing.element.attachShadow({ mode: "open" }).append(this.#slot, this.#body, this.#message);
  }

  get lang(): Lang {
    return languageAround(this.listing.element);
  }

  connect(): void {
    adoptStyles(this.listing.element);
    this.#stopWatching ??= undoAll(
      watchPage(() => this.listing.changed()),
      listen(window, { storage: () => this.#controls?.field.catchUp() }),
    );
  }

  disconnect(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  refresh(): void {
    const { listing, lang } = this;
    const { element, mistake } = listing;
    const canEdit =
      isNamed(listing) && !listing.hidden && !(mistake?.thrown instanceof EvalError && !mistake.line);
    if (!canEdit) this.#isOpen = false;
    const field = this.#controls?.field;
    const isStale = field?.lang !== lang || field.starter !== listing.authorsCode;
    if (canEdit ? isStale : field) this.#rebuild(canEdit);

    element.toggleAttribute("edited", listing.isEdited);
    this.#slot.hidden = this.#isOpen;
    const shown = this.#isOpen ? this.#controls?.field.area.value : undefined;
    const message = mistake ? sayMistake(mistake, shown ?? listing.code, lang) : "";
    if (this.#said !== (this.#said = message)) setProse(this.#message, message);
    this.#refreshControls();
  }

  /** Shows the reader where their code, or its mistake, is. */
  reveal(): void {
    if (this.listing.mistake) this.#message.scrollIntoView({ block: "center" });
    else (this.#controls?.status ?? this.listing.element).scrollIntoView({ block: "center" });
    this.#controls?.editing.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Goes back to the host's code block. */
  close(): void {
    this.#isOpen = false;
    this.#controls?.field.restore();
    this.listing.changed();
  }

  #refreshControls(): void {
    if (!this.#controls) return;
    const { field, edit, editing, status } = this.#controls;
    const { listing } = this;
    const isRunning = field.area.value === listing.code;
    edit.hidden = this.#isOpen;
    editing.hidden = !this.#isOpen;
    setText(edit, (isRunning ? EDIT : EDIT_DRAFT)[field.lang]);
    if (listing.mistake) setText(status, "");
    else setText(status, isRunning ? RUNNING[field.lang] : NOT_RUN[field.lang]);
  }

  #rebuild(canEdit: boolean): void {
    const key = this.#controls?.field.key ?? draftKey(this.listing.element.id);
    this.#controls?.field.text.close();
    this.#controls = canEdit ? this.#build(key) : undefined;
    this.#controls?.field.open();
    this.#body.replaceChildren(...(this.#controls ? [this.#controls.edit, this.#controls.editing] : []));
  }

  #build(key: string): Controls {
    const { lang } = this;
    const field = new ListingField(key, this.listing.authorsCode, lang, () => this.#refreshControls());
    const button = (part: string, label: Words, onclick: () => void): HTMLButtonElement =>
      make("button", part, { type: "button", onclick }, label[lang]);
    const edit = button("edit", EDIT, () => {
      this.#isOpen = true;
      this.refresh();
      field.text.select(0, 0);
    });
    const run = button("run", RUN, () => this.#run(field.area.value));
    run.title = "Ctrl+Enter";
    const back = button("restore", RESTORE, () => {
      this.close();
      restore([this.listing]);
      edit.focus();
    });
    const status = make("small", "note", { role: "status" });
    const actions = make("div", "actions", {}, run, back, field.undo, field.others, status, field.note);
    const editing = make("div", "editing", {}, field.text.element, actions);
    field.area.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run.click();
    };
    // From outside, the key's target is no text field, so mdBook would turn the page at an arrow key.
    editing.onkeydown =
      editing.onkeyup =
      editing.onkeypress =
        (event) => {
          if (event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
        };
    return { field, edit, editing, status };
  }

  #run(code: string): void {
    const { element } = this.listing;
    // The same refusal again must be heard again.
    this.#said = "\0";
    const isAccepted = runEdit(this.listing, code);
    this.ran();
    const root = element.getRootNode() as Document | ShadowRoot;
    if (isAccepted && !this.listing.mistake)
      bringIntoView(root.getElementById(element.getAttribute("for") ?? ""));
    else this.#message.scrollIntoView({ block: "nearest" });
  }
}
