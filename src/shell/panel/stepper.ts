// Stepping through what the algorithm did, beside the Rust that did it.

import { snippets } from "#embedded";
import type { Stage } from "../stage/stage.ts";
import { fill, words } from "../words.ts";
import { button, iconButton, make, setText, type Section } from "./dom.ts";

const TITLE = words("アルゴリズムを 1 手ずつ見る", "Step through the algorithm");
const BACK = words("前の手", "Previous step");
const FORWARD = words("次の手", "Next step");
const POSITION = words("何手目か", "Step of the algorithm");
const NEXT_HIT = words("次の衝突へ", "Next collision");
const FRAME = words("フレーム {0} → {1}。", "Frame {0} → {1}. ");
const NOTHING = words("このフレームでは何も起きません。", "Nothing happens in this frame.");
const FAULT = words("記事のコードの誤り：", "The listing goes wrong here. ");
const SOURCE = words("実行された Rust のコード", "The Rust that ran");

function body(stage: Stage): Required<Pick<Section, "element" | "refresh">> {
  const { lang } = stage;
  const show = (index: number): void => {
    stage.explaining = Math.max(index, 0);
    stage.update();
  };
  const back = iconButton("back", BACK[lang], () => show((stage.explained?.index ?? 0) - 1));
  const forward = iconButton("forward", FORWARD[lang], () => show((stage.explained?.index ?? 0) + 1));
  const slider = make("input", "", { type: "range", min: "1", ariaLabel: POSITION[lang] });
  slider.oninput = () => show(slider.valueAsNumber - 1);
  const position = make("span", "time");
  const skip = button(NEXT_HIT[lang], () =>
    stage.byReader((figure) => (stage.explaining = figure.runToCollision() ?? 0)),
  );
  const [caption, fault] = [make("span", ""), make("b", "fault")];
  const [file, code] = [
    make("small", "note", { translate: false }),
    make("pre", "code", { tabIndex: 0, role: "group", ariaLabel: SOURCE[lang] }),
  ];
  const element = make(
    "div",
    "",
    {},
    make("div", "transport", {}, back, forward, slider, position, stage.declaration.moves && skip),
    make("p", "caption", { role: "status" }, caption, " ", fault),
    code,
    file,
  );
  return {
    element,
    refresh() {
      if (!stage.explained) return;
      const { index, count, frame, source } = stage.explained;
      Object.assign(slider, { max: count, value: index + 1 });
      setText(position, `${Math.min(index + 1, count)} / ${count}`);
      const when = stage.declaration.moves ? fill(FRAME[lang], frame, frame + 1) : "";
      setText(caption, when + (stage.explained.caption || NOTHING[lang]));
      setText(fault, stage.explained.fault && FAULT[lang] + stage.explained.fault);
      setText(code, snippets[source]?.code ?? "");
      setText(file, snippets[source]?.file ?? "");
    },
  };
}

export function stepper(stage: Stage): Section {
  const element = make("details", "stepper", {}, make("summary", "", {}, TITLE[stage.lang]));
  let content: ReturnType<typeof body> | undefined;
  let wasExplaining = false;
  element.ontoggle = () => {
    if (stage.destroyed || !element.isConnected || element.open === (stage.explaining !== undefined)) return;
    if (element.open && stage.declaration.moves) stage.setPlaying(false);
    stage.explaining = element.open ? 0 : undefined;
    stage.update();
  };
  return {
    element,
    refresh(status) {
      const explaining = stage.explaining !== undefined;
      // `toggle` comes late, so a reader's click must not be undone before it has been heard.
      if (explaining !== wasExplaining) element.open = wasExplaining = explaining;
      if (explaining && !content) element.append((content = body(stage)).element);
      content?.refresh(status);
    },
  };
}
