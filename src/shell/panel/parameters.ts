// A control for each parameter, from its declaration in Rust.

import type { Stage } from "../stage/stage.ts";
import type { ParamInfo, ParamValue } from "../types.ts";
import type { Words } from "../words.ts";
import { make, setText, type Section } from "./dom.ts";

function control(
  stage: Stage,
  param: ParamInfo,
  choiceLabels: Words[] = [],
): [HTMLElement, (value: ParamValue) => void] {
  const { name } = param;
  const label = make("span", "", {}, param.label[stage.lang]);
  const set = (value: ParamValue): void => stage.byReader((figure) => figure.set(name, value));

  if (param.type === "boolean") {
    const box = make("input", "", { type: "checkbox", name, onchange: () => set(box.checked) });
    return [make("label", "param", {}, box, label), (value) => (box.checked = value === true)];
  }
  if (param.type === "choice") {
    const options = choiceLabels.map((text, i) => new Option(text[stage.lang], param.choices?.[i]));
    const select = make("select", "", { name, onchange: () => set(select.value) }, ...options);
    return [make("label", "param", {}, label, select), (value) => (select.value = String(value))];
  }
  const slider = make("input", "", { type: "range", name, oninput: () => set(slider.valueAsNumber) });
  Object.assign(slider, { min: param.min, max: param.max, step: param.step });
  const figure = make("b", "", { ariaHidden: "true" });
  const show = (value: ParamValue): void => {
    slider.value = String(value);
    setText(figure, String(value));
  };
  return [make("label", "param slider", {}, label, slider, figure), show];
}

export function parameters(stage: Stage): Section {
  const { params, extras } = stage.declaration;
  const made = params.flatMap((param, i) => {
    if (extras[i]?.idle) return [];
    const [element, show] = control(stage, param, extras[i]?.labels);
    return [{ name: param.name, element, show, shown: undefined as ParamValue | undefined }];
  });
  return {
    element: make("div", "params", {}, ...made.map(({ element }) => element)),
    refresh(status) {
      for (const each of made) {
        const value = status.params[each.name];
        if (value !== undefined && value !== each.shown) each.show((each.shown = value));
      }
    },
  };
}
