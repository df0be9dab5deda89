// Gives each gallery entry its title, what to watch, and HTML that follows its controls.

import type { CollisionWidgetElement, DemoInfo } from "../../src/shell/types.ts";
import { words } from "../../src/shell/words.ts";
import { bilingual } from "./bilingual.ts";

declare const CollisionWidgets: { demos(): DemoInfo[] };

function htmlFor({ id, params }: DemoInfo, element: CollisionWidgetElement): string {
  const values = element.widget?.snapshot().params ?? {};
  const changed = params.filter((param) => (values[param.name] ?? param.default) !== param.default);
  const attributes = changed.map(({ name }) => ` ${name}="${values[name]}"`).join("");
  return `<script src="collision-widgets.js"></script>\n<collision-widget demo="${id}"${attributes}></collision-widget>`;
}

export function fillGallery(): void {
  for (const demo of CollisionWidgets.demos()) {
    const element = document.getElementById(demo.id)?.querySelector("collision-widget");
    if (!element) continue;
    const code = document.createElement("code");
    const follow = (): void => void (code.textContent = htmlFor(demo, element));
    follow();
    element.addEventListener("change", follow);

    const copy = bilingual("button", words("コピー", "Copy"));
    copy.onclick = async () => {
      follow();
      // Selected, it can be copied by hand where there is no clipboard.
      getSelection()?.selectAllChildren(code);
      await navigator.clipboard.writeText(code.textContent).catch(() => undefined);
    };
    const snippet = Object.assign(document.createElement("div"), { className: "snippet" });
    snippet.appendChild(document.createElement("pre")).append(code);
    snippet.append(copy);
    element.before(bilingual("h3", demo.title), bilingual("p", demo.hint));
    element.after(snippet);
  }
}
