// Writes VS Code's HTML custom data from what the demos declare. Run by `cargo xtask build`, after the bundle.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { OPTION_NAMES } from "#declared";
import type * as Library from "../www/pkg/collision-widgets.mjs";

interface Entry {
  name: string;
  description?: string;
}

interface Attribute extends Entry {
  values?: Entry[];
  /** `v` is VS Code's name for an attribute that needs no value. */
  valueSet?: "v";
}

const built = pathToFileURL("www/pkg/collision-widgets.mjs").href;
const demos = ((await import(built)) as typeof Library).demos();

const named = (...names: string[]): Entry[] => names.map((name) => ({ name }));

/** Demos share names, so an entry has a line for each demo that uses it. */
function acrossDemos<Item extends { name: string }>(
  itemsOf: (demo: Library.DemoInfo) => Item[],
  describe: (item: Item) => string,
): Entry[] {
  const lines = new Map<string, string[]>();
  for (const demo of demos) {
    for (const item of itemsOf(demo)) {
      lines.set(item.name, [...(lines.get(item.name) ?? []), `${demo.id}: ${describe(item)}`]);
    }
  }
  return [...lines].map(([name, each]) => ({ name, description: each.join("\n\n") }));
}

function describeParam({ label, type, min, max, default: usual }: Library.ParamInfo): string {
  return `${label.en}${type === "number" ? `, from ${min} to ${max}` : ""}; ${usual} by default.`;
}

function choicesOf(name: string): Entry[] | undefined {
  const params = demos.flatMap((demo) => demo.params).filter((param) => param.name === name);
  const choices = params.flatMap(({ type, choices = [] }) =>
    type === "boolean" ? ["true", "false"] : choices,
  );
  return choices.length ? named(...new Set(choices)) : undefined;
}

const params = acrossDemos((demo) => demo.params, describeParam);
const layers = acrossDemos(
  (demo) => demo.layers,
  ({ label }) => label.en,
);
const quantities = acrossDemos<Library.ParamInfo | Library.ValueInfo>(
  (demo) => [...demo.values, ...demo.params],
  ({ label }) => label.en,
);
const CONTROLS = ["play", "reset", "timeline", "rate", "description", "stepper", "link", "html", "editor"];

type Described = Omit<Attribute, "name">;

/** Its type makes a new option fail to compile until it is described here. */
const OPTIONS: Record<(typeof OPTION_NAMES)[number] | "data-frame", Described> = {
  demo: {
    description: "The demo to show.",
    values: demos.map(({ id, title, hint }) => ({ name: id, description: `${title.en}. ${hint.en}` })),
  },
  src: { description: "The address of a scene file, which replaces the demo's start." },
  scene: { description: "A scene as JSON, which replaces the demo's start." },
  seed: { description: "A whole number. Same seed, same run." },
  shared: { description: "A string from share(): opens that frame, paused." },
  paused: { description: "Opens it paused.", valueSet: "v" },
  lang: { description: "By default, the page's language.", values: named("ja", "en") },
  theme: { description: "Its colours.", values: named("dark", "light", "auto") },
  show: { description: "Draws only these layers.", values: [...named("none"), ...layers] },
  hide: { description: "Takes these layers away.", values: layers },
  highlight: { description: "Draws these layers, and dims the rest.", values: layers },
  controls: {
    description: "What is under the picture: true, false, all, or a list of controls.",
    values: [...named("true", "false", "all", ...CONTROLS), ...params],
  },
  handles: {
    description: "The list of what the reader may do to the bodies.",
    values: named("none", ...new Set(demos.flatMap((demo) => demo.handles))),
  },
  step: { description: "Draws that step of the algorithm, counted from 1." },
  rate: { description: "The playback speed, from 0.05 to 4." },
  "data-frame": { description: "The frame that the stills command draws." },
};

const FOR: Attribute = { name: "for", description: "The figure's id." };
const NAME: Attribute = { name: "name", description: "One of its values or parameters.", values: quantities };

const tags: (Entry & { attributes: Attribute[] })[] = [
  {
    name: "collision-widget",
    description: "An interactive figure.",
    attributes: [
      ...Object.entries(OPTIONS).map(([name, described]) => ({ name, ...described })),
      ...params.map((param) => ({ ...param, values: choicesOf(param.name) })),
    ],
  },
  {
    name: "collision-value",
    description: "A figure's value or parameter, in a sentence.",
    attributes: [FOR, NAME, { name: "digits", description: "The number of decimals, from 0 to 20." }],
  },
  {
    name: "collision-highlight",
    description: "Words that light up a layer of a figure.",
    attributes: [
      FOR,
      { name: "layer", description: "One or more of its layers.", values: layers },
      { name: "reveal", description: "Makes it a button that shows the layers.", valueSet: "v" },
    ],
  },
  {
    name: "collision-when",
    description: "Words that show while a value or parameter is neither null nor false.",
    attributes: [
      FOR,
      NAME,
      { name: "equals", description: "Shows them while it is this, instead." },
      { name: "not", description: "Inverts the condition.", valueSet: "v" },
    ],
  },
  {
    name: "collision-listing",
    description: "A code block that CollisionListing.run runs, and that the reader can change.",
    attributes: [
      { name: "id", description: "The name by which run knows it, and its draft is saved." },
      { name: "for", description: "The id of the figure that Run brings into view." },
      { name: "hidden", description: "Holds code that runs and is not shown.", valueSet: "v" },
    ],
  },
];

await writeFile("www/pkg/html-custom-data.json", JSON.stringify({ version: 1.1, tags }, undefined, 2));
