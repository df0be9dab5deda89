// <collision-widget>: keeps a stage in step with the element's attributes.

import { adjust, suggestName, type Running } from "./adjust.ts";
import { keepInView, readerHasActed, watchReader } from "./arrival.ts";
import { readMarkup, type Markup } from "./input/attributes.ts";
import { checkedDemo } from "./input/options.ts";
import { fetchScene } from "./input/scene-text.ts";
import { linkedTo } from "./link.ts";
import { adoptStyle, Frame } from "./panel/frame.ts";
import type { Undo } from "./stage/listen.ts";
import { languageAround, prefersStillness, watchPage } from "./stage/page.ts";
import { openStage, reopenStage, widgetFor } from "./stage/widget.ts";
import type { CollisionWidgetElement, Widget, WidgetError } from "./types.ts";

/** A change to any of these starts the demo again. */
const RESTARTING = ["demo", "seed", "scene", "shared"] as const;

interface Download {
  src: string;
  cancel: AbortController;
  outcome?: string | Error;
}

/** A link in the page's address that is meant for this element. */
interface Link {
  shared: string;
  /** Whether the script that was running when it was found has yet to finish. */
  fresh: boolean;
  /** The setup that it was last opened over. */
  openedOver?: { scene: string | undefined; rest: string };
  error?: WidgetError;
  stopScrolling: Undo;
}

/**
 * Opens the link's frame, and again over any setup that is only part of building the page: the
 * parser reaches a JSON child after its element, and a script sets attributes one by one.
 */
function openLink(link: Link, { stage, markup }: Running): void {
  const { scene, seed, shared, params } = markup;
  const [before, rest] = [link.openedOver, JSON.stringify([seed, shared, params])];
  if (before && before.scene === scene && before.rest === rest) return;
  link.openedOver = { scene, rest };
  link.error = undefined;
  const firstScene = before?.scene === undefined && scene !== undefined;
  const building = link.fresh || firstScene || document.readyState !== "complete";
  if (before && (!building || readerHasActed())) return;
  try {
    reopenStage(stage, stage.declaration.id, { ...markup, ...stage.look, shared: link.shared });
  } catch (error) {
    link.error = error as WidgetError;
  }
}

/** Whether the reader or a script has paused it, and the new markup does not say otherwise. */
function staysPaused({ stage, markup }: Running, wanted: Markup): boolean {
  // A share string pauses by itself, and so does reduced motion, which also picks the frame.
  return !stage.playing && wanted.paused === markup.paused && !markup.shared && !prefersStillness();
}

