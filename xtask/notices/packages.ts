// The licences of the npm packages in the scripts.

import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { recordedPackages } from "./bundled.ts";
import type { Notice } from "./notice.ts";

export function packages(): Notice[] {
  return recordedPackages().map((folder) => {
    const manifest = readFileSync(`${folder}/package.json`, "utf8");
    const { name, version, license } = JSON.parse(manifest) as Record<"name" | "version" | "license", string>;
    return { name, version, licence: license, texts: licenceTexts(folder) };
  });
}

function licenceTexts(folder: string): string[] {
  const read = (pattern: string): string[] =>
    globSync(pattern, { cwd: folder, absolute: true, caseSensitiveMatch: false })
      .sort()
      .map((file) => readFileSync(file, "utf8"));
  const files = read("{licence,license,copying,notice}*");
  if (files.length > 0) return files;
  // Some old packages end their README with the licence instead.
  return read("readme*").flatMap(
    (readme) => /^Copyright .*Permission is hereby granted.*/ms.exec(readme) ?? [],
  );
}
