// The shell's modules that need neither the wasm nor a DOM, for tests of what no export shows whole.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Imports a TypeScript file, given by its path from `src/shell/`. */
export async function importSource(path) {
  const entry = fileURLToPath(new URL(`../../src/shell/${path}`, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    mainFields: ["module", "main"],
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
