// The calls of `run` that are in force, and the change from one version of a listing to another.

import type { Use } from "./arguments.ts";
import type { Listing, Mistake } from "./listing.ts";
import { runProgram, type Names, type Place } from "./program.ts";
import { BadSyntax, parseListing, topLevelNames } from "./syntax.ts";

interface Run {
  listings: Listing[];
  use: Use;
  /** Those of the last good code, if there has been any. */
  names?: Names;
}

/** The author's `use` relies on every name that their listing declares. */
export class LostName extends Error {
  constructor(readonly lost: string) {
    super(`${lost} is no longer declared.`);
  }
}

const runs = new Set<Run>();
/** The throw that last left a listing. */
let lastThrow: { thrown: unknown; place: Place<Listing> | undefined } | undefined;

const runsOf = (some: Listing[]): Run[] =>
  [...runs].filter(({ listings }) => listings.some((listing) => some.includes(listing)));
const listingsOf = (some: Run[]): Listing[] => [...new Set(some.flatMap(({ listings }) => listings))];

export const isNamed = (listing: Listing): boolean => runsOf([listing]).length > 0;
export const editedListings = (): Listing[] => listingsOf([...runs]).filter(({ isEdited }) => isEdited);

function show(listing: Listing, mistake: Mistake): void {
  listing.mistake = mistake;
  listing.changed();
}

function placeOf(thrown: unknown): Place<Listing> | undefined {
  return lastThrow && lastThrow.thrown === thrown ? lastThrow.place : undefined;
}

function evaluate(run: Run): Names {
  const isGuarded = run.listings.some(({ isEdited }) => isEdited);
  let names: Names | undefined = undefined;
  names = runProgram(run.listings, isGuarded, (thrown, place) => {
    lastThrow = { thrown, place };
    // Code that has been replaced may still be called, by a timer say, and its lines are no longer these.
    const isCurrent = names && names === run.names && runs.has(run);
    if (isCurrent && place) show(place.source, { thrown, line: place.line });
  });
  return names;
}

function callUses(some: Run[]): void {
  // A `use` may end any run.
  for (const run of some) if (runs.has(run) && run.names) run.use(run.names);
}

/** Gives these listings this code, or with none the author's, in every run. If that throws, all is as it was. */
function change(changed: Listing[], code: string | undefined): void {
  const affected = runsOf(changed);
  const codeBefore = changed.map(({ readersCode }) => readersCode);
  const namesBefore = affected.map(({ names }) => names);
  let isInUse = false;
  try {
    for (const listing of changed) listing.readersCode = code;
    const fresh = affected.map(evaluate);
    for (const [index, run] of affected.entries()) run.names = fresh[index];
    for (const listing of listingsOf(affected)) listing.mistake = undefined;
    isInUse = true;
    callUses(affected);
  } catch (error) {
    const cause = lastThrow;
    for (const [index, listing] of changed.entries()) listing.readersCode = codeBefore[index];
    for (const [index, run] of affected.entries()) run.names = namesBefore[index];
    if (isInUse) for (const run of affected) useAgain(run);
    lastThrow = cause;
    throw error;
  } finally {
    for (const listing of listingsOf(affected)) listing.changed();
  }
}

/** A `use` that throws even for the last good code must not keep the others from it. */
function useAgain(run: Run): void {
  try {
    callUses([run]);
  } catch (error) {
    reportError(error);
  }
}

function declaredNames(code: string): string[] {
  try {
    return topLevelNames(parseListing(code));
  } catch {
    // The author's listing may be wrong on purpose, for the reader to mend.
    return [];
  }
}

/** It goes before any of the code runs, and puts a clash of names down to the listing that was edited. */
function check(listing: Listing, code: string): void {
  const names = topLevelNames(parseListing(code));
  const lost = declaredNames(listing.authorsCode).find((name) => !names.includes(name));
  if (lost) throw new LostName(lost);
  for (const { listings } of runsOf([listing])) {
    const rivals = listings.filter(
      (other) => other !== listing && declaredNames(other.code).some((name) => names.includes(name)),
    );
    if (rivals.length) parseListing(code, rivals.map((rival) => rival.code).join("\n;"));
  }
}

/** Runs the reader's code in place of the author's. Returns whether it was accepted. */
export function runEdit(listing: Listing, code: string): boolean {
  lastThrow = undefined;
  try {
    check(listing, code);
    change([listing], code === listing.authorsCode ? undefined : code);
    return true;
  } catch (thrown) {
    const place = placeOf(thrown);
    const isElsewhere = !!place && place.source !== listing;
    if (isElsewhere) show(place.source, { thrown, line: place.line });
    const line = thrown instanceof BadSyntax && !place ? thrown.line : place?.line;
    show(listing, { thrown, line: isElsewhere ? undefined : line, isRefusal: true, isElsewhere });
    return false;
  }
}

/** Goes back to the author's code. If the reader's other listings cannot do without these, they go back too. */
export function restore(listings: Listing[]): void {
  try {
    change(listings, undefined);
  } catch (thrown) {
    const others = editedListings().filter((other) => !listings.includes(other));
    if (others.length) return restore([...listings, ...others]);
    // The author's own code is at fault.
    for (const listing of listings) listing.readersCode = undefined;
    for (const run of runsOf(listings)) run.names = undefined;
    showAuthorsMistake(listings, thrown);
  }
}

function showAuthorsMistake(listings: Listing[], thrown: unknown): void {
  const place = placeOf(thrown);
  for (const listing of listings) {
    if (place?.source === listing) listing.mistake = { thrown, line: place.line };
    else if (!place) listing.mistake = { thrown };
    listing.changed();
  }
  console.error(thrown);
}

/** Returns how to end it. */
export function startRun(listings: Listing[], use: Use): () => void {
  const run: Run = { listings, use };
  function end(): void {
    runs.delete(run);
    for (const listing of listings.filter((listing) => !isNamed(listing))) {
      listing.readersCode = listing.mistake = undefined;
      listing.changed();
    }
  }

  runs.add(run);
  for (const listing of listings) listing.changed();
  try {
    run.names = evaluate(run);
    callUses([run]);
  } catch (thrown) {
    const edited = listings.filter(({ isEdited }) => isEdited);
    if (edited.length) {
      // The reader's code has suited the earlier runs, and does not suit this one.
      restore(edited);
      for (const listing of edited) show(listing, { thrown, isRefusal: true });
    } else if (run.names && !placeOf(thrown)) {
      // It is the caller's own mistake.
      end();
      throw thrown;
    } else {
      run.names = undefined;
      showAuthorsMistake(listings, thrown);
    }
  }
  return end;
}
