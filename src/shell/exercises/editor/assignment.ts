// Which exercise an editor is on: what the author set, and what the learner last worked on.

import { isName } from "../../input/names.ts";
import type { Controller } from "../../controller/controller.ts";
import type { Place } from "./drafts.ts";
import type { Exercise } from "./exercise.ts";
import { otherDrafts, type OtherDraft } from "./other-drafts.ts";
import { authorsStarter, markdownIn } from "./starter.ts";
import { load, store } from "../../editor/storage.ts";

export interface Assignment {
  /** The starter is in the reader's language first. `spoilt` is the HTML, if any, that makes the author's unfit. */
  now(): { place: Place; starters: [string, ...string[]]; spoilt: string | undefined };
  otherDrafts(): OtherDraft[];
  /** Notes that the learner is working on this one, to come back to after a reload. */
  remember(): void;
}

/** The value that each figure opened with. Its editor is rebuilt when the language changes. */
const openedWith = new WeakMap<Controller, Record<string, string>>();

export function assignment(controller: Controller, host: HTMLElement, exercise: Exercise): Assignment {
  const { param } = exercise;
  const value = (): string => String(controller.status.params[param]);
  const choices = controller.declaration.info.params.find(({ name }) => name === param)?.choices;
  const isNew = !openedWith.get(controller)?.[param];
  if (isNew) openedWith.set(controller, { [param]: value() });

  /** The value that the author's starter is for. */
  function authors(): string {
    const typed = host.getAttribute(param) ?? "";
    return choices?.find((choice) => isName(typed, choice)) ?? openedWith.get(controller)?.[param] ?? "";
  }

  const key = (): string => `last:${exercise.draftName(authors())}:${location.pathname}#${host.id}`;
  // Later, so that a link to this widget has been followed, and has the last word.
  queueMicrotask(() => {
    const last =
      isNew &&
      !controller.destroyed &&
      !controller.status.shared &&
      controller.status.start === "own" &&
      value() === authors() &&
      load(key());
    if (!last || last === value() || !choices?.includes(last)) return;
    controller.act({ author: { param: [param, last] } });
  });

  function place(): Place {
    const starter = value() === authors() ? authorsStarter(host) : undefined;
    return { kind: exercise.draftName(value()), id: host.id, starter };
  }

  return {
    now() {
      const here = place();
      const spoilt = markdownIn(here.starter ?? "");
      const inLanguage = (lang: "ja" | "en"): string =>
        (spoilt ? undefined : here.starter) ?? exercise.starter(value(), lang);
      return {
        place: here,
        starters: [inLanguage(controller.lang), inLanguage("ja"), inLanguage("en")],
        spoilt,
      };
    },
    otherDrafts: () => otherDrafts(place(), host, load(key()) !== undefined),
    remember: () => store(key(), value()),
  };
}
