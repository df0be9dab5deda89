// Writes the package's type declarations, and fails on a type error in the shell. Run by `cargo xtask build`.

import { readFile, writeFile } from "node:fs/promises";
import { generateDtsBundle } from "dts-bundle-generator";

/** Each module's folder, and its name in the package. */
const MODULES = [
  ["src/shell", "collision-widgets"],
  ["src/listing", "collision-listing"],
];

const output = { inlineDeclareGlobals: true, exportReferencedTypes: false, noBanner: true };
for (const [folder, name] of MODULES) {
  const types = generateDtsBundle([{ filePath: `${folder}/index.ts`, output }], {
    preferredConfigPath: "tsconfig.json",
  });
  // It is added as it is written, because React's types are not here to compile it against.
  types.push(await readFile(`${folder}/react.d.ts`, "utf8"));
  await writeFile(`www/pkg/${name}.d.mts`, types.join("\n"));
}
