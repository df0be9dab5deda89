// Some listings, run as one script. It needs no page, so the `stills` command and the tutorial's build use it too.

import { Guard } from "./guard.ts";
import { GUARD, instrument } from "./instrument.ts";
import { BadSyntax, parseListing, topLevelNames } from "./syntax.ts";

/** The top-level names of some listings. Only their author knows what each one is. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Names = Record<string, any>;

export interface Source {
  readonly code: string;
  /** No mistake is shown in a hidden one, but at the line that called it. */
  readonly hidden: boolean;
}

export interface Place<S extends Source> {
  source: S;
  line: number;
}

/** Told of each throw that leaves the listings, before it is passed on. */
export type Report<S extends Source> = (thrown: unknown, place: Place<S> | undefined) => void;

function parseAll<S extends Source>(sources: S[], report: Report<S>) {
  const parseOne = (source: S, others: S[]) => {
    try {
      return parseListing(source.code, others.map(({ code }) => code).join("\n;"));
    } catch (error) {
      if (error instanceof BadSyntax) report(error, { source, line: error.line });
      throw error;
    }
  };
  const parsed = sources.map((source) => {
    const tree = parseOne(source, []);
    return { source, tree, names: topLevelNames(tree) };
  });
  // Whether a name may be declared twice depends on how, which the parser knows.
  for (const [index, { source, names }] of parsed.entries()) {
    const rivals = parsed
      .slice(0, index)
      .filter((earlier) => earlier.names.some((name) => names.includes(name)));
    if (rivals.length)
      parseOne(
        source,
        rivals.map((rival) => rival.source),
      );
  }
  return parsed;
}

/** If `isGuarded`, a call that runs for about a second is stopped. */
export function runProgram<S extends Source>(sources: S[], isGuarded: boolean, report: Report<S>): Names {
  const places: (Place<S> | undefined)[] = [undefined];
  const guard = new Guard((thrown, place) => report(thrown, places[place]));
  const parsed = parseAll(sources, report);
  const pieces = parsed.map(({ source, tree }) => {
    const placeOf = (line: number): number => (source.hidden ? 0 : places.push({ source, line }) - 1);
    return instrument(source.code, tree, { placeOf, isGuarded });
  });
  const names = new Set(parsed.flatMap(({ names }) => names));
  // Getters, so that a `let` is seen as it is now.
  const result = `return {${[...names].map((name) => `get ${name}(){return ${name}}`).join()}}`;

  const depth = guard.enter();
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running the listings is this script's job
    const script = new Function(GUARD, [...pieces, result].join("\n;")) as (guard: Guard) => Names;
    return script(guard);
  } catch (error) {
    throw guard.note(error, guard.place, depth);
  } finally {
    guard.leave(depth);
  }
}
