// A bar that stays on the screen while the reader's code is running, since the page's prose may then be untrue.

import { button, make } from "../shell/dom.ts";
import { words, type Lang } from "../shell/words.ts";
import { adoptStyles } from "./styles.ts";

const RUNNING = words("あなたのコードで実行中", "Your code is running");
const SHOW = words("コードへ", "Go to it");
const RESTORE_ALL = words("すべて戻す", "Restore all");

export class Notice {
  #shown: { host: HTMLElement; lang: Lang } | undefined;

  constructor(
    readonly goToCode: () => void,
    readonly restoreAll: () => void,
  ) {}

  /** Shows it in this language, or with none takes it out of the page. */
  show(lang: Lang | undefined): void {
    if (this.#shown?.lang === lang) return;
    this.#shown?.host.remove();
    this.#shown = lang && { host: this.#add(lang), lang };
  }

  #add(lang: Lang): HTMLElement {
    // In the body, because a listing may be in a closed tab, or in a box that clips what is fixed.
    const host = document.body.appendChild(make("collision-listing-notice" as "div", ""));
    const label = RUNNING[lang];
    const buttons = [button(SHOW[lang], this.goToCode), button(RESTORE_ALL[lang], this.restoreAll)];
    const bar = make("aside", "notice", { lang, ariaLabel: label }, make("span", "", {}, label), ...buttons);
    host.attachShadow({ mode: "open" }).append(bar);
    adoptStyles(host);
    return host;
  }
}
