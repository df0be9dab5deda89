// Taking a figure away as HTML or MDX.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { words, type Words } from "../bilingual.ts";
import type { Draft } from "./draft.ts";
import { Button, Download, Group, Menu, say } from "./fields.tsx";
import { html, mdx } from "./outputs.ts";

const OUTPUT = words("できた図", "Your figure");
const HELP = words(
  "スクリプトを自分のページと同じ場所に置き、これを貼ります。HTML は Markdown にもそのまま貼れます。",
  "Put the script beside your page, and paste this in. The HTML works in Markdown too.",
);
const FORMAT = { name: "", label: words("形式", "Format") };
const COPIED = words("コピーしました。", "Copied.");
const NOT_COPIED = words("下の欄からコピーしてください。", "Copy it from the field below.");

const copyLabel = (format: string): Words => words(`${format} をコピー`, `Copy ${format}`);

/** A field of text, and the button that copies it. With nothing to `write`, there is only the button. */
export function Copyable({
  draft,
  format,
  write,
}: {
  draft: Draft;
  format: string;
  write?: () => string;
}): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; outcome: Words }>();
  const text = write?.();

  async function copy(): Promise<void> {
    // So that they see what they have copied.
    draft.toStart();
    draft.markTaken();
    const text = write?.() ?? "";
    setCopied(undefined);
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, outcome: COPIED });
    } catch {
      // A plain-HTTP page has no clipboard.
      field.current?.select();
      setCopied({ text, outcome: document.execCommand("copy") ? COPIED : NOT_COPIED });
    }
  }

  return (
    <div>
      <div class="row">
        <Button label={copyLabel(format)} disabled={!write} act={() => void copy()} />
        <span role="status">{copied && copied.text === text && say(copied.outcome)}</span>
      </div>
      {write && <textarea ref={field} readOnly rows={5} aria-label={format} translate={false} value={text} />}
    </div>
  );
}

export function TextOutput({ draft }: { draft: Draft }): VNode {
  const [format, setFormat] = useState("HTML");
  return (
    <Group legend={OUTPUT} help={HELP}>
      <div class="row">
        <Download path="pkg/collision-widgets.js" />
      </div>
      <Menu of={FORMAT} choices={["HTML", "MDX"]} value={format} set={setFormat} />
      <Copyable draft={draft} format={format} write={() => (format === "HTML" ? html : mdx)(draft)} />
    </Group>
  );
}
