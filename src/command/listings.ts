// `CollisionListing.run` for the `--script` files. It waits, and calls `use` for each page that has its listings.

import { readRun, type Call } from "../listing/arguments.ts";
import { runProgram } from "../listing/program.ts";
import { messageOf, show } from "../shell/errors.ts";
import type { Tag } from "./html.ts";

const waiting = new Set<Call>();

export function run(ids: unknown, use: unknown): () => void {
  const call = readRun(ids, use);
  waiting.add(call);
  return () => void waiting.delete(call);
}

function runOnce({ use }: Call, listings: Tag[]): void {
  const sources = listings.map((tag) => ({ id: tag.id, code: tag.code, hidden: false }));
  let where = "";
  try {
    use(
      runProgram(sources, false, (_, place) => {
        where = place ? `The listing ${show(place.source.id)}, line ${place.line}: ` : "";
      }),
    );
  } catch (cause) {
    throw new Error(where + messageOf(cause), { cause });
  }
}

/** The work for each call whose listings are all among these tags, with the first of those to name in a mistake. */
export function runsFor(tags: Tag[]): [first: Tag, work: () => void][] {
  const all = tags.filter(({ name }) => name === "collision-listing");
  return [...waiting].flatMap((call): [Tag, () => void][] => {
    const listings = call.ids.flatMap((id) => all.find((tag) => tag.id === id) ?? []);
    const [first] = listings;
    return first && listings.length === call.ids.length ? [[first, () => runOnce(call, listings)]] : [];
  });
}
