// Stepping through what the algorithm did, beside the Rust that did it, or the author's own code.

import type { Changes, Status, Travel } from "#core";
import { snippets } from "#embedded";
import type { Controller } from "../controller/controller.ts";
import { fill, words, type Lang } from "../words.ts";
import { button, iconButton, make, setText, type Section } from "../dom.ts";

const TITLE = words("アルゴリズムを 1 手ずつ見る", "Step through the algorithm");
const BACK = words("前の手", "Previous step");
const FORWARD = words("次の手", "Next step");
const POSITION = words("何手目か", "Step of the algorithm");
const NEXT_HIT = words("次の衝突へ", "Next collision");
const NO_HIT = words("この先 {0} 秒の間に衝突はありません。", "There is no collision in the next {0} s.");
const FRAME = words("フレーム {0} → {1}。", "Frame {0} → {1}. ");
const FAULT = words("記事のコードの誤り：", "The listing goes wrong here. ");
const SOURCE = words("実行された Rust のコード", "The Rust that ran");

/** The source's comments are in English, and the caption says as much in Japanese. */
function source(names: string[], lang: Lang): { code: string; files: string } {
  const found = names.flatMap((name) => snippets[name] ?? []);
  const code = found.map((snippet) => snippet.code).join("\n\n");
  const files = [...new Set(found.map((snippet) => snippet.file))].join(", ");
  return { code: lang === "ja" ? code.replace(/^ *\/\/.*\n/gm, "") : code, files };
}

/** The author's code for each step, in a slot that shows only the present step's. */
function authorsCode(
  host: HTMLElement,
  steps: string[],
): { slot: HTMLSlotElement; show(step: string): boolean } {
  const slot = make("slot", "", { name: "code" });
  const forStep = (step: string): string => `[data-step~="${step}" i]`;
  // By a rule, because hiding the children themselves would change the author's page.
  const sheet = host.shadowRoot?.adoptedStyleSheets[0];
  const rules = new Set([...(sheet?.cssRules ?? [])].map((rule) => (rule as CSSStyleRule).selectorText));
  for (const selector of steps.map((step) => `slot[data-step="${step}"]::slotted(:not(${forStep(step)}))`)) {
    if (!rules.has(selector)) sheet?.insertRule(`${selector} { display: none !important }`);
  }
  for (const child of host.querySelectorAll(':scope > [slot="code"]')) {
    if (steps.some((step) => child.matches(forStep(step)))) continue;
    const typed = child.getAttribute("data-step") ?? "";
    console.warn(`collision-widgets: data-step "${typed}" is unknown. Use one of: ${steps.join(", ")}.`);
  }
  return {
    slot,
    show(step) {
      slot.dataset.step = step;
      slot.style.setProperty("--_page-ink", getComputedStyle(host).color);
      slot.hidden = !slot.assignedElements().some((child) => child.matches(forStep(step)));
      return !slot.hidden;
    },
  };
}

function body(controller: Controller, host: HTMLElement): Required<Pick<Section, "element" | "refresh">> {
  const { lang } = controller;
  const where = (): string => `${position.textContent} ${explanation.textContent}`;
  function report({ searched }: Changes): string {
    if (searched !== null) setText(outcome, fill(NO_HIT[lang], Number((searched / 60).toPrecision(2))));
    return where();
  }
  function go(time: Travel, say?: typeof report): void {
    setText(outcome, "");
    controller.act({ time }, { by: "reader", say });
  }
  function stepBy(by: number): void {
    const { index = 0, count = 0 } = controller.status.step ?? {};
    go(index + by < count ? { explain: Math.max(index + by, 0) } : "explainNextFrame", report);
  }
  const back = iconButton("back", BACK[lang], () => stepBy(-1));
  const forward = iconButton("forward", FORWARD[lang], () => stepBy(1));
  const slider = make("input", "", { type: "range", min: "1", ariaLabel: POSITION[lang] });
  slider.oninput = () => go({ explain: slider.valueAsNumber - 1 });
  // Not at every step that a drag passes.
  slider.onchange = () => controller.container?.announce(where());
  const skip = button(NEXT_HIT[lang], () => go("nextCollision", report));
  const position = make("span", "time");
  const caption = make("span", "");
  const fault = make("b", "fault");
  const outcome = make("b", "fault");
  const explanation = make("p", "caption", {}, caption, " ", fault, outcome);
  const file = make("small", "note", { translate: false });
  const code = make("pre", "code", { tabIndex: 0, role: "group", ariaLabel: SOURCE[lang] });
  const authors = authorsCode(host, controller.declaration.info.steps);
  const element = make(
    "div",
    "",
    {},
    make(
      "div",
      "transport",
      {},
      back,
      forward,
      slider,
      position,
      controller.status.step?.frame != null && skip,
    ),
    explanation,
    authors.slot,
    code,
    file,
  );

  let frameShown: number | null | undefined;
  function refresh({ step }: Status): void {
    if (!step) return;
    const { index, count, frame } = step;
    if (frame !== frameShown) setText(outcome, "");
    frameShown = frame;
    Object.assign(slider, { max: count, value: index + 1 });
    // Not `disabled`, which would drop the focus of a reader who has just stepped to the end.
    back.ariaDisabled = String(index === 0);
    forward.ariaDisabled = String(frame === null && index + 1 >= count);
    position.style.setProperty("--_digits", String(2 * String(count).length + 2));
    setText(position, `${Math.min(index + 1, count)} / ${count}`);
    setText(caption, (frame === null ? "" : fill(FRAME[lang], frame, frame + 1)) + step.caption);
    setText(fault, step.fault ? FAULT[lang] + step.fault : "");
    // The author's code would not be what ran, and would hide the lines that a fault is in.
    const rust = source(authors.show(step.printed ? "" : step.name) ? [] : step.snippets, lang);
    setText(code, rust.code);
    setText(file, rust.files);
  }
  authors.slot.onslotchange = () => controller.destroyed || refresh(controller.status);
  return { element, refresh };
}

export function stepper(controller: Controller, host: HTMLElement): Section {
  const element = make("details", "stepper", {}, make("summary", "", {}, TITLE[controller.lang]));
  let content: ReturnType<typeof body> | undefined;
  let wasStepping = false;
  element.ontoggle = () => {
    if (controller.destroyed || !element.isConnected || element.open === controller.presentation.stepping)
      return;
    // On a phone it has just moved up to the picture, which may be out of sight.
    if (getComputedStyle(element).order !== "0") controller.canvas.scrollIntoView({ block: "nearest" });
    const explain = element.open ? 0 : undefined;
    controller.act({ time: { explain } }, { by: "reader", say: () => controller.description });
  };
  return {
    element,
    refresh(status) {
      const stepping = !!status.step;
      // `toggle` comes late, so a reader's click must not be undone before it has been heard.
      if (stepping !== wasStepping) element.open = wasStepping = stepping;
      if (stepping && !content) element.append((content = body(controller, host)).element);
      content?.refresh(status);
    },
  };
}
