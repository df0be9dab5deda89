// The sandbox's scene, as JSON to take away, or to edit and load.

import { messageOf } from "../errors.ts";
import { createFigure } from "../input/options.ts";
import { printScene } from "../input/scene-text.ts";
import type { Stage } from "../stage/stage.ts";
import type { Scene } from "../types.ts";
import { words } from "../words.ts";
import { button, make, setText, type Section } from "./dom.ts";

const TITLE = words("シーンの JSON", "Scene as JSON");
const EXPORT = words("今のシーンを書き出す", "Export this scene");
const LOAD = words("この JSON を読み込む", "Load this JSON");
const SAVE = words("ファイルに保存", "Save as a file");
const LOADED = words("読み込みました。", "Loaded.");
const REFUSED = words("読み込めませんでした：", "Not loaded: ");

export function sceneEditor(stage: Stage): Section {
  const { lang } = stage;
  const text = make("textarea", "editor", { rows: 8, spellcheck: false, ariaLabel: TITLE[lang] });
  const result = make("small", "note", { role: "status" });

  function exportScene(): void {
    text.value = printScene((stage.figure.save() as { now: Scene }).now);
    setText(result, "");
  }

  function load(): void {
    try {
      const checked = createFigure(stage.declaration.id, { scene: text.value });
      const { now } = checked.save() as { now: Scene };
      checked.free();
      stage.byReader(() => stage.jumpTo(now));
      setText(result, LOADED[lang]);
    } catch (error) {
      setText(result, REFUSED[lang] + messageOf(error));
    }
  }

  function save(): void {
    const href = URL.createObjectURL(new Blob([text.value], { type: "application/json" }));
    make("a", "", { href, download: "scene.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  const buttons = [button(EXPORT[lang], exportScene), button(LOAD[lang], load), button(SAVE[lang], save)];
  const element = make(
    "details",
    "",
    {},
    make("summary", "", {}, TITLE[lang]),
    text,
    make("div", "actions", {}, ...buttons, result),
  );
  element.ontoggle = () => {
    if (!text.value && !stage.destroyed) exportScene();
  };
  return { element };
}
