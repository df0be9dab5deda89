// `<collision-listing>`, and `run`, which finds them by id.

import { DOM } from "../shell/tree.ts";
import { readRun } from "./arguments.ts";
import { failure, show } from "../shell/errors.ts";
import { Listing } from "./listing.ts";
import { Notice } from "./notice.ts";
import { codeIn, partedBlock } from "./reading.ts";
import { editedListings, restore, startRun } from "./runs.ts";
import type { CollisionListingElement, Run } from "./types.ts";
import { ListingView } from "./view.ts";

export const TAG = "collision-listing";

/** Those in the page, with the one that was run last at the end. */
const views = new Set<ListingView>();
const editedViews = (): ListingView[] => [...views].filter(({ listing }) => listing.isEdited);

function goToCode(): void {
  const withMistake = [...views].findLast(({ listing }) => listing.mistake?.line);
  (withMistake ?? editedViews().at(-1))?.reveal();
}

function restoreAll(): void {
  for (const view of editedViews()) view.close();
  restore(editedListings());
}

const notice = new Notice(goToCode, restoreAll);
const refreshNotice = (): void => notice.show(editedViews()[0]?.lang);

function find(id: string): Listing {
  const listings = [...views].map(({ listing }) => listing);
  const found = listings.find(({ element }) => element.id === id);
  if (found) return found;
  const ids = listings.map(({ element }) => element.id).filter(Boolean);
  const advice = ids.length ? `use one of ${ids.join(", ")}` : "call run once the page has one";
  throw failure("bad-value", `${show(id)} is not the id of a <${TAG}>; ${advice}.`);
}

export const run: Run = (ids, use) => {
  const call = readRun(ids, use);
  const listings = call.ids.map(find);
  for (const listing of listings) {
    const block = partedBlock<Node>(listing.element, DOM);
    if (block) listing.element.append(block);
    listing.authorsCode = codeIn<Node>(listing.element, DOM);
  }
  return startRun(listings, call.use);
};

export function defineElement(): void {
  class ListingElement extends HTMLElement implements CollisionListingElement {
    /** For a second copy of the script, which must leave this one in charge. */
    static run = run;

    readonly #listing: Listing = new Listing(this, () => {
      this.#view.refresh();
      refreshNotice();
    });
    readonly #view: ListingView = new ListingView(this.#listing, () => {
      if (views.delete(this.#view)) views.add(this.#view);
    });

    get code(): string {
      return this.#listing.readersCode ?? codeIn<Node>(this, DOM);
    }

    connectedCallback(): void {
      views.add(this.#view);
      this.#view.connect();
      refreshNotice();
    }

    disconnectedCallback(): void {
      views.delete(this.#view);
      this.#view.disconnect();
      refreshNotice();
    }
  }
  customElements.define(TAG, ListingElement);
}
