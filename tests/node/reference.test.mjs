// Writes docs/demos.md from the declarations when UPDATE_DOCS is set; otherwise checks that it is current.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { demos } from "../../www/pkg/collision-widgets.mjs";

const PAGE = new URL("../../docs/demos.md", import.meta.url);
const HEAD = `# Demos and their parameters

<!-- Generated from src/demos by \`UPDATE_DOCS=1 cargo xtask test node\`. -->

Set a parameter as an attribute, in \`params\`, or with \`set\`. One that restarts goes back to frame 0; the others take
effect as the demo runs. [Scenes](scenes.md#what-each-demo-takes) lists each demo's stage and the bodies that it takes.
`;

function row({ name, label, type, min, max, choices, restarts, default: usual }) {
  const values = {
    boolean: "`true`, `false`",
    number: `${min} to ${max}`,
    choice: `\`${choices?.join("`, `")}\``,
  };
  return `| \`${name}\` | ${label.en} | ${values[type]} | \`${usual}\` | ${restarts ? "yes" : "no"} |\n`;
}

function section({ id, title, hint, params }) {
  const head = "\n| parameter | label | values | default | restarts |\n|---|---|---|---|---|\n";
  return `\n## \`${id}\`\n\n**${title.en}.** ${hint.en}\n${params.length ? head + params.map(row).join("") : ""}`;
}

test("the parameter reference matches the declarations", () => {
  const page = HEAD + demos().map(section).join("");
  if (process.env.UPDATE_DOCS) writeFileSync(PAGE, page);
  assert.equal(
    readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n"),
    page,
    "run `UPDATE_DOCS=1 cargo xtask test node`",
  );
});
