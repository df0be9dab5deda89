// Builds the chapters in www/ from their sources in tutorial/. Run by `cargo xtask build`, which then
// has the `stills` command draw their pictures and write their opening values.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { buildSync, type Metafile } from "esbuild";
import { runProgram, type Names } from "../src/listing/program.ts";
import { define } from "../src/shell/define/define.ts";
import { banner, recordPackages } from "./notices/bundled.ts";
import { ASSETS, chapters, definitions } from "./tutorial/chapters.ts";
import { runnables } from "./tutorial/listings.ts";
import { page } from "./tutorial/page.ts";

const metafiles: Metafile[] = [];

/** A classic script, since a page on disk cannot load a module. It runs here too, so that its figures can be opened. */
function buildFigures(chapter: string, source: string): void {
  const outfile = `www/${ASSETS}/${chapter}.js`;
  const listings = runnables(chapter);
  const LISTINGS = JSON.stringify(listings.map(({ id }) => id));
  const options = { entryPoints: [source], bundle: true, banner, outfile, define: { LISTINGS } };
  metafiles.push(buildSync({ ...options, metafile: true }).metafile);
  const sources = listings.map(({ code }) => ({ code, hidden: false }));
  const run = (_ids: string[], use: (names: Names) => void): void =>
    use(runProgram(sources, false, () => {}));
  Object.assign(globalThis, { CollisionListing: { run }, CollisionWidgets: { define } });
  runInThisContext(readFileSync(outfile, "utf8"), { filename: outfile });
}

try {
  rmSync(`www/${ASSETS}`, { recursive: true, force: true });
  mkdirSync(`www/${ASSETS}`, { recursive: true });
  for (const chapter of chapters) {
    const { name } = chapter;
    const source = definitions(chapter);
    if (source) buildFigures(name, source);
    writeFileSync(`www/${name}.html`, page(chapter));
  }
  recordPackages("tutorial", metafiles);
} catch (error) {
  // The mistake is in a chapter, so a stack would not help.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
