// <collision-widget>: hands its attributes, children and properties to its figure, and shows any refusal.

import { onceAFrame } from "../controller/clock.ts";
import type { Controller } from "../controller/controller.ts";
import { undoAll, type Undo } from "../controller/listen.ts";
import { hasLoaded, isPrinting, languageAround, watchPage } from "../controller/page.ts";
import { openController, widgetFor } from "../controller/widget.ts";
import { isDefinedId, watchDefinitions, withItsCause } from "../define/registry.ts";
import { fireError } from "../errors.ts";
import { fromAttributes, readAttribute } from "../input/options.ts";
import { plain } from "../input/plain.ts";
import { exactJson } from "../input/scene-text.ts";
import { linkedTo } from "../link.ts";
import { adoptStyle, Box } from "../panel/box.ts";
import { figureChanged } from "../prose/figures.ts";
import type { Widget, WidgetError } from "../types.ts";
import { Applied, type Outcome } from "./applied.ts";
import { watchReader } from "./arrival.ts";
import { Download } from "./download.ts";
import { FollowedLink } from "./followed-link.ts";
import { readMarkup, type Markup } from "./markup.ts";
import { attributeFor, propertyFor, propertyNames } from "./properties.ts";
import { isWaiting, requestStart, startInTurn, startNow } from "./start-queue.ts";
import { gatherStrays } from "./strays.ts";

