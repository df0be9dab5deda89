// The panel: the controls that are in view, and those behind the button that unfolds them.

import { panels } from "#panels";
import type { Controller } from "../controller/controller.ts";
import { words } from "../words.ts";
import { iconButton, make, setText, type Section } from "../dom.ts";
import { parameters } from "./parameters.ts";
import { sharing } from "./sharing.ts";
import { stepper } from "./stepper.ts";
import { transport } from "./transport.ts";

const MORE = words("その他の操作", "More controls");

/** A demo declares its panel by name. `xtask/generate.ts` finds the file that exports it as `panel`. */
export type Panel = (controller: Controller, host: HTMLElement) => Section;

export interface Fold {
  open: boolean;
}

function description(controller: Controller): Section {
  const element = make("p", "readout");
  const follow = (): void => {
    if (element.parentElement?.hidden) return;
    // The stepper has a caption of its own, where it is among the controls.
    const { step, description } = controller.status;
    const { controls, folded } = controller.presentation;
    const captioned = [...controls, ...folded].includes("stepper");
    element.hidden = !!step && captioned;
    setText(element, step?.caption && !captioned ? step.caption : description);
  };
  return { element, follow, refresh: follow };
}

/** The sections for some of the controls, in order. */
function sectionsFor(names: string[], controller: Controller, host: HTMLElement): Section[] {
  const { panel } = controller.declaration;
  const sections = [
    transport(controller, names),
    parameters(controller, names),
    names.includes("stepper") && stepper(controller, host),
    names.includes("description") && description(controller),
    names.includes("editor") && panel && panels[panel]?.(controller, host),
    sharing(controller, names, host),
  ];
  return sections.filter((section) => !!section);
}

/** `sections` grows when the reader first unfolds the rest. */
export function controls(
  controller: Controller,
  host: HTMLElement,
  fold: Fold,
): { elements: HTMLElement[]; sections: Section[] } {
  const { controls: inView, folded, stepping, opensOnStep } = controller.presentation;
  const sections = sectionsFor(inView, controller, host);
  const elements = sections.map((section) => section.element);
  if (!folded.length) return { elements, sections };

  const more = make("div", "more", { id: "more" });
  const toggle = iconButton("more", MORE[controller.lang], () => {
    setOpen(!fold.open);
    controller.container?.refresh();
  });
  function setOpen(open: boolean): void {
    more.hidden = !(fold.open = open);
    toggle.ariaExpanded = String(open);
    // Most readers never unfold them, so they are made only when one does.
    if (!open || more.hasChildNodes()) return;
    const unfolded = sectionsFor(folded, controller, host);
    more.append(...unfolded.map((section) => section.element));
    sections.push(...unfolded);
  }
  toggle.setAttribute("aria-controls", "more");
  // A link that was made in the stepper opens in it.
  setOpen(fold.open || (stepping && (!opensOnStep || controller.status.shared)));
  elements[0]?.append(toggle);
  return { elements: [...elements, more], sections };
}
