// What the widgets cost a page, beside their peers: `cargo xtask bench page [PART...]`.

import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { launch } from "../../tests/support/browser.mjs";
import { sitePages } from "../../tests/support/late-script.mjs";
import { articleScript, contestants, widgetScript } from "./contestants.mjs";
import { GROWTH_CASES, definedFrame } from "./defined.mjs";
import { HEAVY_CASES, LIMIT_SECONDS, heavyCase, readingTimes } from "./heavy.mjs";
import { FEW, MANY, lateStart, visitLate } from "./late-script.mjs";
import { WIDGETS, longPage } from "./long-page.mjs";
import * as measure from "./measure.mjs";

const { FIGURES, PLAY_SECONDS, median, withWidgets } = measure;
const ARTICLE_DEMOS = ["correction-compare", "ball-stack", "aabb-stack", "sat-boxes"];

const rounded = (value) => Number(value.toPrecision(3));
const medianOf = (samples, key) => rounded(median(samples.map((sample) => sample[key])));

/** Samples every contestant in each round, in turning order, so that a busy spell slows them all. */
async function interleaved(browser, rounds, sample, { entrants = contestants, ...changes } = {}) {
  const scene = { ...(await withWidgets(browser, measure.ballStackScene)), ...changes };
  const samples = new Map(entrants.map((entrant) => [entrant, []]));
  for (let round = 0; round < rounds; round++) {
    for (const turn of entrants.keys()) {
      const entrant = entrants[(round + turn) % entrants.length];
      samples.get(entrant).push(await sample(browser, entrant, scene));
    }
  }
  return samples;
}

/** Prints a row from each contestant's samples, with the ratio of its first column to Matter.js's. */
function compare(title, samples, rowOf) {
  const rows = new Map([...samples].map(([{ name }, own]) => [name, rowOf(own)]));
  const first = (row) => Object.values(row)[0];
  const withRatio = (row) => ({ ...row, "× Matter.js": rounded(first(row) / first(rows.get("Matter.js"))) });
  console.log(`\n${title}`);
  console.table(Object.fromEntries([...rows].map(([name, row]) => [name, withRatio(row)])));
}

const frameRow = (runs) => ({
  "main thread, ms": medianOf(runs, "mainThread"),
  "of which script": medianOf(runs, "script"),
  "frames a second": medianOf(runs, "fps"),
});

