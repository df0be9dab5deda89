// The pieces that the maker's form is built from.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { pageLanguage, type Words } from "../bilingual.ts";

/** Something that an author can name in HTML. */
export interface Named {
  name: string;
  label: Words;
}

interface Field<Value> {
  of: Named;
  value: Value;
  set: (value: Value) => void;
}

export const say = (text: Words): string => text[pageLanguage()];

export function Button(props: {
  label: Words;
  act: () => void;
  disabled?: boolean;
  pressed?: boolean;
}): VNode {
  return (
    <button type="button" onClick={props.act} disabled={props.disabled} aria-pressed={props.pressed}>
      {say(props.label)}
    </button>
  );
}

export function Group(props: { legend: Words; help: Words; children: ComponentChildren }): VNode {
  return (
    <fieldset>
      <legend>{say(props.legend)}</legend>
      <p>{say(props.help)}</p>
      {props.children}
    </fieldset>
  );
}

function Caption({ name, label }: Named): VNode {
  return (
    <span>
      {say(label)} {name && <code translate={false}>{name}</code>}
    </span>
  );
}

function Labelled({ of, children }: { of: Named; children: ComponentChildren }): VNode {
  return (
    <label class="param">
      <Caption {...of} />
      {children}
    </label>
  );
}

export function Checkbox({ of, value, set, disabled }: Field<boolean> & { disabled?: boolean }): VNode {
  return (
    <label>
      <input
        type="checkbox"
        value={of.name}
        checked={value}
        disabled={disabled}
        onChange={() => set(!value)}
      />
      <Caption {...of} />
    </label>
  );
}

export function Checklist(props: Omit<Field<string[]>, "of"> & { of: Named[]; disabled?: string[] }): VNode {
  const { of: items, value: ticked, disabled = [] } = props;
  const tick = (item: string, isOn: boolean): void =>
    props.set(items.map(({ name }) => name).filter((name) => (name === item ? isOn : ticked.includes(name))));
  return (
    <div class="checklist">
      {items.map((item) => (
        <Checkbox
          of={item}
          value={ticked.includes(item.name) && !disabled.includes(item.name)}
          disabled={disabled.includes(item.name)}
          set={(isOn) => tick(item.name, isOn)}
        />
      ))}
    </div>
  );
}

export function Menu({ of, value, set, choices }: Field<string> & { choices: readonly string[] }): VNode {
  return (
    <Labelled of={of}>
      <select translate={false} value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
        {choices.map((choice) => (
          <option>{choice}</option>
        ))}
      </select>
    </Labelled>
  );
}

export function Slider({
  of,
  value,
  set,
}: Field<number> & { of: Partial<Record<"min" | "max" | "step", number>> }): VNode {
  const { min, max, step } = of;
  return (
    <Labelled of={of}>
      <input
        type="range"
        {...{ min, max, step, value }}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{Number(value.toPrecision(6))}</b>
    </Labelled>
  );
}

/** What the author is typing is left alone until they have finished. */
export function Typed({
  of,
  value,
  set,
  type = "text",
}: Field<string> & { type?: "text" | "number" }): VNode {
  const [typing, setTyping] = useState<string>();
  return (
    <Labelled of={of}>
      <input
        {...(type === "number" ? { type, min: 0 } : { type })}
        spellcheck={false}
        autocapitalize="off"
        value={typing ?? value}
        onInput={({ currentTarget: { value: text } }) => {
          setTyping(text);
          set(text);
        }}
        onBlur={() => setTyping(undefined)}
      />
    </Labelled>
  );
}

/** From disk a browser shows the file instead, and the maker must not be left for that. */
export function Download({ path }: { path: string }): VNode {
  return (
    <a href={path} download target="_blank" translate={false}>
      {path}
    </a>
  );
}
