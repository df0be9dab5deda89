// The preview as an image file.

import { create } from "../dom.ts";
import { library } from "../library.ts";
import type { Recording } from "./gif-worker.ts";
import workerScript from "./gif-worker.ts?worker";
import type { Draft } from "./draft.ts";

/** Sharp on a dense screen. */
const PNG_SCALE = 2;
const GIF_WIDTH = 640;
/** 20 frames a second. */
const GIF_FRAME_MS = 50;
/** A GIF counts time in these. */
const GIF_TICK_MS = 10;
/** A longer gap means that the tab was hidden, and the figure stood still. */
const LONGEST_GAP_MS = 250;

/** The frame that the preview shows. */
export function svg({ demo, attributes, preview }: Draft): Blob {
  const { show, hide, handles, lang } = attributes;
  // A still has no page to ask.
  const isLight =
    attributes.theme === "auto"
      ? matchMedia("(prefers-color-scheme: light)").matches
      : attributes.theme === "light";
  const theme = isLight ? "light" : "dark";
  const text = library().still(demo.id, { shared: preview.widget.share(), show, hide, handles, lang, theme });
  return new Blob([text], { type: "image/svg+xml" });
}

export async function png(draft: Draft): Promise<Blob> {
  const image = create("img", { src: URL.createObjectURL(svg(draft)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** Films the preview as it plays from its start, so the GIF has the pace and the pauses that a reader gets. */
export async function record(
  draft: Draft,
  seconds: number,
  progress: (share: number) => void,
): Promise<Recording> {
  draft.play();
  const { figure } = draft;
  const { canvas, element } = draft.preview;
  let isTouched = false;
  element.addEventListener("change", () => (isTouched = true), { once: true });
  const width = Math.min(canvas.width, GIF_WIDTH);
  const height = Math.round((width * canvas.height) / canvas.width);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const frames: Recording["frames"] = [];
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let shownAt = performance.now();
  let filmed = 0;
  while (context && filmed < seconds * 1000) {
    if (isTouched || !canvas.isConnected || draft.figure !== figure)
      throw new DOMException("The figure was changed.", "AbortError");
    context.drawImage(canvas, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    let now = shownAt;
    while (now - shownAt < GIF_FRAME_MS - GIF_TICK_MS / 2) now = await nextFrame();
    const delay = Math.round(Math.min(now - shownAt, LONGEST_GAP_MS) / GIF_TICK_MS) * GIF_TICK_MS;
    frames.push({ data, delay });
    shownAt = now;
    filmed += delay;
    progress(filmed / (seconds * 1000));
  }
  draft.toStart();
  return { width, height, frames };
}

export async function gif(recording: Recording): Promise<Blob> {
  const address = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const worker = new Worker(address);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Blob>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(
        recording,
        recording.frames.map(({ data }) => data.buffer),
      );
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}
