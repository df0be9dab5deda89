// Taking a figure away as an image that links to the live one, for a blog that allows no script.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { words, type Words } from "../bilingual.ts";
import { create } from "../dom.ts";
import { keep, kept } from "../kept.ts";
import type { Draft } from "./draft.ts";
import { Button, Download, Group, say, Slider, Typed } from "./fields.tsx";
import { gif, png, record, svg } from "./images.ts";
import { fileName, linkedImage, readFolder } from "./outputs.ts";
import { Copyable } from "./text-output.tsx";

const IMAGES = words("画像", "As an image");
const IMAGES_HELP = words(
  "SVG と PNG はプレビューの今のフレームを、GIF は最初からの再生を保存します。",
  "SVG and PNG hold the frame that the preview shows. A GIF plays from the start, and loops.",
);
const SECONDS = {
  name: "",
  label: words("GIF の長さ（秒）", "The GIF's length, in seconds"),
  min: 1,
  max: 10,
  step: 1,
};
const RECORDING = words("録画中…", "Recording…");
const ENCODING = words("GIF に変換中…", "Encoding…");
const STOPPED = words(
  "再生が途中で止まるか変わったので、録画をやめました。",
  "The playback was interrupted, so the recording was stopped.",
);

const BLOGS = words("スクリプトを使えないブログ", "For a blog that allows no script");
const BLOGS_HELP = words(
  "Zenn や Qiita には、動く図へリンクした画像を貼ります。保存した画像と次のファイルを、pkg フォルダーごと自分のサイトに置いてください。",
  "On Zenn or Qiita, paste an image that links to the live figure. Put the saved image and these files on a site of your own, keeping the pkg folder.",
);
const HOSTED = ["embed.html", "pkg/site.js", "pkg/collision-widgets.js"];
const FOLDER = { name: "", label: words("置いた場所のアドレス", "The address where you host them") };
const NO_FOLDER = words(
  "https://example.com/figures/ のようなアドレスを入力すると、Markdown ができます。",
  "Type an address such as https://example.com/figures/ to get the Markdown.",
);
const NO_IMAGE = words("先に PNG か GIF を保存してください。", "Save a PNG or a GIF first.");
const OLD_IMAGE = words(
  "保存した画像は、リンク先の図と違います。合わせるなら、最初の状態で保存し直してください。",
  "The saved image is not of the figure that the link opens. If it should be, save it again from the start.",
);

/** An image that a blog can show, and the HTML of the figure that it was made from. */
interface Saved {
  name: string;
  html: string;
}

/** State that outlives a reload, as the draft does. */
function useKept<Value>(key: string, first: Value): [Value, (next: Value) => void] {
  const [value, setValue] = useState(() => kept<Value>(key) ?? first);
  return [value, (next) => (keep(key, next), setValue(next))];
}

function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

function Saving({ draft, saved }: { draft: Draft; saved: (image: Saved) => void }): VNode {
  const [seconds, setSeconds] = useState(5);
  const [outcome, setOutcome] = useState<Words>();
  /** While a GIF is being made. It has no share while it is encoded. */
  const [progress, setProgress] = useState<{ share?: number }>();
  const plays = draft.demo.controls.includes("play") && !draft.attributes.step;

  async function film(): Promise<Blob> {
    setOutcome(RECORDING);
    try {
      const recording = await record(draft, seconds, (share) => setProgress({ share }));
      setOutcome(ENCODING);
      setProgress({});
      return await gif(recording);
    } finally {
      setProgress(undefined);
    }
  }

  async function save(extension: string, make: () => Blob | Promise<Blob>): Promise<void> {
    const name = fileName(draft.figure, extension);
    // The preview's own, since a PNG has the drags that were only tried.
    const html =
      extension === "gif" ? draft.figure.html : draft.preview.widget.html({ id: draft.attributes.id });
    draft.markTaken();
    try {
      download(name, await make());
      if (extension !== "svg") saved({ name, html });
      setOutcome(words(`${name} を保存しました。`, `Saved ${name}.`));
    } catch (error) {
      const wasStopped = error instanceof DOMException && error.name === "AbortError";
      setOutcome(wasStopped ? STOPPED : words(String(error), String(error)));
    }
  }

  function saver(format: string, make: () => Blob | Promise<Blob>): VNode {
    const label = words(`${format} を保存`, `Save ${format}`);
    return <Button label={label} disabled={!!progress} act={() => void save(format.toLowerCase(), make)} />;
  }

  return (
    <Group legend={IMAGES} help={IMAGES_HELP}>
      {plays && <Slider of={SECONDS} value={seconds} set={setSeconds} />}
      <div class="row">
        {saver("SVG", () => svg(draft))}
        {saver("PNG", () => png(draft))}
        {plays && saver("GIF", film)}
        {progress && <progress aria-label="GIF" value={progress.share} />}
        <span role="status">{outcome && say(outcome)}</span>
      </div>
    </Group>
  );
}

export function ImageOutput({ draft }: { draft: Draft }): VNode {
  const [image, setImage] = useKept<Saved | null>(`image:${draft.demo.id}`, null);
  const [address, setAddress] = useKept(`address:${draft.demo.id}`, "");
  const folder = readFolder(address);
  const write = folder && image ? () => linkedImage(draft, folder, image.name) : undefined;
  return (
    <>
      <Saving draft={draft} saved={setImage} />
      <Group legend={BLOGS} help={BLOGS_HELP}>
        <div class="row">
          {HOSTED.map((path) => (
            <Download path={path} />
          ))}
        </div>
        <Typed of={FOLDER} value={address} set={setAddress} />
        <Copyable draft={draft} format="Markdown" write={write} />
        {!image && <p class="notice">{say(NO_IMAGE)}</p>}
        {image && image.html !== draft.figure.html && <p class="notice">{say(OLD_IMAGE)}</p>}
        {!folder && <p class="notice">{say(NO_FOLDER)}</p>}
      </Group>
    </>
  );
}
