// Bundles the shell and the generated modules into www/pkg/. Run by `cargo xtask build`, and by
// `cargo xtask build --only` as `bundle FOLDER FILE`, which writes one script from that folder's modules.

import { readFile } from "node:fs/promises";
import { build, transform, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { banner, recordPackages } from "./notices/bundled.ts";

const [generated = "target/generated", out] = process.argv.slice(2);

/** `import css from "./x.css"` gives the minified text, for a constructed style sheet. */
const cssAsText: Plugin = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const { code, warnings } = await transform(source, { loader: "css", minify: true, sourcefile: path });
      return { contents: code.trim(), loader: "text", warnings };
    });
  },
};

/** `import script from "./x.ts?worker"` gives that module bundled, as the text of a Worker's script. */
const workerAsText: Plugin = {
  name: "worker-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /worker\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== "?worker") return undefined;
      const { outputFiles } = await build({ ...common, entryPoints: [path], format: "iife", write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

const generatedModules: Plugin = {
  name: "generated-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^#/ }, ({ path, kind }) =>
      bundler.resolve(`./${generated}/${path.slice(1)}`, { kind, resolveDir: process.cwd() }),
    );
  },
};

const json5Letters: Plugin = {
  name: "json5-letters",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/lib\/unicode$/ }, ({ kind }) =>
      bundler.resolve("./src/shell/input/json5-letters.ts", { kind, resolveDir: process.cwd() }),
    );
  },
};

/** What went into each script. A worker has its own, because its page's script sees only text. */
const metafiles: Metafile[] = [];

const keepMetafile: Plugin = {
  name: "keep-metafile",
  setup(bundler) {
    bundler.onEnd(({ metafile }) => void (metafile && metafiles.push(metafile)));
  },
};

const common: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "ascii",
  target: "es2022",
  // Packages' ES builds can be tree-shaken; their CommonJS builds cannot.
  mainFields: ["module", "main"],
  plugins: [cssAsText, workerAsText, generatedModules, json5Letters, keepMetafile],
  metafile: true,
  tsconfig: "tsconfig.json",
  logLevel: "warning",
  // The glue's unused loader has one. The build checks that none reaches the output.
  logOverride: { "empty-import-meta": "silent" },
};

async function bundle(source: string, format: "esm" | "iife", outfile: string): Promise<void> {
  // Node prints the whole line on which an uncaught error was thrown.
  const lineLimit = format === "esm" ? 500 : 0;
  await build({ ...common, entryPoints: [source], format, lineLimit, banner, outfile });
}

/** Its libraries are inside it, so that the package needs no others. Some of them are CommonJS. */
async function bundleCommand(): Promise<void> {
  const outfile = "www/pkg/command.cjs";
  const entryPoints = ["src/command/main.ts"];
  // CommonJS has no `import.meta`, and the glob library passes this to `createRequire`.
  const define = { "import.meta.url": "__filename" };
  await build({ ...common, entryPoints, platform: "node", define, lineLimit: 500, banner, outfile });
}

async function bundlePackage(): Promise<void> {
  await Promise.all([
    bundle("src/shell/index.ts", "esm", "www/pkg/collision-widgets.mjs"),
    bundle("src/shell/script.ts", "iife", "www/pkg/collision-widgets.js"),
    bundle("src/listing/index.ts", "esm", "www/pkg/collision-listing.mjs"),
    bundle("src/listing/script.ts", "iife", "www/pkg/collision-listing.js"),
    bundle("www/site/main.ts", "iife", "www/pkg/site.js"),
    bundle("www/site/gallery.ts", "iife", "www/pkg/gallery.js"),
    bundle("www/site/maker/main.tsx", "iife", "www/pkg/maker.js"),
    bundleCommand(),
  ]);
  recordPackages("scripts", metafiles);
}

try {
  await (out ? bundle("src/shell/script-only.ts", "iife", out) : bundlePackage());
} catch (error) {
  // esbuild has printed its own errors, and a stack would push them off the screen.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
