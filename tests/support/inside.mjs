// Modules of the shell that the package does not export.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const file = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Bundles these modules of src/shell/, and imports all that they export. */
export async function importInside(...paths) {
  const { outputFiles } = await build({
    stdin: {
      contents: paths.map((path) => `export * from "./${path}";`).join(""),
      resolveDir: file("src/shell"),
    },
    tsconfig: file("tsconfig.json"),
    bundle: true,
    format: "esm",
    mainFields: ["module", "main"],
    write: false,
    logLevel: "error",
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
