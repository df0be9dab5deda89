// Bundles the shell and the generated modules into www/pkg/. Run by `cargo xtask build`.

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { generateDtsBundle } from "dts-bundle-generator";
import { build, transform, type BuildOptions, type Plugin } from "esbuild";

const tsconfig = "tsconfig.json";
const entry = "src/shell/index.ts";
const site = "www/site/main.ts";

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

const common: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "ascii",
  target: "es2022",
  // Packages' ES builds can be tree-shaken; their CommonJS builds cannot.
  mainFields: ["module", "main"],
  plugins: [cssAsText, workerAsText],
  tsconfig,
  logLevel: "warning",
  // The glue's unused loader has one. The build checks that none reaches the output.
  logOverride: { "empty-import-meta": "silent" },
};

async function bundle(source: string, format: "esm" | "iife", name: string): Promise<void> {
  // Node prints the whole line on which an uncaught error was thrown.
  const lineLimit = format === "esm" ? 500 : 0;
  await build({ ...common, entryPoints: [source], format, lineLimit, outfile: `www/pkg/${name}` });
}

await Promise.all([
  bundle(entry, "esm", "collision-widgets.mjs"),
  bundle("src/shell/script.ts", "iife", "collision-widgets.js"),
  existsSync(site) && bundle(site, "iife", "site.js"),
]);

const output = { inlineDeclareGlobals: true, exportReferencedTypes: false, noBanner: true };
const types = generateDtsBundle([{ filePath: entry, output }], { preferredConfigPath: tsconfig });
await writeFile("www/pkg/collision-widgets.d.mts", types.join(""));
