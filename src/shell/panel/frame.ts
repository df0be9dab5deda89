// The box in a shadow root that holds the canvas, the controls and any error.

import { keyHelp } from "../stage/keys.ts";
import { languageAround } from "../stage/page.ts";
import type { Stage, Surround } from "../stage/stage.ts";
import type { ErrorCode, WidgetError } from "../types.ts";
import { words, type Words } from "../words.ts";
import { controls } from "./controls.ts";
import { make, setText, type Section } from "./dom.ts";
import { guardGestures } from "./gestures.ts";
import css from "./widget.css";

const LOADING = words("読み込み中…", "Loading…");
const BAD_SETTING = words("この図の設定に誤りがあります。", "This figure's settings need mending.");
const BAD_SCENE = words("シーンを読み込めませんでした。", "The scene could not be loaded.");
const HEADINGS: Partial<Record<ErrorCode, Words>> = {
  "bad-scene": BAD_SCENE,
  "src-failed": BAD_SCENE,
  "bad-share": words("共有された場面を開けませんでした。", "The shared frame could not be opened."),
  "wasm-blocked": words(
    "このページでは WebAssembly を実行できません。",
    "WebAssembly cannot run on this page.",
  ),
};

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A <style> element would be blocked by `style-src 'self'`. A constructed sheet serves one document. */
export function adoptStyle({ ownerDocument: owner, shadowRoot }: HTMLElement): void {
  if (!owner.defaultView || !shadowRoot) return;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheets.set(owner, (sheet = new owner.defaultView.CSSStyleSheet()));
    sheet.replaceSync(css);
  }
  shadowRoot.adoptedStyleSheets = [sheet];
}

export class Frame implements Surround {
  #box = make("div", "frame");
  #notice = make("p", "error", { role: "alert", hidden: true });
  #live = make("p", "unseen", { role: "status" });
  #panel = make("div", "panel");
  #sections: Section[] = [];
  #stage: Stage | undefined;

  constructor(readonly host: HTMLElement) {
    const root = host.attachShadow({ mode: "open" });
    adoptStyle(host);
    // The slot shows whatever a tag that was never closed has swallowed.
    root.append(this.#box, make("slot", ""));
    this.#box.append(this.#notice);
  }

  /** Adds a canvas, for `openStage`. */
  place(): { canvas: HTMLCanvasElement; surround: Surround; adopt(stage: Stage): void } {
    const canvas = make("canvas", "canvas", { width: 600 });
    // No event tells of a change to a custom property, but a transition that uses it does.
    const probe = make("i", "");
    probe.ontransitionend = () => this.#stage?.adapt();
    const parts = [canvas, this.#panel, this.#live, probe];
    this.#notice.hidden = true;
    this.#box.append(...parts);
    const adopt = (stage: Stage): void => {
      this.#stage = stage;
      stage.undos.push(guardGestures(this.#box), () => {
        this.#stage = undefined;
        this.#clear();
        for (const part of parts) part.remove();
      });
    };
    return { canvas, surround: this, adopt };
  }

  /** With neither an error nor a stage, a `src` must be on its way. */
  showError(error: WidgetError | undefined): void {
    const heading = error ? (HEADINGS[error.code] ?? BAD_SETTING) : !this.#stage && LOADING;
    this.#notice.hidden = !heading;
    this.#notice.classList.toggle("loading", !error);
    const title = heading && make("b", "", {}, heading[languageAround(this.host)]);
    this.#notice.replaceChildren(
      title || "",
      error ? make("span", "", { lang: "en" }, ` ${error.message}`) : "",
    );
  }

  #clear(): void {
    for (const section of this.#sections.splice(0)) section.close?.();
    this.#panel.replaceChildren();
  }

  paint(colors: Record<string, string>, light: boolean): void {
    for (const [role, color] of Object.entries(colors)) this.#box.style.setProperty(`--_${role}`, color);
    this.#box.style.colorScheme = light ? "light" : "dark";
  }

  rebuild(): void {
    const stage = this.#stage;
    if (!stage) return;
    this.#clear();
    const help = make("p", "keys", { id: "keys" }, keyHelp(stage));
    stage.canvas.setAttribute("aria-describedby", "keys");
    // The canvas looks outwards for its language, so the box itself must not have one.
    this.#panel.lang = this.#live.lang = stage.lang;
    this.#sections = stage.look.controls ? controls(stage, this.host) : [];
    this.#panel.append(help, ...this.#sections.map((section) => section.element));
  }

  refresh(): void {
    const status = this.#sections.length ? this.#stage?.status : undefined;
    if (status) for (const section of this.#sections) section.refresh?.(status);
  }

  announce(text: string): void {
    setText(this.#live, text);
  }

  changed(): void {
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
