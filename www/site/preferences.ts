// The reader's language and theme, kept from page to page.

import { words } from "../../src/shell/words.ts";
import { bilingual } from "./bilingual.ts";

type Preference = "lang" | "theme";

const root = document.documentElement;

/** The address comes first, so that a link can choose, and because `file://` pages may not share storage. */
function recall(name: Preference): string | null {
  try {
    return (
      new URLSearchParams(location.search).get(name) ?? localStorage.getItem(`collision-widgets:site:${name}`)
    );
  } catch {
    return null;
  }
}

function choose(name: Preference, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
  try {
    localStorage.setItem(`collision-widgets:site:${name}`, value);
  } catch {
    // The address still carries it.
  }
  applyPreferences();
}

export function applyPreferences(): void {
  root.lang = /^ja\b/i.test(recall("lang") ?? navigator.language) ? "ja" : "en";
  const theme = (root.dataset.theme = recall("theme") === "light" ? "light" : "dark");
  const heading = document.querySelector(`h1 > [lang=${root.lang}]`);
  if (heading) document.title = `${heading.textContent} · collision-widgets`;
  for (const widget of document.querySelectorAll("collision-widget")) widget.setAttribute("theme", theme);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href*='.html']"))
    link.search = location.search;
}

export function addSwitches(): void {
  const language = bilingual("button", words("English", "日本語"));
  language.onclick = () => choose("lang", root.lang === "ja" ? "en" : "ja");
  const theme = bilingual("button", words("明 / 暗", "Light / dark"));
  theme.onclick = () => choose("theme", root.dataset.theme === "light" ? "dark" : "light");
  const switches = Object.assign(document.createElement("div"), { className: "switches" });
  switches.append(language, theme);
  document.querySelector("header")?.append(switches);
  applyPreferences();
}
