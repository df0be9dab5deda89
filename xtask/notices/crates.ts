// The licences of the Rust code in the wasm.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Notice } from "./notice.ts";

/** As cargo-bundle-licenses writes it. */
interface Library {
  package_name: string;
  package_version: string;
  license: string;
  licenses: { license: string; text: string }[];
}

const STANDARD_LIBRARY = "xtask/notices/rust-std.md";

const cargo = (line: string): string =>
  execFileSync("cargo", line.split(" "), { cwd: "wasm", encoding: "utf8", stdio: "pipe" });

export function crates(): Notice[] {
  const found = cargo("bundle-licenses --format json --prefer MIT --prefer Apache-2.0");
  const libraries = (JSON.parse(found) as { third_party_libraries: Library[] }).third_party_libraries;
  // That also lists macros, which only run in the compiler.
  const tree = cargo(
    "tree --locked --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none",
  );
  const [, ...linked] = tree.matchAll(/^(\S+) v(\S+)/gm);
  return linked.map(([, name = "", version = ""]) => {
    const library = libraries.find((it) => it.package_name === name && it.package_version === version);
    const texts = library?.licenses.map(({ text }) => text) ?? [];
    return {
      name,
      version,
      licence: library?.license ?? "",
      texts: texts.includes("NOT FOUND") ? [] : texts,
    };
  });
}

/** Cargo does not list the standard library's parts, but their panic messages name them. */
export function standardLibrary(): string {
  const notice = readFileSync(STANDARD_LIBRARY, "utf8");
  const wasm = readFileSync("target/generated/core_bg.wasm", "latin1");
  for (const [, name] of wasm.matchAll(/\/rust\/deps\/([\w-]+?)-\d+\./g)) {
    if (!notice.includes(`| ${name} |`))
      throw new Error(`The wasm holds ${name}; add it to ${STANDARD_LIBRARY}.`);
  }
  return notice;
}
