// The sandbox's tools: adding and removing bodies, and its scene as JSON to edit, load and save.

import type { ShapeKind } from "#core";
import { SHOW_SELECTION } from "../controller/keys.ts";
import { messageOf } from "../errors.ts";
import { plain } from "../input/plain.ts";
import { parseScene, printScene, readSceneFile } from "../input/scene-text.ts";
import type { Controller } from "../controller/controller.ts";
import type { Scene } from "../types.ts";
import { words, type Words } from "../words.ts";
import { button, make, setText, type Section } from "../dom.ts";
import { saveFile } from "./save.ts";
import { typeOver } from "../editor/type-over.ts";

const SHAPES: [ShapeKind, Words][] = [
  ["Circle", words("＋ 円", "+ Circle")],
  ["Box", words("＋ 矩形", "+ Box")],
  ["Polygon", words("＋ 多角形", "+ Polygon")],
];
const REMOVE = words("選択を削除", "Remove selected");
const SELECT_FIRST = words("先に物体をクリックして選んでください。", "Click a body to select it first.");
const TITLE = words("シーンの JSON", "Scene as JSON");
const EXPORT = words("今のシーンを書き出す", "Export this scene");
const LOAD = words("この JSON を読み込む", "Load this JSON");
const SAVE = words("ファイルに保存", "Save as a file");
const OPEN = words("ファイルを開く", "Open a file");
const LOADED = words("読み込みました。", "Loaded. ");
const SAVED = words("今の画面のシーンを保存しました。", "Saved the stage as it is.");
const REFUSED = words("読み込めませんでした：", "Not loaded: ");

interface Draft {
  /** Text that is not on the stage: the reader's typing, or a file that was refused. */
  unloaded?: { text: string; isTyped: boolean };
  open: boolean;
}

/** A draft outlives a change of language or of demo. */
const drafts = new WeakMap<Controller, Draft>();

function tools(controller: Controller): Section {
  const note = make("small", "note", { role: "status" });
  const adders = SHAPES.map(([drop, label]) =>
    button(label[controller.lang], () =>
      controller.act([SHOW_SELECTION, { hand: { drop } }], { by: "reader" }),
    ),
  );
  const remove = button(REMOVE[controller.lang], () => {
    if (controller.status.selection && controller.presentation.showsSelection)
      controller.act({ hand: "remove" }, { by: "reader" });
    else setText(note, SELECT_FIRST[controller.lang]);
  });
  return {
    element: make("div", "actions", {}, ...adders, remove, note),
    refresh: ({ selection }) => selection && setText(note, ""),
  };
}

function json(controller: Controller): Section {
  const { lang } = controller;
  const draft = drafts.get(controller) ?? { open: false };
  drafts.set(controller, draft);
  const text = make("textarea", "editor", {
    rows: 14,
    spellcheck: false,
    ariaLabel: TITLE[lang],
    value: draft.unloaded?.text ?? "",
  });
  text.oninput = () => (draft.unloaded = { text: text.value, isTyped: true });
  const result = make("small", "note", { role: "status" });
  const onStage = (): string => printScene(controller.ask.scene() as Scene);

  /** While it holds nothing unloaded, the text follows each change that the reader makes to the stage. */
  function follow(): void {
    if (!element.open || draft.unloaded || controller.destroyed) return;
    const scene = onStage();
    // Setting it, even to the same text, would clear its undo history.
    if (text.value !== scene) text.value = scene;
  }

  function exportScene(): void {
    if (draft.unloaded?.isTyped) typeOver(text, onStage());
    draft.unloaded = undefined;
    setText(result, "");
    follow();
  }

  const refuse = (error: unknown): void => setText(result, REFUSED[lang] + messageOf(error));

  /** Returns whether the scene was accepted. */
  function load(source: string): boolean {
    try {
      const { warnings } = controller.act({ load: plain(parseScene(source), "The scene") }, { by: "reader" });
      setText(result, (LOADED[lang] + warnings.join(" ")).trim());
      return true;
    } catch (error) {
      refuse(error);
      return false;
    }
  }

  function loadText(): void {
    // Only afterwards, so that the reader's own wording stays until the next change.
    if (load(text.value)) draft.unloaded = undefined;
  }

  function loadFile(source: string): void {
    const isAccepted = load(source);
    if (draft.unloaded?.isTyped) return;
    // A file that is refused can be corrected here.
    draft.unloaded = isAccepted ? undefined : { text: source, isTyped: false };
    if (isAccepted) follow();
    else text.value = source;
  }

  function save(): void {
    saveFile("scene.json", "application/json", onStage());
    setText(result, SAVED[lang]);
  }

  const picker = make("input", "", { type: "file", accept: ".json,.json5,.jsonc,.txt", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would be no change.
    if (file)
      void readSceneFile(file)
        .then(loadFile, refuse)
        .finally(() => (picker.value = ""));
  };
  const buttons = [
    button(EXPORT[lang], exportScene),
    button(LOAD[lang], loadText),
    button(SAVE[lang], save),
    button(OPEN[lang], () => picker.click()),
  ];
  const summary = make("summary", "", {}, TITLE[lang]);
  const element = make(
    "details",
    "",
    { open: draft.open },
    summary,
    text,
    make("div", "actions", {}, ...buttons, picker, result),
  );
  element.ontoggle = () => {
    draft.open = element.open;
    follow();
  };
  return { element, refresh: (_, changes) => changes?.edited && follow() };
}

export function panel(controller: Controller): Section {
  const parts = [tools(controller), json(controller)];
  return {
    element: make("div", "", {}, ...parts.map((part) => part.element)),
    refresh: (status, changes) => parts.forEach((part) => part.refresh?.(status, changes)),
  };
}