const PARTS = {
  bytes() {
    const sizes = ({ script }) => ({
      gzip: gzipSync(script, { level: 9 }).length,
      raw: Buffer.byteLength(script),
    });
    compare("Bytes", new Map(contestants.map((each) => [each, each])), sizes);
    const [part, whole] = [articleScript, widgetScript].map((script) => sizes({ script }));
    console.log("\nA build with only the four article demos (target: at most 2/3 of the whole)");
    console.table({ "--only": { ...part, "× the whole": rounded(part.gzip / whole.gzip) } });
  },

  async start(browser) {
    // One start can take twice as long as the next, so the median needs many.
    const samples = await interleaved(browser, 75, measure.firstFrame);
    const row = (times) => ({ ms: rounded(median(times)), fastest: rounded(Math.min(...times)) });
    compare(
      "Script start to first drawn frame (median of 75; target: at most 2.5 × Matter.js, and ideally 1)",
      samples,
      row,
    );
  },

  async late(browser) {
    const rows = {};
    for (const name of await sitePages()) {
      const { painted, stills, atTop, atFigure } = await visitLate(browser, name);
      rows[name] = {
        "painted before the script": painted,
        "stills in sight by then": stills,
        "layout shift at the top": rounded(atTop),
        "the worst at any figure": rounded(atFigure),
      };
    }
    console.log("\nThe site on a phone, with the script a second late (target: a shift of at most 0.05)");
    console.table(rows);
  },

  async many(browser) {
    const [few, many] = [[], []];
    for (let round = 0; round < 9; round++) {
      few.push(await lateStart(browser, FEW));
      many.push(await lateStart(browser, MANY));
    }
    const row = (times) => ({
      ms: rounded(median(times)),
      [`× ${FEW}`]: rounded(median(times) / median(few)),
    });
    console.log(
      "\nThe longest block when a late script starts the figures (median of 9; target: at most 1.3)",
    );
    console.table({ [`${FEW} figures`]: row(few), [`${MANY} figures`]: row(many) });
  },

  async frame(browser) {
    const samples = await interleaved(browser, 5, measure.frameTime);
    const method = `median of 5 runs of ${PLAY_SECONDS} s; target: at most 0.5 × Matter.js`;
    compare(`A frame of ${FIGURES} ball stacks that fall and settle (${method})`, samples, frameRow);
  },

  async moving(browser) {
    const entrants = contestants.filter(({ alwaysSettles }) => !alwaysSettles);
    const samples = await interleaved(browser, 5, measure.frameTime, { entrants, restitution: 1 });
    const method = `median of 5 runs of ${PLAY_SECONDS} s; target: at most 0.75 × Matter.js for an author's loop`;
    compare(`The same with every ball bouncing throughout (${method})`, samples, frameRow);
  },

  async defined(browser) {
    const rows = {};
    for (const [kind, most] of Object.entries(GROWTH_CASES)) {
      const quarter = await withWidgets(browser, definedFrame, { kind, count: most / 4 });
      const full = await withWidgets(browser, definedFrame, { kind, count: most });
      rows[`${most} ${kind}`] = { ms: rounded(full), "× a quarter as many": rounded(full / quarter) };
    }
    console.log("\nA step and a picture of a defined figure at its limits (median of 41; in step is 4)");
    console.table(rows);
  },

  async pile(browser) {
    const runs = [];
    for (let round = 0; round < 5; round++) runs.push(await measure.pile(browser));
    console.log("\nThe sandbox's pile, drawing included (median of 5 runs of 3 s)");
    console.table({
      pile: {
        bodies: runs[0].bodies,
        "awake at the end": medianOf(runs, "moving"),
        "frames a second": medianOf(runs, "fps"),
        "steps a second": medianOf(runs, "stepsPerSecond"),
        "main thread, ms": medianOf(runs, "mainThread"),
        "of which script": medianOf(runs, "script"),
      },
    });
  },

  async seek(browser) {
    const rows = {};
    for (const demo of ARTICLE_DEMOS)
      rows[demo] = { ms: rounded(await withWidgets(browser, measure.slowestSeek, demo)) };
    console.log("\nThe slowest seek() in ten minutes of history");
    console.table(rows);
  },

  async long(browser) {
    const runs = [];
    for (let round = 0; round < 3; round++) runs.push(await longPage(browser));
    console.log(`\n${WIDGETS} widgets in an 800 px column, at pixel ratio 2 (median of 3)`);
    console.table({
      "Canvas memory after loading, MiB": { now: medianOf(runs, "loaded"), target: 100 },
      "The most while scrolling to the end, MiB": { now: medianOf(runs, "scrolled"), target: 100 },
      "A link within the page: canvases redrawn": { now: medianOf(runs, "redrawn"), target: 0 },
      "A link within the page: longest block, ms": { now: medianOf(runs, "blocked") },
    });
  },

  async heavy(browser) {
    const rows = {};
    for (const name of Object.keys(HEAVY_CASES)) {
      const ms = await heavyCase(browser, name);
      rows[name] = { ms: ms === undefined ? `not done in ${LIMIT_SECONDS} s` : rounded(ms) };
    }
    console.log("\nThe longest block of the page (one run; target: under 1000 ms beyond the reading)");
    console.table(rows);
  },

  async reading(browser) {
    const rows = {};
    for (const count of [190, 1900]) {
      for (const [way, ms] of Object.entries(await readingTimes(browser, count))) {
        rows[`${count}: ${way}`] = { ms: rounded(ms), "ms a polygon": rounded(ms / count) };
      }
    }
    console.log("\nReading polygons of 256 vertices (one run; target: the same time for each polygon)");
    console.table(rows);
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}"; the parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const browser = await launch();
try {
  console.log(`Headless Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const part of asked) await PARTS[part](browser);
} finally {
  await browser.close();
}
