// The form in which an author sets a figure's options.

import type { VNode } from "preact";
import { words, type Words } from "../bilingual.ts";
import type { ParamInfo } from "../library.ts";
import type { Draft } from "./draft.ts";
import { Button, Checkbox, Checklist, Group, Menu, say, Slider, Typed, type Named } from "./fields.tsx";
import { namesIn } from "./figure.ts";
import { overruled } from "./outputs.ts";

const DEFAULT = words("標準", "Default");
const NONE = words("なし", "None");
const ALL = words("すべて", "All");

const LAYERS = words("レイヤー", "Layers");
const LAYERS_HELP = words("物体はいつも描かれます。", "The bodies are always drawn.");

const SETTINGS = words("設定", "Settings");
const SETTINGS_HELP = words("図を開いたときの値です。", "The values that the figure opens with.");
const THEME = { name: "theme", label: words("テーマ", "Theme") };
const STEP = { name: "step", label: words("この手順だけを描く", "Draw one step of the algorithm") };
const RATE = { name: "rate", label: words("再生速度", "Playback speed"), min: 0.05, max: 4, step: 0.05 };
const PAUSED = { name: "paused", label: words("一時停止した状態で開く", "Open paused") };
const ARRANGED = words("図は、あなたが並べた配置で始まります。", "The figure starts from your arrangement. ");
const DISCARD = words("配置を捨てる", "Discard it");

const CONTROLS = words("操作", "Controls");
const CONTROLS_HELP = words(
  "図の下に出す操作です。「標準」では、主な操作が見え、残りはボタンひとつの奥に入ります。",
  "What the reader gets under the picture. “Default” shows the main ones, and folds the rest behind a button.",
);
const NO_PICKERS = words(
  "配置を変えた図では、物体を選び直す次の操作は読者に出ません：",
  "With your own arrangement, the reader does not get the controls that would pick other bodies: ",
);
const NO_PLAY = words(
  "この図は一時停止した状態で開きますが、再生の操作がありません。",
  "This figure opens paused, and has no Play control.",
);
const CONTROL_LABELS: Record<string, Words> = {
  play: words("再生とコマ送り", "Play and step"),
  reset: words("リセット", "Reset"),
  timeline: words("タイムライン", "Timeline"),
  rate: RATE.label,
  description: words("説明文", "Description"),
  stepper: words("アルゴリズムの手順", "The algorithm's steps"),
  link: words("リンクをコピー", "Copy link"),
  html: words("HTML をコピー", "Copy as HTML"),
  editor: words("エディター", "Editor"),
};

const HANDLES = words("読者ができること", "Handles");
const HANDLES_HELP = words(
  "読者が図の上でできることです。外したものはプレビューでも使えないので、先に並べてください。",
  "What the reader may do on the picture. The preview obeys it too, so arrange the bodies first.",
);
const HANDLE_LABELS: Record<string, Words> = {
  move: words("動かす", "Move"),
  turn: words("回す", "Turn"),
  resize: words("大きさを変える", "Resize"),
  velocity: words("速度を変える", "Change a velocity"),
  arm: words("力の作用点を動かす", "Move the force"),
  direction: words("力の向きを変える", "Turn the force"),
};

const NUMBERS = words("文中の数値", "Live numbers");
const NUMBERS_HELP = words(
  "選んだものごとに、図に合わせて変わる <collision-value> が HTML に加わります。パラメーターは、読者が文中で変えられます。",
  "Each one ticked adds a <collision-value> to the HTML, which follows the figure. A reader can change a parameter right in the sentence.",
);
const ID = {
  name: "id",
  label: words("図の名前（ページ内で重複しないもの）", "The figure's name, unique in your page"),
};

const MOST_STEPS = 1e6;

interface Props {
  draft: Draft;
}

const namesOf = (items: Named[]): string[] => items.map(({ name }) => name);

function Layers({ draft }: Props): VNode {
  const { layers } = draft.demo;
  // A switch of a layer's name turns it off.
  const usual = layers.filter((layer) => layer.default && draft.opening.params[layer.name] !== false);
  const choose = (names: string[]): void => draft.edit({ show: names.join(" ") || "none" });
  return (
    <Group legend={LAYERS} help={LAYERS_HELP}>
      <div class="row">
        <Button label={DEFAULT} act={() => draft.edit({ show: undefined })} />
        <Button label={NONE} act={() => choose([])} />
        <Button label={ALL} act={() => choose(namesOf(layers))} />
      </div>
      <Checklist of={layers} value={namesIn(draft.attributes.show) ?? namesOf(usual)} set={choose} />
    </Group>
  );
}

