// Writes the modules that the shell imports as `#embedded`, `#declared` and `#panels`, from the wasm's
// bytes and from what its demos declare. Run by `cargo xtask build` as `generate FOLDER [ID...]`.

import { readFile, writeFile } from "node:fs/promises";

interface Param {
  name: string;
  type: string;
  choices?: string[];
}

interface Declarations {
  options: string[];
  shapeKeys: string[];
  shapeSynonyms: string[];
  bodyKeys: string[];
  controls: string[];
  penColors: string[];
  markKinds: string[];
  mostBodies: number;
  mostDefinedBodies: number;
  mostMarks: number;
  mostDataBytes: number;
  demos: { info: { id: string; params: Param[] }; panel: string | null }[];
}

interface Glue {
  initSync(options: { module: Uint8Array }): void;
  declarations(): Declarations;
}

const [folder = "", ...only] = process.argv.slice(2);
const read = (name: string): Promise<Buffer> => readFile(`${folder}/${name}`);
const write = (name: string, lines: string[]): Promise<void> =>
  writeFile(`${folder}/${name}.ts`, `${lines.join("\n")}\n`);
const json = (value: unknown): string => JSON.stringify(value, undefined, 2);

const wasm = await read("core_bg.wasm");
// Node would take the glue's file for CommonJS.
const glue = (await import(
  `data:text/javascript;base64,${(await read("core.js")).toString("base64")}`
)) as Glue;
glue.initSync({ module: wasm });
const { demos, ...declared } = glue.declarations();

const ids = demos.map(({ info }) => info.id);
await writeFile(`${folder}/ids.json`, json(ids));

// A demo names its snippets, so one whose name is not in the wasm belongs to a demo that was left out.
const snippets = Object.entries(JSON.parse(String(await read("snippets.json"))) as object).filter(
  ([name]) => !only.length || wasm.includes(name),
);
await write("embedded", [
  'import { hexToBytes } from "@noble/hashes/utils.js";',
  // Hex compresses better than base64, because a byte is always spelt the same.
  // Inside the function, the text would be scanned twice.
  `const hex = "${wasm.toString("hex")}";`,
  "export const wasmBytes = (): Uint8Array => hexToBytes(hex);",
  `export const snippets: Record<string, { file: string; code: string }> = ${json(Object.fromEntries(snippets))};`,
]);

// Demos may give one name different types: `gravity` is a number in the stacks and a switch in the finale.
const params = new Map<string, Set<string>>();
for (const { name, type, choices } of demos.flatMap(({ info }) => info.params)) {
  params.set(name, new Set([...(params.get(name) ?? []), ...(choices?.map(json) ?? [type])]));
}
await write("declared", [
  `export type BuiltInDemoId = ${ids.map(json).join(" | ")};`,
  `export const OPTION_NAMES = ${json(declared.options)} as const;`,
  `export const PARAM_NAMES = ${json([...params.keys()])} as const;`,
  `export const SHAPE_KEYS = ${json(declared.shapeKeys)};`,
  `export const SHAPE_SYNONYMS = ${json(declared.shapeSynonyms)};`,
  `export const BODY_KEYS = ${json(declared.bodyKeys)};`,
  `export const CONTROL_NAMES = ${json(declared.controls)};`,
  `export const PEN_COLORS = ${json(declared.penColors)} as const;`,
  `export const MARK_KINDS = ${json(declared.markKinds)} as const;`,
  `export const MOST_BODIES = ${declared.mostBodies};`,
  `export const MOST_DEFINED_BODIES = ${declared.mostDefinedBodies};`,
  `export const MOST_MARKS = ${declared.mostMarks};`,
  `export const MOST_DATA_BYTES = ${declared.mostDataBytes};`,
  "export interface Params {",
  ...[...params].map(([name, types]) => `  ${json(name)}?: ${[...types].join(" | ")};`),
  "}",
]);

const panels = [...new Set(demos.flatMap(({ panel }) => panel ?? []))];
const panelFile = (name: string): string =>
  name.endsWith("-exercise") ? `exercises/${name.replace("-exercise", "")}/panel.ts` : `panel/${name}.ts`;
await write("panels", [
  'import type { Panel } from "../../src/shell/panel/controls.ts";',
  ...panels.map((name, i) => `import { panel as panel${i} } from "../../src/shell/${panelFile(name)}";`),
  `export const panels: Record<string, Panel> = { ${panels.map((name, i) => `${json(name)}: panel${i}`).join(", ")} };`,
]);
