// The dialog in which an author turns a demo into a figure of their own.

import { render, type VNode } from "preact";
import { pageLanguage, words } from "../bilingual.ts";
import { create } from "../dom.ts";
import { lastLeft } from "../kept.ts";
import type { CollisionWidgetElement, DemoInfo } from "../library.ts";
import { Draft } from "./draft.ts";
import { Button, say } from "./fields.tsx";
import { attributesOf, type Attributes } from "./figure.ts";
import { ImageOutput } from "./image-output.tsx";
import css from "./maker.css";
import { Options } from "./options.tsx";
import { paragraphs } from "./outputs.ts";
import { TextOutput } from "./text-output.tsx";

const CLOSE = words("閉じる", "Close");
const PLAY = words("試しに再生", "Try it");
const TO_START = words("最初に戻す", "Back to the start");
const UNDO = words("元に戻す", "Undo");
const ARRANGING = words("最初の状態です。ドラッグして並べます。", "This is the start. Drag to arrange it.");
const TRYING = words("お試し中のドラッグは保存されません。", "Only trying it: drags are not kept now.");
const REFUSED = words("その配置からは始められません。", "It cannot start like that. ");

function Previewing({ draft }: { draft: Draft }): VNode {
  const { element, isTrying } = draft.preview;
  return (
    <div class="previewing">
      <div class="preview">
        <div ref={(place) => void (place && !place.firstChild && place.append(element))} />
        <div dangerouslySetInnerHTML={{ __html: paragraphs(draft).join("") }} />
      </div>
      <div class="row">
        {draft.demo.controls.includes("play") && (
          <>
            <Button label={PLAY} act={() => draft.play()} />
            <Button label={TO_START} act={() => draft.toStart()} />
          </>
        )}
        <Button label={UNDO} disabled={!draft.canUndo} act={() => draft.undo()} />
        <small role="status">
          {draft.wasRefused && say(REFUSED)}
          {say(isTrying ? TRYING : ARRANGING)}
        </small>
      </div>
    </div>
  );
}

function Dialog({ draft, close }: { draft: Draft; close: () => void }): VNode {
  return (
    <>
      <div class="top">
        <h2>{say(draft.demo.title)}</h2>
        <Button label={CLOSE} act={close} />
      </div>
      <Previewing draft={draft} />
      <div class="form">
        <Options draft={draft} />
        <TextOutput draft={draft} />
        <ImageOutput draft={draft} />
      </div>
    </>
  );
}

/** What the reader has made of the gallery's figure: its parameters and its bodies. */
function workIn({ params }: DemoInfo, figure: CollisionWidgetElement): Attributes {
  const all = attributesOf({ html: lastLeft(figure) });
  return Object.fromEntries(
    ["scene", "rate", ...params.map(({ name }) => name)].map((name) => [name, all[name]]),
  );
}

interface Request {
  demo: DemoInfo;
  figure: CollisionWidgetElement;
  closed: () => void;
}

/** Each keeps its Undo, and its dialog what has been typed, while the page lasts. */
const makers = new Map<string, { draft: Draft; dialog: HTMLDialogElement }>();

/** Returns how to close it. */
function open({ demo, figure, closed }: Request): () => void {
  const { draft, dialog } = makers.get(demo.id) ?? {
    draft: new Draft(demo),
    dialog: document.body.appendChild(create("dialog", { className: "maker" })),
  };
  makers.set(demo.id, { draft, dialog });
  const { element } = draft.preview;
  const isFirst = !draft.figure.html;
  const show = (): void => render(<Dialog draft={draft} close={() => dialog.close()} />, dialog);
  dialog.ariaLabel = say(demo.title);
  dialog.onclose = () => {
    if (dialog.open) return;
    element.replaceChildren();
    closed();
  };
  // In the preview, Escape lets go of a body or leaves an editor.
  element.onkeydown = (event) => void (event.key === "Escape" && event.preventDefault());
  show();
  dialog.showModal();
  draft.changed = show;
  draft.begin(workIn(demo, figure), {
    ...(isFirst && { theme: document.documentElement.dataset.theme }),
    lang: pageLanguage(),
  });
  return () => dialog.close();
}

export type Maker = typeof open;

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
Object.assign(window, { figureMaker: open });
