// A control for each parameter, from its declaration in Rust, and one for the playback rate.

import type { Status } from "#core";
import type { Controller } from "../controller/controller.ts";
import type { ParamInfo, ParamValue } from "../types.ts";
import { words, type Words } from "../words.ts";
import { make, setText, type Section } from "../dom.ts";
import { holdButton } from "./hold-button.ts";

const RATE = words("再生速度", "Playback");
const RATES = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];
const LOADED = words("（読み込んだシーン）", "(loaded scene)");

interface Control {
  element: HTMLElement;
  field: HTMLInputElement | HTMLSelectElement;
  /** `null` is none of the choices. */
  show(value: ParamValue | null): void;
}

function brief(number: number): string {
  return String(Number(number.toPrecision(6)));
}

function control(controller: Controller, param: ParamInfo, choiceLabels: Words[] = []): Control {
  const { name } = param;
  const label = make("span", "", {}, param.label[controller.lang]);
  const set = (value: ParamValue): void => void controller.act({ adjust: [name, value] }, { by: "reader" });

  if (param.type === "boolean") {
    const field = make("input", "", { type: "checkbox", name, onchange: () => set(field.checked) });
    return {
      element: make("label", "param", {}, field, label),
      field,
      show: (value) => (field.checked = value === true),
    };
  }
  if (param.type === "choice") {
    const options = choiceLabels.map((text, i) => new Option(text[controller.lang], param.choices?.[i]));
    const field = make("select", "", { name, onchange: () => set(field.value) }, ...options);
    const loaded = make("option", "", { value: "", disabled: true }, LOADED[controller.lang]);
    const show = (value: ParamValue | null): void => {
      if (value === null) field.prepend(loaded);
      else loaded.remove();
      field.value = String(value ?? "");
    };
    return { element: make("label", "param", {}, label, field), field, show };
  }
  const field = make("input", "", { type: "range", name, oninput: () => set(field.valueAsNumber) });
  Object.assign(field, { min: param.min, max: param.max, step: param.step });
  const figure = make("b", "", { ariaHidden: "true" });
  // Room for the longest number, or the slider would change its length as it moved.
  const { min = 0, max = 1, step = 1 } = param;
  const longest = Math.max(...[min, min + step, max - step, max].map((each) => brief(each).length));
  figure.style.setProperty("--_digits", String(longest));
  const show = (value: ParamValue | null): void => {
    field.value = String(value);
    setText(figure, brief(Number(value)));
  };
  return { element: make("label", "param slider", {}, label, field, figure), field, show };
}

function parameter(controller: Controller, param: ParamInfo, choiceLabels?: Words[]): Section {
  if (param.key !== undefined) return holdButton(controller, param);
  const made = control(controller, param, choiceLabels);
  let shown: ParamValue | null | undefined;
  return {
    element: made.element,
    refresh({ params, overruled, start, picksStart }: Status) {
      const picks = picksStart.includes(param.name);
      // It shows the value that is in force, even where something else decides that.
      const value = picks && start === "loaded" ? null : (overruled[param.name] ?? params[param.name]);
      made.element.hidden = picks && start === "authored";
      made.field.disabled = param.name in overruled;
      if (value !== undefined && value !== shown) made.show((shown = value));
    },
  };
}

function rate(controller: Controller): Section {
  const onchange = (): void => void controller.act({ rate: Number(select.value) }, { by: "reader" });
  const select = make("select", "", { name: "rate", onchange });
  return {
    element: make("label", "param", {}, make("span", "", {}, RATE[controller.lang]), select),
    refresh() {
      const now = controller.presentation.rate;
      if (Number(select.value) === now) return;
      const rates = [...new Set([...RATES, now])].sort((a, b) => a - b);
      select.replaceChildren(
        ...rates.map((each) => new Option(`× ${each}`, String(each), false, each === now)),
      );
    },
  };
}

/** The parameters, and `rate`, that are among `names`. */
export function parameters(controller: Controller, names: string[]): Section | undefined {
  const { info, choiceLabels } = controller.declaration;
  const each = info.params.flatMap((param, i) =>
    names.includes(param.name) ? [parameter(controller, param, choiceLabels[i])] : [],
  );
  if (names.includes("rate")) each.push(rate(controller));
  if (!each.length) return undefined;
  return {
    element: make("div", "params", {}, ...each.map(({ element }) => element)),
    refresh: (status) => each.forEach((section) => section.refresh?.(status)),
    close: () => each.forEach((section) => section.close?.()),
  };
}