export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get("collision-widget")) return;
  watchReader();

  class CollisionWidget extends HTMLElement implements CollisionWidgetElement {
    #frame = new Frame(this);
    // Any attribute may name a parameter, so there is no list to give to `observedAttributes`.
    #mutations = new MutationObserver(() => this.#sync());
    #stopWatching: Undo | undefined;
    #running: Running | undefined;
    /** The markup last acted on, so that other mutations cost nothing. */
    #seen = "";
    #download: Download | undefined;
    #link: Link | undefined;
    #markupError: WidgetError | undefined;
    #shown: { error?: WidgetError; lang?: string } = {};

    get widget(): Widget | null {
      this.#catchUp();
      return this.isConnected && this.#running && !this.#running.stage.destroyed
        ? this.#running.widget
        : null;
    }

    // The observer would report these a microtask later; they take effect at once.
    override setAttribute(name: string, value: string): void {
      super.setAttribute(name, value);
      this.#catchUp();
    }

    override removeAttribute(name: string): void {
      super.removeAttribute(name);
      this.#catchUp();
    }

    override toggleAttribute(name: string, force?: boolean): boolean {
      const present = super.toggleAttribute(name, force);
      this.#catchUp();
      return present;
    }

    connectedCallback(): void {
      // It may have come from another document.
      adoptStyle(this);
      this.#mutations.observe(this, {
        attributes: true,
        childList: true,
        characterData: true,
        subtree: true,
      });
      this.#stopWatching ??= watchPage(() => this.#sync());
      this.#running?.stage.adapt();
      this.#sync();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then, and keeps its run.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#mutations.disconnect();
        this.#stopWatching?.();
        this.#download?.cancel.abort();
        this.#running?.stage.destroy();
        this.#link?.stopScrolling();
        this.#stopWatching = this.#download = this.#running = this.#link = undefined;
        this.#seen = "";
      });
    }

    #catchUp(): void {
      if (this.#mutations.takeRecords().length) this.#sync();
    }

    #sync(): void {
      if (!this.isConnected) return;
      const markup = readMarkup(this);
      const seen = JSON.stringify(markup);
      const changed = seen !== this.#seen;
      if (changed) {
        this.#seen = seen;
        this.#markupError = undefined;
        try {
          this.#apply(markup);
        } catch (error) {
          // The parser may not have reached the end of the JSON child yet.
          if (document.readyState === "loading" && markup.scene) this.#seen = "";
          else this.#markupError = error as WidgetError;
        }
      }
      this.#followLink();
      this.#report(this.#markupError ?? this.#link?.error, changed);
    }

    /** Applies all that it can, so that one bad attribute does not hold up the rest, and throws the first refusal. */
    #apply(markup: Markup): void {
      if (this.#running?.stage.destroyed) this.#running = undefined;
      const demo = (markup.demo = checkedDemo(markup.demo));
      const refusals: WidgetError[] = [];
      const attempt = (change: () => void): void => {
        try {
          change();
        } catch (error) {
          refusals.push(error as WidgetError);
        }
      };
      attempt(() => this.#restartIfNeeded(demo, markup));
      if (this.#running) adjust(this.#running, markup, attempt);
      const [refusal] = refusals;
      if (refusal?.code === "unknown-parameter") suggestName(demo, markup.params);
      if (refusal) throw refusal;
    }

    #restartIfNeeded(demo: string, markup: Markup): void {
      markup.scene = this.#sceneText(markup);
      if (markup.src && markup.scene === undefined) return;
      const running = this.#running;
      if (!running) {
        const stage = openStage(demo, markup, () => this.#frame.place());
        this.#running = { stage, widget: widgetFor(stage), markup };
      } else if (RESTARTING.some((name) => markup[name] !== running.markup[name])) {
        reopenStage(running.stage, demo, staysPaused(running, markup) ? { ...markup, paused: true } : markup);
        running.markup = markup;
      }
    }

    /** `undefined` while a `src` is on its way. */
    #sceneText({ src, scene }: Markup): string | undefined {
      if (src !== this.#download?.src) {
        this.#download?.cancel.abort();
        this.#download = src ? this.#startDownload(src) : undefined;
      }
      const outcome = this.#download?.outcome;
      if (outcome instanceof Error) throw outcome;
      return src ? outcome : scene;
    }

    #startDownload(src: string): Download {
      const download: Download = { src, cancel: new AbortController() };
      const finish = (outcome: string | Error): void => {
        if (download !== this.#download) return;
        download.outcome = outcome;
        download.cancel.abort();
        this.#seen = "";
        this.#sync();
      };
      fetchScene(src, download.cancel.signal).then(finish, finish);
      return download;
    }

    #followLink(): void {
      watchReader();
      const shared = linkedTo(this);
      if (shared !== this.#link?.shared) {
        this.#link?.stopScrolling();
        this.#link = shared ? { shared, fresh: true, stopScrolling: keepInView(this) } : undefined;
        const found = this.#link;
        if (found) queueMicrotask(() => (found.fresh = false));
      }
      if (this.#link && this.#running && !this.#running.stage.destroyed) openLink(this.#link, this.#running);
    }

    #report(error: WidgetError | undefined, markupChanged: boolean): void {
      const [before, lang] = [this.#shown, languageAround(this)];
      if (!markupChanged && error === before.error && lang === before.lang) return;
      this.#shown = { error, lang };
      if (error?.code === "unknown-demo") this.#running?.stage.destroy();
      this.#frame.showError(error);
      if (!error || error === before.error) return;
      // It does not bubble, because the page's `onerror` would take it for a script error.
      const event = Object.assign(new ErrorEvent("error", { error, message: error.message }), {
        detail: error,
      });
      // Later, so that a script may add its listener, or finish setting attributes, first.
      queueMicrotask(() => error === this.#shown.error && this.dispatchEvent(event));
    }
  }

  customElements.define("collision-widget", CollisionWidget);
}
