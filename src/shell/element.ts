// <collision-widget>: keeps a stage in step with the element's attributes.

import { adjust, suggestName, type Running } from "./adjust.ts";
import { readMarkup, type Markup } from "./input/attributes.ts";
import { checkedDemo } from "./input/options.ts";
import { fetchScene } from "./input/scene-text.ts";
import { linkedTo } from "./link.ts";
import { adoptStyle, Frame } from "./panel/frame.ts";
import type { Undo } from "./stage/listen.ts";
import { watchPage } from "./stage/page.ts";
import { openStage, reopenStage, widgetFor } from "./stage/widget.ts";
import type { CollisionWidgetElement, Widget, WidgetError } from "./types.ts";

/** A change to any of these starts the demo again. */
const RESTARTING = ["demo", "seed", "scene", "shared"] as const;

interface Download {
  src: string;
  cancel: AbortController;
  outcome?: string | Error;
}

export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get("collision-widget")) return;

  class CollisionWidget extends HTMLElement implements CollisionWidgetElement {
    #frame = new Frame(this);
    // Any attribute may name a parameter, so there is no list to give to `observedAttributes`.
    #mutations = new MutationObserver(() => this.#sync());
    #stopWatching: Undo | undefined;
    #running: Running | undefined;
    /** The markup last acted on, so that other mutations cost nothing. */
    #seen = "";
    #download: Download | undefined;
    #error: WidgetError | undefined;
    #followedLink: string | undefined;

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
        this.#stopWatching = this.#download = this.#running = undefined;
        this.#seen = "";
      });
    }

    #catchUp(): void {
      if (this.#mutations.takeRecords().length) this.#sync();
    }

    #sync(): void {
      if (!this.isConnected) return;
      const markup = readMarkup(this);
      try {
        const seen = JSON.stringify(markup);
        if (seen !== this.#seen) {
          this.#seen = seen;
          this.#apply(markup);
        }
        this.#followLink();
      } catch (error) {
        // The parser may not have reached the end of the JSON child yet.
        if (document.readyState === "loading" && markup.scene) this.#seen = "";
        else this.#report(error as WidgetError);
      }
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
      this.#report(undefined);
    }

    #restartIfNeeded(demo: string, markup: Markup): void {
      markup.scene = this.#sceneText(markup);
      if (markup.src && markup.scene === undefined) return;
      const running = this.#running;
      if (!running) {
        const stage = openStage(demo, markup, () => this.#frame.place());
        this.#running = { stage, widget: widgetFor(stage), markup };
      } else if (RESTARTING.some((name) => markup[name] !== running.markup[name])) {
        reopenStage(running.stage, demo, markup);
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
      const running = this.#running;
      if (!running || running.stage.destroyed) return;
      const shared = linkedTo(this);
      if (shared === this.#followedLink) return;
      this.#followedLink = shared;
      if (!shared) return;
      // The reader followed a link to this very widget, as they would to a heading.
      this.scrollIntoView({ block: "center" });
      reopenStage(running.stage, running.stage.declaration.id, { ...running.markup, shared });
      this.#report(undefined);
    }

    #report(error: WidgetError | undefined): void {
      this.#error = error;
      if (error?.code === "unknown-demo") this.#running?.stage.destroy();
      this.#frame.showError(error);
      if (!error) return;
      // It does not bubble, because the page's `onerror` would take it for a script error.
      const event = Object.assign(new ErrorEvent("error", { error, message: error.message }), {
        detail: error,
      });
      // Later, so that a script may add its listener, or finish setting attributes, first.
      queueMicrotask(() => error === this.#error && this.dispatchEvent(event));
    }
  }

  customElements.define("collision-widget", CollisionWidget);
}
