// The build's part in the notices: each script's banner, and a record of the npm packages in the scripts.

import { readFileSync, writeFileSync } from "node:fs";
import type { Metafile } from "esbuild";
import { license, name, version } from "../../package.json";

export const banner = {
  js: `/*! ${name} ${version} | ${license} licence | Bundled code: see THIRD-PARTY-NOTICES.md */`,
};

const STEPS = ["scripts", "tutorial"] as const;
type Step = (typeof STEPS)[number];

const record = (step: Step): string => `target/generated/packages-in-${step}.json`;

/** Records the folder of each package that has code left after tree shaking. */
export function recordPackages(step: Step, metafiles: Metafile[]): void {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  writeFileSync(record(step), JSON.stringify([...new Set(folders)].sort()));
}

export function recordedPackages(): string[] {
  return [...new Set(STEPS.flatMap((step) => JSON.parse(readFileSync(record(step), "utf8")) as string[]))];
}
