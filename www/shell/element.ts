// <collision-widget>: keeps a stage in step with the element's attributes.

import { demos } from "./demos.ts";
import { OPTION_ATTRIBUTES, readMarkup, type Markup } from "./input/attributes.ts";
import { checkedDemo, checkedLook, checkedSwitch, oneOf } from "./input/options.ts";
import { fetchScene } from "./input/scene-text.ts";
import { linkedTo } from "./link.ts";
import { Frame } from "./panel/frame.ts";
import type { Undo } from "./stage/listen.ts";
import { watchPage } from "./stage/page.ts";
import type { Stage } from "./stage/stage.ts";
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
    #running: { stage: Stage; widget: Widget; markup: Markup } | undefined;
    /** The markup last acted on, so that other mutations cost nothing. */
    #seen = "";
    #download: Download | undefined;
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
        else this.#fail(error as WidgetError);
      }
    }

    #apply(markup: Markup): void {
      if (this.#running?.stage.destroyed) this.#running = undefined;
      markup.demo = checkedDemo(markup.demo);
      markup.scene = this.#sceneText(markup);
      if (markup.src && markup.scene === undefined) return this.#frame.showLoading();
      const running = this.#running;
      try {
        if (!running) {
          const stage = openStage(markup.demo, markup, () => this.#frame.place());
          this.#running = { stage, widget: widgetFor(stage), markup };
        } else if (RESTARTING.some((name) => markup[name] !== running.markup[name])) {
          reopenStage(running.stage, markup.demo, markup);
          running.markup = markup;
        } else {
          adjust(running.stage, running.widget, running.markup, markup);
        }
      } catch (error) {
        if ((error as WidgetError).code === "unknown-parameter") suggestName(markup.demo, markup.params);
        throw error;
      }
      this.#frame.showError(undefined);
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
      this.#frame.showError(undefined);
    }

    #fail(error: WidgetError): void {
      if (error.code === "unknown-demo") this.#running?.stage.destroy();
      this.#frame.showError(error);
      // Later, so that a listener added just after the element was still hears it. It does not
      // bubble, because the page's `onerror` would take it for a script error.
      const event = Object.assign(new ErrorEvent("error", { error, message: error.message }), {
        detail: error,
      });
      queueMicrotask(() => this.dispatchEvent(event));
    }
  }

  customElements.define("collision-widget", CollisionWidget);
}

/** Applies what differs between `applied` and `wanted`, keeping `applied` true if one is refused. */
function adjust(stage: Stage, widget: Widget, applied: Markup, wanted: Markup): void {
  const look = checkedLook(wanted);
  const paused = checkedSwitch("paused", wanted.paused, false);
  if (paused !== checkedSwitch("paused", applied.paused, false)) widget[paused ? "pause" : "play"]();
  applied.paused = wanted.paused;
  if (JSON.stringify(look) !== JSON.stringify(stage.look)) {
    const rebuild = look.controls !== stage.look.controls;
    stage.look = look;
    stage.adapt(rebuild);
  }
  const { params } = stage.declaration;
  const names = params.map((param) => param.name);
  for (const name of Object.keys({ ...applied.params, ...wanted.params })) {
    const value = wanted.params[name];
    if (value === applied.params[name]) continue;
    const param = params[names.indexOf(oneOf("parameter", name, names, true))];
    widget.set(name, value ?? param?.default ?? "");
    applied.params = Object.fromEntries(
      Object.entries({ ...applied.params, [name]: value }).filter(
        (entry): entry is [string, string] => entry[1] !== undefined,
      ),
    );
  }
}

/** Throws for the first unknown attribute, offering the options too: `sede` may mean `seed`. */
function suggestName(demo: string, params: Markup["params"]): void {
  const declared = demos().find(({ id }) => id === demo)?.params ?? [];
  const names = [...declared.map(({ name }) => name), ...OPTION_ATTRIBUTES];
  for (const name of Object.keys(params)) oneOf(`${demo}'s parameter`, name, names, true);
}
