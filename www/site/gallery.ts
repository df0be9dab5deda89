// The gallery's script: an entry for each demo, with its title, what to watch, and a maker.

import { bilingual, words } from "./bilingual.ts";
import { button, create } from "./dom.ts";
import { library, type CollisionWidgetElement, type DemoInfo } from "./library.ts";
import { keepAcrossReloads } from "./kept.ts";
import { makerButton } from "./maker-button.ts";

const SHOW_CONTROLS = words("操作パネルを表示", "Show the controls");

/** A button that turns an article's bare canvas into the full figure. A link to a frame does so too. */
function unveiler(element: CollisionWidgetElement): HTMLElement {
  function unveil(): void {
    if (element.controls === false) element.controls = element.hide = null;
    show.hidden = true;
  }
  const show = button(SHOW_CONTROLS, () => {
    unveil();
    element.shadowRoot?.querySelector("button")?.focus({ preventScroll: true });
  });
  const followLink = (): void => {
    if (location.hash.startsWith("#shared=") && location.hash.includes(`_${element.getAttribute("demo")}_`))
      unveil();
  };
  addEventListener("hashchange", followLink);
  followLink();
  return show;
}

/** The page has the article demos' sections already. Any other demo gets one, and a line in the contents. */
function addSection(demo: DemoInfo): CollisionWidgetElement {
  const element = document.createElement("collision-widget");
  element.setAttribute("demo", demo.id);
  element.setAttribute("theme", document.documentElement.dataset.theme ?? "auto");
  const introduction = [bilingual("h3", demo.title), bilingual("p", demo.hint)];
  const section = create(
    "section",
    { id: demo.id },
    ...introduction,
    element,
    create("div", { className: "tools" }),
  );
  const link = Object.assign(bilingual("a", demo.title), { href: `#${demo.id}` });
  document.getElementById("others")?.append(section);
  document.getElementById("contents")?.append(create("li", {}, link));
  return element;
}

for (const demo of library().demos()) {
  const bare = document.getElementById(demo.id)?.querySelector("collision-widget");
  const element = bare ?? addSection(demo);
  if (demo.id === "sandbox") keepAcrossReloads(element);
  element.nextElementSibling?.append(makerButton(demo, element), bare ? unveiler(bare) : "");
}