export function defineElement(): void {
  watchReader();
  const properties: string[] = [];

  class CollisionWidget extends HTMLElement {
    #box = new Box(this);
    // Any attribute may name a parameter, so there is no list to give to `observedAttributes`.
    #mutations = new MutationObserver(() => this.#sync());
    #stopWatching: Undo | undefined;
    #started: { controller: Controller; widget: Widget; applied: Applied } | undefined;
    #hasScene = false;
    /** A scene that was set as an object. Its text stands for it, so an equal one does not start the demo again. */
    #scene: { given: object; data: unknown; text: string } | undefined;
    #download: Download | undefined;
    #link: FollowedLink | undefined;
    #markupError: WidgetError | undefined;
    /** The error in the box, and all else that decides how the box looks. */
    #shown: { message?: string; look?: string } = {};

    static {
      this.#addProperties(propertyNames());
      watchDefinitions((demo) => this.#addProperties(demo?.params.map(({ name }) => name) ?? []));
    }

    /** Those that HTML or the element already defines, such as `lang`, are left to it. */
    static #addProperties(names: string[]): void {
      for (const name of names) {
        if (name in this.prototype) continue;
        properties.push(name);
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          enumerable: true,
          get(this: CollisionWidget) {
            return this.#getProperty(name);
          },
          set(this: CollisionWidget, value: unknown) {
            this.#setProperty(name, value);
          },
        });
      }
    }

    get widget(): Widget | null {
      startNow(this);
      this.#catchUp();
      return (this.isConnected && this.#live && this.#started?.widget) || null;
    }

    // The observer would report these a microtask later; they take effect at once.
    override setAttribute(name: string, value: string): void {
      super.setAttribute(name, value);
      if (name === "scene") this.#scene = undefined;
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
      this.#adoptProperties();
      gatherStrays(this);
      this.#mutations.observe(this, {
        attributes: true,
        childList: true,
        characterData: true,
        subtree: true,
      });
      this.#stopWatching ??= undoAll(
        watchPage(() => this.#pageChanged()),
        watchDefinitions((demo) => this.#demoDefined(demo?.id)),
      );
      this.#live?.adapt();
      requestStart(this, () => this.#sync());
      if (linkedTo(this)) startNow(this);
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then, and keeps its run.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#mutations.disconnect();
        this.#stopWatching?.();
        this.#download?.cancel();
        this.#live?.destroy();
        this.#link?.stopScrolling();
        this.#stopWatching = this.#download = this.#started = this.#link = undefined;
        this.#shown = {};
        figureChanged(this, undefined);
      });
    }

    get #live(): Controller | undefined {
      const controller = this.#started?.controller;
      return controller?.destroyed ? undefined : controller;
    }

    /** A property that was set before the script, or its demo's definition, arrived would hide the class's own. */
    #adoptProperties(): void {
      for (const name of properties.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        // MkDocs Material does `element.src = element.src` before the upgrade, and means no change by it.
        if (value !== undefined) this.#setProperty(name, value);
      }
    }

    #getProperty(name: string): unknown {
      if (name === "scene" && this.#scene) return this.#scene.given;
      startNow(this);
      return this.#live?.status.params[name] ?? propertyFor(name, this.getAttribute(name));
    }

    #setProperty(name: string, value: unknown): void {
      if (name === "scene") {
        const isObject = typeof value === "object" && !!value;
        const data = isObject && plain(value, "scene");
        this.#scene = isObject ? { given: value, data, text: exactJson(data) } : undefined;
      }
      const attribute = name === "scene" && this.#scene ? this.getAttribute(name) : attributeFor(name, value);
      if (attribute !== null && attribute === this.getAttribute(name)) this.#started?.applied.forget(name);
      if (attribute === null) super.removeAttribute(name);
      else super.setAttribute(name, attribute);
      if (this.#stopWatching) this.#sync();
    }

    #catchUp(): void {
      if (this.#mutations.takeRecords().length) this.#sync();
    }

    #sync(): void {
      if (!this.isConnected || isWaiting(this)) return;
      this.#mutations.takeRecords();
      const markup = readMarkup(this);
      if (this.#scene) markup.scene = this.#scene.text;
      const { edited, refusal } = this.#apply(markup);
      this.#markupError = refusal && withItsCause(refusal, markup.demo ?? "");
      this.#settle(edited);
    }

    #pageChanged(): void {
      if (isPrinting() || linkedTo(this)) startNow(this);
      if (this.isConnected && !isWaiting(this)) this.#settle();
    }

    #demoDefined(id: string | undefined): void {
      this.#adoptProperties();
      const isRunningIt = !!id && this.#live?.declaration.info.id === id;
      if (isRunningIt) this.#started?.applied.forgetDemo();
      if (isRunningIt || this.#markupError?.code === "unknown-demo") this.#sync();
    }

    /** Whether the rest of the page may still put the error right. */
    #isTooEarlyFor(error: WidgetError | undefined): boolean {
      if (error?.code === "unknown-demo") return isDefinedId(this.getAttribute("demo") ?? "") && !hasLoaded();
      // The parser may not have reached the end of the JSON child yet.
      return document.readyState === "loading" && this.#hasScene;
    }

    #apply({ src, ...markup }: Markup): Outcome {
      if (src !== this.#download?.src) {
        this.#download?.cancel();
        this.#download = src ? new Download(src, () => this.#sync()) : undefined;
      }
      const file = this.#download;
      const live = this.#live && this.#started;
      if (file && file.text === undefined && !live) return { edited: false, refusal: file.error };
      // While a file is on its way, or has failed, the scene stays as it is.
      if (file) markup.scene = file.text ?? live?.applied.scene;
      this.#hasScene = markup.scene !== undefined;
      const { edited, refusal } = live ? live.applied.follow(live.controller, markup) : this.#start(markup);
      return { edited, refusal: refusal ?? file?.error };
    }

    #start(markup: Markup): Outcome {
      const read = (name: string, text: string): unknown =>
        name === "scene" && text === this.#scene?.text ? this.#scene.data : readAttribute(name, text);
      let controller: Controller;
      try {
        controller = openController(fromAttributes(markup, read), () => this.#box.place());
      } catch (error) {
        return { edited: false, refusal: error as WidgetError };
      }
      this.#started = { controller, widget: widgetFor(controller), applied: new Applied(markup, read) };
      const fire = (): void =>
        void (this.#live && this.dispatchEvent(new Event("update", { bubbles: true })));
      controller.followers.add(() => onceAFrame(fire));
      onceAFrame(fire);
      return { edited: true };
    }

    /** Follows any link in the address, shows any error, and tells the prose. */
    #settle(hasNewSetUp = false): void {
      this.#followLink(hasNewSetUp);
      if (this.#markupError?.code === "unknown-demo") this.#live?.destroy();
      const tooEarly = this.#isTooEarlyFor(this.#markupError);
      this.#report((tooEarly ? undefined : this.#markupError) ?? this.#link?.error);
      figureChanged(this, this.#live);
    }

    #followLink(isNew: boolean): void {
      watchReader();
      const shared = linkedTo(this);
      if (shared !== this.#link?.shared) {
        this.#link?.stopScrolling();
        this.#link = shared ? new FollowedLink(shared, this) : undefined;
      }
      if (this.#live) this.#link?.open(this.#live, { hasScene: this.#hasScene, isNew });
    }

    #report(error: WidgetError | undefined): void {
      const before = this.#shown;
      const look = [!this.#live, languageAround(this), this.getAttribute("theme")].join();
      const isNew = error?.message !== before.message;
      if (!isNew && look === before.look) return;
      this.#shown = { message: error?.message, look };
      this.#box.showError(error);
      if (error && isNew) fireError(this, error, () => error.message === this.#shown.message);
    }
  }

  startInTurn(() => customElements.define("collision-widget", CollisionWidget));
}
