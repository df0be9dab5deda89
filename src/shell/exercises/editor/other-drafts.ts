// Drafts that no exercise on the page opens. An author who changes a starter or an id leaves them behind.

import { labelFor, type Offer } from "../../editor/draft-field.ts";
import { draftsOf, idOnlyKeyOf, keyOf, lastKeyOf, type Place, type Saved } from "./drafts.ts";
import { authorsStarter } from "./starter.ts";

export interface OtherDraft extends Offer {
  /** It was evidently written for this very exercise, before the author changed it. */
  isForerunner: boolean;
}

/** Whether most of the words in each are in the other. */
function areAlike(one: string, other: string): boolean {
  const [first = [], second = []] = [one, other].map((text) => text.split(/\s+/));
  const shared = first.filter((word) => second.includes(word));
  return shared.length > 0.6 * Math.max(first.length, second.length);
}

function forerunnerOf(here: Place, drafts: Saved[], hasWorkedHere: boolean): Saved | undefined {
  const last = drafts.find(({ key }) => key === lastKeyOf(here));
  // A draft under the id alone is open already.
  if (last || drafts.some(({ key }) => key === idOnlyKeyOf(here))) return last;

  const likely = drafts.filter(({ kind, key, starter }) => {
    if (!starter || !here.starter || key !== keyOf({ kind, id: "", starter })) return false;
    return starter === here.starter || (hasWorkedHere && areAlike(starter, here.starter));
  });
  // Nothing tells which of several is the latest, so the learner chooses.
  return likely.length === 1 ? likely[0] : undefined;
}

/** `hasWorkedHere` is whether the learner has typed in this page's exercise before. */
export function otherDrafts(here: Place, host: Element, hasWorkedHere: boolean): OtherDraft[] {
  const { kind } = here;
  const neighbours = [...(host.getRootNode() as ParentNode).querySelectorAll("collision-widget")]
    .filter((element) => element !== host && element.getAttribute("demo") === host.getAttribute("demo"))
    .map((element) => ({ kind, id: element.id, starter: authorsStarter(element) }));
  const inUse = [keyOf(here), ...neighbours.map(keyOf), ...neighbours.map(idOnlyKeyOf)];
  const drafts = draftsOf(kind).filter(({ key, code }) => !inUse.includes(key) && code.trim());
  const forerunner = forerunnerOf(here, drafts, hasWorkedHere);
  return drafts.map((draft) => ({
    label: labelFor(draft.code, draft.starter ?? "", draft.id && `#${draft.id} `),
    code: draft.code,
    isForerunner: draft === forerunner,
  }));
}
