// The box in a shadow root that holds the canvas, the controls and any error.

import type { Changes, Presentation } from "#core";
import { keyHelp } from "../controller/keys.ts";
import { languageAround } from "../controller/page.ts";
import type { Controller, Container } from "../controller/controller.ts";
import { isLight, themeColors, themeOf } from "../controller/theme.ts";
import type { ErrorCode, WidgetError } from "../types.ts";
import { words, type Words } from "../words.ts";
import { controls, type Fold } from "./controls.ts";
import { make, setText, styleAdopter, type Section } from "../dom.ts";
import { guardGestures } from "./gestures.ts";
import { nameGroup } from "./naming.ts";
import { quietButtons } from "./quiet.ts";
import editorCss from "../editor/editor.css";
import css from "./widget.css";

const LOADING = words("読み込み中…", "Loading…");
const BAD_SETTING = words("この図の設定に誤りがあります。", "This figure's settings have an error.");
const BAD_SCENE = words("シーンを読み込めませんでした。", "The scene could not be loaded.");
const HEADINGS: Partial<Record<ErrorCode, Words>> = {
  "bad-scene": BAD_SCENE,
  "src-failed": BAD_SCENE,
  "bad-share": words("共有された場面を開けませんでした。", "The shared frame could not be opened."),
  "author-code": words(
    "この図のコードでエラーが起きたため、止めました。",
    "This figure has stopped on an error in its code.",
  ),
  "wasm-blocked": words(
    "このページでは WebAssembly を実行できません。",
    "WebAssembly cannot run on this page.",
  ),
};

export const adoptStyle = styleAdopter(css + editorCss);

export class Box implements Container {
  readonly frame = make("div", "frame");
  #notice = make("p", "error", { role: "alert", hidden: true });
  #stopped = make("p", "error", { role: "alert", hidden: true });
  #live = make("p", "unseen", { role: "status" });
  #panel = make("div", "panel");
  #help = make("p", "keys", { id: "keys" });
  #still = make("slot", "", { name: "still" });
  #sections: Section[] = [];
  /** It outlives a change of language. */
  #fold: Fold = { open: false };
  #controller: Controller | undefined;

  constructor(readonly host: HTMLElement) {
    const root = host.attachShadow({ mode: "open" });
    adoptStyle(host);
    // The last slot shows whatever a tag that was never closed has swallowed.
    root.append(this.#still, this.frame, make("slot", ""));
    this.frame.append(this.#notice);
    this.#still.onslotchange = () => this.#notice.matches(".loading") && this.showError(undefined);
  }

  /** Adds a canvas, for `openController`. */
  place(): { canvas: HTMLCanvasElement; container: Container; adopt(controller: Controller): void } {
    const canvas = make("canvas", "canvas", { width: 600 });
    // No event tells of a change to a custom property, but a transition that uses it does.
    const probe = make("i", "", {}, make("span", ""));
    probe.ontransitionend = () => this.#controller?.adapt();
    const parts = [canvas, this.#panel, this.#stopped, this.#live, probe];
    this.#notice.hidden = this.#still.hidden = true;
    this.frame.append(...parts);
    const adopt = (controller: Controller): void => {
      this.#controller = controller;
      controller.followers.add(() => this.#sections.forEach((section) => section.follow?.()));
      controller.undos.push(guardGestures(this.frame), () => {
        this.#controller = undefined;
        this.#still.hidden = false;
        this.#clear();
        for (const part of parts) part.remove();
      });
    };
    return { canvas, container: this, adopt };
  }

  /** With neither an error nor a figure, a `src` must be on its way. */
  showError(error: WidgetError | undefined): void {
    if (!this.#controller) {
      const light = isLight(themeOf(this.host, this.host.getAttribute("theme")));
      this.paint(themeColors(light), light);
    }
    const waiting = !this.#controller && !this.#still.assignedElements().length;
    const heading = error ? (HEADINGS[error.code] ?? BAD_SETTING) : waiting && LOADING;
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
    for (const [role, color] of Object.entries(colors)) this.frame.style.setProperty(`--_${role}`, color);
    this.frame.style.colorScheme = light ? "light" : "dark";
  }

  reshape({ area, stageWidth }: Presentation): void {
    // A picture that has given up its side panel is narrower, and would otherwise be far taller.
    const widest = area.width !== stageWidth ? `${area.width * 1.25}px` : "";
    this.frame.style.setProperty("--_widest", widest);
    this.frame.classList.toggle("low", area.width > 6 * area.height);
  }

  rebuild(): void {
    const controller = this.#controller;
    if (!controller) return;
    this.#clear();
    controller.canvas.setAttribute("aria-describedby", "keys");
    // The canvas looks outwards for its language, so the box itself must not have one.
    this.#panel.lang = this.#live.lang = controller.lang;
    const { elements, sections } = controls(controller, this.host, this.#fold);
    this.#sections = sections;
    const quiet = quietButtons(controller);
    if (quiet) sections.push(quiet);
    this.#panel.append(...(quiet ? [quiet.element] : []), this.#help, ...elements);
    this.#panel.classList.toggle("filled", elements.length > 0);
  }

  refresh(changes?: Changes): void {
    const controller = this.#controller;
    if (!controller) return;
    for (const section of this.#sections) section.refresh?.(controller.status, changes);
    setText(this.#help, keyHelp(controller));
    this.#showFailure(controller);
    nameGroup(this.host, controller);
  }

  #showFailure({ failure, lang }: Controller): void {
    this.#stopped.hidden = !failure;
    const heading = failure ? (HEADINGS[failure.code] ?? BAD_SETTING)[lang] : "";
    const message = failure ? ` ${failure.message}` : "";
    if (this.#stopped.textContent === heading + message) return;
    this.#stopped.replaceChildren(
      make("b", "", { lang }, heading),
      make("span", "", { lang: "en" }, message),
    );
  }

  announce(text: string): void {
    setText(this.#live, text);
  }

  changed(): void {
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
