// Building elements. `innerHTML` is never used: Trusted Types forbid it, and text stays text.

import type { Changes, Status } from "#core";

type Child = Node | string | false | undefined;

/** `parts` names it for the style sheet and for `::part`. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  parts: string,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  // A browser's translation would rewrite the names in code.
  if (tag === "pre" || tag === "textarea") element.translate = false;
  if (parts) element.setAttribute("part", (element.className = parts));
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", "button", { type: "button", onclick }, label);
}

/** A button that shows one of the style sheet's icons. */
export function iconButton(icon: string, label: string, onclick: () => void): HTMLButtonElement {
  const made = make("button", "button", { type: "button", onclick });
  setIcon(made, icon, label);
  return made;
}

export function setIcon(target: HTMLButtonElement, icon: string, label: string): void {
  if (target.dataset.icon === icon) return;
  target.dataset.icon = icon;
  target.setAttribute("aria-label", (target.title = label));
}

/** Writes only on a change, to spare the page a layout and a screen reader a repeat. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A piece of the controls, and how to bring it up to date. */
export interface Section {
  element: HTMLElement;
  /** There are `changes` after an action, and none after playback. */
  refresh?(status: Status, changes?: Changes): void;
  /** Called for every frame that is drawn, for what must always agree with the picture. */
  follow?(): void;
  /** Stops whatever it has going, before it is removed. */
  close?(): void;
}

/** Gives a function that styles a shadow root. A <style> element would be blocked by `style-src 'self'`. */
export function styleAdopter(css: string): (host: HTMLElement) => void {
  // A constructed sheet serves one document.
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  return ({ ownerDocument: owner, shadowRoot }) => {
    if (!owner.defaultView || !shadowRoot) return;
    let sheet = sheets.get(owner);
    if (!sheet) {
      sheets.set(owner, (sheet = new owner.defaultView.CSSStyleSheet()));
      sheet.replaceSync(css);
    }
    shadowRoot.adoptedStyleSheets = [sheet];
  };
}
