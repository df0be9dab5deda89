// `notices write FILE` lists the licences of what the last build ships; `notices check FILE` compares.

import { readFileSync, writeFileSync } from "node:fs";
import { crates, standardLibrary } from "./notices/crates.ts";
import { sections } from "./notices/notice.ts";
import { packages } from "./notices/packages.ts";

const [action, file = ""] = process.argv.slice(2);

const notices = (): string => `# Third-party notices

collision-widgets is under the MIT licence, in \`LICENSE\`. Its scripts, its command and its site also hold the code below; each
script has only some of it. \`cargo xtask notices\` writes this file.

## JavaScript packages

${sections(packages())}
## Rust crates, in the wasm

${sections(crates())}
## Rust's standard library, in the wasm

${standardLibrary()}`;

try {
  if (action === "write") writeFileSync(file, notices());
  else if (readFileSync(file, "utf8") !== notices())
    throw new Error(`${file} is stale; run \`cargo xtask notices\`.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