function Parameter({ draft, param }: Props & { param: ParamInfo }): VNode {
  const value = draft.opening.params[param.name];
  const field = { of: param, set: (next: string | number | boolean) => draft.set(param, next) };
  if (param.type === "boolean") return <Checkbox {...field} value={value === true} />;
  if (param.type === "number") return <Slider {...field} value={Number(value)} />;
  return <Menu {...field} value={String(value)} choices={param.choices ?? []} />;
}

function Settings({ draft }: Props): VNode {
  const { params, layers, steps, controls } = draft.demo;
  const { rate = "1", paused, step = "", theme = "dark", scene } = draft.attributes;
  const isLayer = ({ name, type }: ParamInfo): boolean =>
    type === "boolean" && namesOf(layers).includes(name);
  // An empty field, or 0, is the whole picture.
  const setStep = (text: string): void =>
    draft.edit(
      { step: Number(text) >= 1 ? String(Math.min(Math.floor(Number(text)), MOST_STEPS)) : undefined },
      STEP,
    );
  return (
    <Group legend={SETTINGS} help={SETTINGS_HELP}>
      {params.map((param) => !isLayer(param) && <Parameter draft={draft} param={param} />)}
      {controls.includes("play") && (
        <>
          <Slider of={RATE} value={Number(rate)} set={(next) => draft.edit({ rate: String(next) }, RATE)} />
          <Checkbox
            of={PAUSED}
            value={paused !== undefined}
            set={(on) => draft.edit({ paused: on ? "" : undefined })}
          />
        </>
      )}
      {steps.length > 0 && <Typed of={STEP} type="number" value={step} set={setStep} />}
      <Menu
        of={THEME}
        choices={["dark", "light", "auto"]}
        value={theme}
        set={(next) => draft.edit({ theme: next })}
      />
      {scene && (
        <p class="notice">
          {say(ARRANGED)}
          <Button label={DISCARD} act={() => draft.edit({ scene: undefined })} />
        </p>
      )}
    </Group>
  );
}

function Controls({ draft }: Props): VNode {
  const { demo } = draft;
  const { controls, paused } = draft.attributes;
  const labelOf = (name: string): Words | undefined => demo.params.find((it) => it.name === name)?.label;
  const all = demo.controls.map((name) => ({ name, label: labelOf(name) ?? CONTROL_LABELS[name]! }));
  const chosen = controls === "all" ? demo.controls : namesIn(controls);
  const choose = (list: string | undefined): void => draft.edit({ controls: list });
  const pickers = overruled(draft);
  return (
    <Group legend={CONTROLS} help={CONTROLS_HELP}>
      <div class="row">
        <Button label={DEFAULT} pressed={!chosen} act={() => choose(undefined)} />
        <Button label={NONE} act={() => choose("false")} />
        <Button label={ALL} act={() => choose("all")} />
      </div>
      <Checklist of={all} value={chosen ?? []} set={(names) => choose(names.join(" ") || "false")} />
      {pickers.length > 0 && (
        <p class="notice">
          {say(NO_PICKERS)}
          <code translate={false}>{pickers.join(" ")}</code>
        </p>
      )}
      {paused !== undefined && chosen && !chosen.includes("play") && <p class="notice">{say(NO_PLAY)}</p>}
    </Group>
  );
}

function Handles({ draft }: Props): VNode {
  const { handles } = draft.demo;
  const all = handles.map((name) => ({ name, label: HANDLE_LABELS[name] ?? words(name, name) }));
  const choose = (names: string[]): void =>
    draft.edit({ handles: names.length < handles.length ? names.join(" ") || "none" : undefined });
  return (
    <Group legend={HANDLES} help={HANDLES_HELP}>
      <Checklist of={all} value={namesIn(draft.attributes.handles) ?? handles} set={choose} />
    </Group>
  );
}

function Numbers({ draft }: Props): VNode {
  const { values, params } = draft.demo;
  const { id = "" } = draft.attributes;
  return (
    <Group legend={NUMBERS} help={NUMBERS_HELP}>
      <Checklist
        of={[...values, ...params]}
        value={draft.figure.numbers}
        disabled={overruled(draft)}
        set={(names) => draft.setNumbers(names)}
      />
      <Typed of={ID} value={id} set={(text) => draft.rename(text.trim().replace(/\s+/g, "-") || id)} />
    </Group>
  );
}

export function Options({ draft }: Props): VNode {
  return (
    <>
      <Layers draft={draft} />
      <Settings draft={draft} />
      <Controls draft={draft} />
      <Handles draft={draft} />
      <Numbers draft={draft} />
    </>
  );
}
