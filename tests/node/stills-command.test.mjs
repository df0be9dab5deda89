// `collision-widgets stills`, run on an author's files.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import markdownIt from "markdown-it";
import { still } from "../../www/pkg/collision-widgets.mjs";

const COMMAND = fileURLToPath(new URL("../../www/pkg/command.cjs", import.meta.url));
const BOXES = '<collision-widget id="boxes" demo="aabb-overlap" show="x-range"></collision-widget>';
const value = (text) => `<collision-value for="boxes" name="overlap-x" digits="1">${text}</collision-value>`;
const withoutStills = (html) => html.replace(/<img slot="still" [^>]*data-still[^>]*>/g, "");
const savedAs = (src, demo) =>
  `<collision-widget demo="${demo}"><img slot="still" src="${src}" data-still></collision-widget>`;

/** A folder that holds these files. */
function project(t, files) {
  const folder = fs.mkdtempSync(join(tmpdir(), "stills-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  function write(name, content) {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return {
    path,
    write,
    node,
    read: (name, encoding = "utf8") => fs.readFileSync(path(name), encoding),
    /** A still, less the stamp that ends it. */
    picture: (name) => fs.readFileSync(path(name), "utf8").replace(/<!-- collision-widgets .* -->\n$/, ""),
    list: () => fs.readdirSync(folder).sort(),
    run: (...args) => node(COMMAND, "stills", ...args),
  };
}

test("it adds the still, the value and the state, keeps every other byte, and then changes nothing", (t) => {
  const page = (number, first, second) =>
    `\ufeff<!DOCTYPE html>\r\n<!-- ${BOXES} -->\r\n<textarea>${BOXES}</textarea>\r\n` +
    `<P CLASS=a>😀 &amp ${value(`<b> ${number} </b>`)}\r\n` +
    `<collision-when for=boxes name=hit${first}>Hit</collision-when>` +
    `<collision-when for=boxes name=hit not${second}>Apart</collision-when>\r\n` +
    `<Collision-Widget title='a > b' id=boxes\r\n DEMO=“aabb-overlap” show=x-range></Collision-Widget>`;
  const { run, read, picture, list } = project(t, { "a b.html": page("?", " hidden", "") });
  assert.equal(run("a b.html").status, 0);
  const html = read("a b.html");
  assert.equal(withoutStills(html), page("30.0", "", " hidden"));
  assert.match(
    html,
    /x-range><img slot="still" src="a%20b.boxes.still.svg" width="600" height="300" alt=".*30 px/,
  );
  assert.equal(picture("a b.boxes.still.svg"), still("aabb-overlap", { show: "x-range" }));

  const { status, stdout, stderr } = run("a b.html");
  assert.deepEqual([status, stdout, stderr, read("a b.html")], [0, "", "", html]);
  assert.deepEqual(list(), ["a b.boxes.still.svg", "a b.html"]);
});

test("a figure has the scene and the still that Markdown parts from it, and not the page's own data", (t) => {
  const scene = { bodies: [{ shape: "circle", r: 20, x: 300, y: 50 }] };
  const json = (attributes) =>
    `<script type="application/json"${attributes}>${JSON.stringify(scene)}</script>`;
  const text = [
    `<collision-widget id="wrapped"\n  demo="ball-stack">\n${json("")}\n</collision-widget>`,
    `Text\n<collision-widget id="under" demo="ball-stack">\n${json("")}`,
    '<img slot="still"\n  loading="lazy">\n</collision-widget>',
    `Text\n<collision-widget id="own" demo="ball-stack">\n\n<img slot="still" src="own.png">\n\n</collision-widget>`,
    `Text <collision-widget id="closed" demo="ball-stack"></collision-widget>\n${json(' id="data"')}`,
  ].join("\n\n");
  const { run, read, picture, list } = project(t, { "a.html": markdownIt({ html: true }).render(text) });
  const first = run("a.html");
  assert.deepEqual([first.status, first.stderr], [0, ""]);
  assert.deepEqual(list(), ["a.closed.still.svg", "a.html", "a.under.still.svg", "a.wrapped.still.svg"]);
  assert.equal(picture("a.wrapped.still.svg"), still("ball-stack", { scene }));
  assert.equal(picture("a.under.still.svg"), still("ball-stack", { scene }));
  assert.equal(picture("a.closed.still.svg"), still("ball-stack"));
  const html = read("a.html");
  assert.equal(html.match(/<img/g).length, 4);
  assert.match(html, /loading="lazy" src="a.under.still.svg"/);

  const { status, stdout, stderr } = run("a.html");
  assert.deepEqual([status, stdout, stderr, read("a.html")], [0, "", "", html]);
});

test("a still shows the lesson, unless the figure is paused or names a frame, with its scene", (t) => {
  const scene = { bodies: [{ shape: "circle", r: 20, x: 300, y: 50, label: '"</b>&' }] };
  const figures = {
    plays: ['demo="ball-stack" theme="light"', "", { theme: "light" }],
    waits: ['demo="ball-stack" paused', "", { frame: 0 }],
    named: ['demo="ball-stack" data-frame="20" iterations="1"', "", { frame: 20, params: { iterations: 1 } }],
    file: ['demo="ball-stack" src="scene.json?v=2"', "", { scene }],
    child: [
      'demo="ball-stack"',
      `<script type="application/json">${JSON.stringify(scene)}</script>`,
      { scene },
    ],
  };
  const tags = Object.entries(figures).map(
    ([id, [attributes, child]]) => `<collision-widget id="${id}" ${attributes}>${child}</collision-widget>`,
  );
  const { run, picture } = project(t, {
    "a.html": tags.join("\n"),
    "scene.json": Buffer.from(`\ufeff${JSON.stringify(scene)}`, "utf16le"),
  });
  assert.equal(run("a.html").stderr, "");
  for (const [id, [, , options]] of Object.entries(figures))
    assert.equal(picture(`a.${id}.still.svg`), still("ball-stack", options), id);
});

test("its own stills follow an edit, while an author's alt, still and files stay", (t) => {
  const own = '<collision-widget demo="gjk"><img slot="still" src="mine.png"></collision-widget>';
  const { run, read, picture, write } = project(t, {
    "a.html": own + BOXES + BOXES,
    "a.boxes.still.svg": "mine",
  });
  run("a.html");
  const edited = read("a.html").replace(/alt="[^"]*"/, "alt='My words'");
  write("a.html", edited.replaceAll('show="x-range"', 'show="y-range"'));
  assert.equal(run("a.html").status, 0);
  assert.ok(read("a.html").startsWith(own));
  assert.match(
    read("a.html"),
    /boxes-2.still.svg"[^>]*alt='My words'.*boxes-3.still.svg"[^>]*alt="[^"]*On y/,
  );
  assert.equal(picture("a.boxes-2.still.svg"), still("aabb-overlap", { show: "y-range" }));
  assert.equal(read("a.boxes.still.svg"), "mine");
});

test("a page in two languages gets a still and a value in each, where it asks", (t) => {
  const shape = (lang) => `<p lang="${lang}"><collision-value for="g" name="shape-a"></collision-value></p>`;
  const images = '<img slot="still" lang="ja"><img slot="still" lang="en" src="images/g.svg" data-still>';
  const figure = `<collision-widget id="g" demo="gjk" shape-a="circle">${images}</collision-widget>`;
  const { run, read, picture } = project(t, {
    "a.html": `<meta charset="utf-8">${figure}${shape("ja")}${shape("en")}`,
  });
  assert.equal(run("a.html").status, 0);
  const params = { "shape-a": "circle" };
  assert.equal(picture("a.g.ja.still.svg"), still("gjk", { params, lang: "ja" }));
  assert.equal(picture("images/g.svg"), still("gjk", { params }));
  assert.match(read("a.html"), />円<.*>Circle</);
});

test("a page in another encoding keeps its bytes, and reads as the same page in UTF-8 does", (t) => {
  const html = (charset, word) =>
    `<html lang="ja"><meta charset="${charset}">${word}${value(word)}${word}${BOXES}${word}`;
  const utf16 = () => Buffer.from(`\ufeff${html("", "表示")}`, "utf16le");
  const legacy = {
    shift_jis: "\x95\\\x8e\xa6",
    "euc-jp": "\xc9\xbd\xbc\xa8",
    "iso-2022-jp": "\x1b$BI=<(\x1b(B",
  };
  const { run, read, write } = project(t, { "a.html": html("utf-8", "表示") });
  run("a.html");
  const expected = read("a.html");
  assert.match(expected, /alt="[^"]*[ぁ-ん]/);
  const cases = [
    ...Object.entries(legacy).map(([name, word]) => [name, Buffer.from(html(name, word), "latin1")]),
    ["utf-16le", utf16()],
    ["utf-16be", utf16().swap16()],
  ];
  for (const [encoding, bytes] of cases) {
    write("a.html", bytes);
    assert.equal(run("a.html").status, 0, encoding);
    const text = new TextDecoder(encoding, { fatal: true })
      .decode(read("a.html", null))
      .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
      .replace(/charset="[^"]*"/, 'charset="utf-8"');
    assert.equal(text, expected, encoding);
    assert.equal(run("a.html").stdout, "", encoding);
  }
});

test("a mistake is told with its line, and that page alone is left unchanged", (t) => {
  const mistakes = [
    ['<collision-widget demo="gkj"></collision-widget>', /Did you mean "gjk"/],
    ['<collision-widget demo="ball-stack" iterations="many"></collision-widget>', /iterations is "many"/],
    [
      '<collision-widget demo="sandbox" src="gone.json"></collision-widget>',
      /"gone.json" could not be loaded/,
    ],
    ['<collision-value for="boxs" name="hit"></collision-value>', /Did you mean "boxes"/],
    ['<collision-highlight for="boxes" layer="z"></collision-highlight>', /layer "z" is unknown/],
    ['<p><collision-value for="boxes" name="hit" /> and my words</p>', /has no end tag/],
    [value("<b>3</b> and my words"), /holds more than its value/],
    [
      '<collision-widget demo="gjk"><img slot="still" src="good.html" data-still></collision-widget>',
      /cannot be saved/,
    ],
  ];
  const bad = [BOXES, ...mistakes.map(([html]) => html)].join("\r\n");
  const { run, read, list } = project(t, { "bad.html": bad, "good.html": BOXES });
  const { status, stderr } = run("bad.html", "good.html");
  for (const [i, [, message]] of mistakes.entries())
    assert.match(
      stderr.split("\n").find((line) => line.startsWith(`bad.html:${i + 2}: `)) ?? stderr,
      message,
    );
  assert.deepEqual([status, read("bad.html")], [1, bad]);
  assert.deepEqual(list(), ["bad.html", "good.boxes.still.svg", "good.html"]);
});

test("what it cannot edit safely is refused, and a page with no figure is not touched", (t) => {
  const files = {
    "post.md": BOXES,
    "latin.html": `caf\xe9 ${BOXES}`,
    "plain.html": "caf\xe9",
    "empty.html": "",
  };
  const { run, read, write, list } = project(t, {});
  for (const [name, text] of Object.entries(files)) write(name, Buffer.from(text, "latin1"));
  const { status, stdout, stderr } = run("plain.html", "empty.html");
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
  for (const [name, cause] of [
    ["post.md", /^post.md: It is not an .html file/],
    ["latin.html", /^latin.html: It is not valid UTF-8/],
    ["gone.html", /^gone.html: .*no such file/],
  ]) {
    const { status, stderr } = run(name);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.deepEqual(Object.fromEntries(list().map((name) => [name, read(name, "latin1")])), files);
  assert.equal(run().status, 2);
});

test("a run that is killed while it writes the page leaves the page whole", (t) => {
  const dying = `const fs = require("node:fs"), { writeSync } = fs;
    fs.writeSync = (file, bytes, ...rest) => {
      if (!bytes.includes("<collision-widget")) return writeSync(file, bytes, ...rest);
      writeSync(file, bytes.subarray(0, 10));
      process.kill(process.pid, "SIGKILL");
    };`;
  const { node, run, read } = project(t, { "a.html": BOXES, "dying.cjs": dying });
  assert.equal(node("--require", "./dying.cjs", COMMAND, "stills", "a.html").signal, "SIGKILL");
  assert.equal(read("a.html"), BOXES);
  assert.equal(run("a.html").status, 0);
  assert.match(read("a.html"), /<img slot="still"/);
});

test("a page keeps its permissions, and a link to it stays a link", (t) => {
  const { run, path, read } = project(t, { "real.html": BOXES });
  fs.chmodSync(path("real.html"), 0o640);
  fs.symlinkSync("real.html", path("a.html"));
  run("a.html");
  assert.ok(fs.lstatSync(path("a.html")).isSymbolicLink());
  assert.equal(fs.statSync(path("real.html")).mode & 0o777, 0o640);
  assert.match(read("real.html"), /<img slot="still"/);
});

test("a figure that only a browser can open is skipped with a note, and so is its prose", (t) => {
  const html = `<collision-widget id="boxes" demo="my-own"></collision-widget>${value("?")}
    <collision-widget demo="sandbox" src="/scene.json"></collision-widget>`;
  const { run, read } = project(t, { "a.html": html });
  const { status, stderr } = run("a.html");
  assert.deepEqual([status, read("a.html")], [0, html]);
  assert.match(stderr, /^a.html:1: note: .*"my-own".*\na.html:2: note: .*"\/scene.json"/);
});

test("scripts share one scope, and one that throws stops the run at its line", (t) => {
  const { run, read } = project(t, {
    "a.html": BOXES,
    "one.js": "const first = CollisionWidgets.demos()[0].id;",
    "two.js": "\nthrow new Error(first);",
  });
  const { status, stderr } = run("a.html", "--script", "one.js", "--script", "two.js");
  assert.deepEqual([status, stderr, read("a.html")], [1, "two.js:2: correction-compare\n", BOXES]);
});

test("a figure that a script defines shows frame 0 or its data-frame, and its failure is a mistake", (t) => {
  const script = `CollisionWidgets.define("my-slide", {
    title: "A slide",
    scene: { bodies: [{ shape: "circle", r: 10, x: 100, y: 100 }] },
    values: ["side"],
    step({ bodies: [ball], frame }) {
      if (frame > 20) throw new Error("too far");
      ball.x += 10;
    },
    draw: (pen, { bodies: [ball] }) => ({ side: ball.x < 150 ? "<left>" : "right" }),
  });`;
  const figure = (attributes) => `<collision-widget demo="my-slide" ${attributes}></collision-widget>`;
  const { run, read } = project(t, {
    "slide.js": script,
    "a.html": `${figure('id="a"')}${figure('id="b" data-frame="10"')}<collision-value for="b" name="side"></collision-value>`,
    "bad.html": figure('data-frame="30"'),
  });
  const { status, stderr } = run("a.html", "bad.html", "--script", "slide.js");
  assert.match(read("a.a.still.svg"), /<circle cx="100"/);
  assert.match(read("a.b.still.svg"), /<circle cx="200"/);
  assert.match(read("a.html"), />&lt;left&gt;</);
  assert.equal(status, 1);
  assert.match(stderr, /^bad.html:1: .*step.*too far/m);
});

test("a full disk leaves the page whole, and no other file, and is an error", (t) => {
  const page = BOXES + "words ".repeat(40_000);
  const { path, read, list } = project(t, { "a.html": page });
  const limited = ["-c", 'ulimit -f 100; exec "$@"', "sh", process.execPath, COMMAND, "stills", "a.html"];
  const { status, stdout, stderr } = spawnSync("sh", limited, { cwd: path("."), encoding: "utf8" });
  assert.ok(read("a.html") === page, "the page is whole");
  assert.deepEqual([status, list()], [1, ["a.boxes.still.svg", "a.html"]]);
  assert.match(stderr, /^a.html: .*file too large/);
  assert.doesNotMatch(stdout, /a\.html/);
});

test("an author's SVG and an edited still are never replaced, whatever their names", (t) => {
  const { run, read, picture, write } = project(t, { "seed.html": BOXES });
  run("seed.html");
  const drawn = read("seed.boxes.still.svg");
  for (const theirs of [
    '<svg xmlns="http://www.w3.org/2000/svg" role="img">\n<title>Mine</title>\n</svg>\n',
    drawn.replace("<title>", "<title>My "),
    `${drawn}<!-- Mine -->\n`,
  ]) {
    write("a.html", savedAs("mine.svg", "gjk"));
    write("b.html", savedAs("b.gjk.still.svg", "gjk"));
    write("mine.svg", theirs);
    write("b.gjk.still.svg", theirs);
    const { status, stderr } = run("a.html", "b.html");
    assert.deepEqual([status, read("mine.svg"), read("b.gjk.still.svg")], [1, theirs, theirs]);
    assert.match(stderr, /^a.html:1: .*"mine.svg".*no stamp/);
    assert.match(read("b.html"), /src="b.gjk-2.still.svg"/);
    assert.equal(picture("b.gjk-2.still.svg"), still("gjk"));
  }
});

test("a still from before stamps is refreshed under the command's own name, and refused under any other", (t) => {
  const old = fs.readFileSync(new URL("../fixtures/unstamped-still.svg", import.meta.url), "utf8");
  const { run, read, picture, path } = project(t, {
    "a.html": savedAs("a.gjk.still.svg", "gjk"),
    "a.gjk.still.svg": old,
    "b.html": savedAs("old.svg", "gjk"),
    "old.svg": old,
  });
  assert.equal(run("a.html", "b.html").status, 1);
  assert.deepEqual([picture("a.gjk.still.svg"), read("old.svg")], [still("gjk"), old]);
  fs.rmSync(path("old.svg"));
  assert.equal(run("b.html").status, 0);
  assert.equal(picture("old.svg"), still("gjk"));
});

test("a stamp outlives Git's line ends, a move of the site, and a new name for the page", (t) => {
  const { run, read, picture, write, path } = project(t, { "old/a--é b.html": savedAs("i/x.svg", "gjk") });
  run("old/a--é b.html");
  assert.doesNotMatch(read("old/i/x.svg"), /<!--.*--.*-->/, "it is valid XML");
  fs.renameSync(path("old"), path("new"));
  write("new/i/x.svg", read("new/i/x.svg").replaceAll("\n", "\r\n"));
  write("new/b.html", savedAs("i/x.svg", "impulse"));
  assert.match(run("new/b.html").stderr, /a--é b.html shows another figure/);
  fs.rmSync(path("new/a--é b.html"));
  assert.equal(run("new/b.html").status, 0);
  assert.equal(picture("new/i/x.svg"), still("impulse"));
});

test("two pages share a still only while it is the same picture, in one run or in two", (t) => {
  const { run, picture, write } = project(t, {});
  const show = (first, second) => {
    write("a.html", savedAs("x.svg", first));
    write("in/b.html", savedAs("../x.svg", second));
  };
  show("gjk", "impulse");
  for (const pages of [["a.html", "in/b.html"], ["in/b.html"]]) {
    const { status, stderr } = run(...pages);
    assert.deepEqual([status, picture("x.svg")], [1, still("gjk")]);
    assert.match(stderr, /^in.b.html:1: .*a.html shows another figure/);
  }
  show("impulse", "impulse");
  assert.deepEqual([run("in/b.html", "a.html").status, picture("x.svg")], [0, still("impulse")]);
  assert.equal(run("a.html", "in/b.html").stdout, "");
  show("gjk", "impulse");
  assert.deepEqual([run("a.html").status, picture("x.svg")], [1, still("impulse")]);
});

test("automatic names avoid another page's still, and one that this page keeps", (t) => {
  const figure = (id, demo, child = "") =>
    `<collision-widget id="${id}" demo="${demo}">${child}</collision-widget>`;
  const { run, read, picture, write } = project(t, {
    "a.html": figure("b.c", "gjk"),
    "a.b.html": figure("c", "impulse"),
  });
  assert.deepEqual([run("a.html").status, run("a.b.html").status], [0, 0]);
  assert.deepEqual(
    [picture("a.b.c.still.svg"), picture("a.b.c-2.still.svg")],
    [still("gjk"), still("impulse")],
  );
  assert.equal(run("a.b.html", "a.html").stdout, "");

  write("copy.html", read("a.html").replace('"gjk"', '"torque"'));
  write("a.html", figure("b.c", "torque") + figure("d", "gjk", '<img slot="still" src="a.b.c.still.svg">'));
  assert.equal(run("copy.html", "a.html").status, 0);
  assert.equal(picture("a.b.c.still.svg"), still("gjk"));
});

test("under a relative <base href>, every address is read and written as a browser reads it", (t) => {
  const scene = { bodies: [{ shape: "circle", r: 20, x: 300, y: 50 }] };
  const figures = `<collision-widget demo="ball-stack" src="s.json"></collision-widget>${savedAs("i/x.svg", "gjk")}`;
  for (const base of ["..", "../", "../other/index.html?a/b", "sub/", "#top"]) {
    const { run, read, picture, write } = project(t, {
      "my posts/a.html": `<base target="_top"><base href="${base}"><base href="/">${figures}`,
    });
    const fileAt = (address) =>
      decodeURIComponent(new URL(address, new URL(base, "https://example.com/my posts/a.html")).pathname);
    write(fileAt("s.json"), JSON.stringify(scene));
    assert.equal(run("my posts/a.html").stderr, "", base);
    const [first, second] = [...read("my posts/a.html").matchAll(/<img [^>]*src="(.*?)"/g)].map((it) =>
      fileAt(it[1]),
    );
    assert.equal(first, "/my posts/a.ball-stack.still.svg");
    assert.deepEqual([picture(first), picture(second)], [still("ball-stack", { scene }), still("gjk")]);
  }
});

test("under an absolute <base href>, a page that needs a still is refused with the cause", (t) => {
  const own = BOXES.replace("><", '><img slot="still" src="mine.png"><') + value("?");
  for (const base of ["https://example.com/blog/", " /blog/", "//example.com"]) {
    const head = `<base href="${base}">`;
    const { run, read, list } = project(t, { "a.html": head + BOXES, "b.html": head + own });
    const { status, stderr } = run("a.html", "b.html");
    assert.deepEqual([status, read("a.html"), list()], [1, head + BOXES, ["a.html", "b.html"]]);
    assert.ok(stderr.startsWith("a.html:1: ") && stderr.includes(head), stderr);
    assert.match(read("b.html"), />30.0</);
  }
});

test("Windows-1252 is read with its quotation marks and dashes", (t) => {
  const scene =
    '{"bodies": [{"shape": "circle", "r": 20, "x": 300, "y": 50, "label": "Newton\x92s \x96 \x80"}]}';
  const page = `<meta charset="windows-1252">\x93<collision-widget demo="sandbox" scene='${scene}'></collision-widget>`;
  const { run, read } = project(t, { "a.html": Buffer.from(page, "latin1") });
  assert.equal(run("a.html").status, 0);
  assert.match(read("a.sandbox.still.svg"), /Newton’s – €/);
  assert.equal(withoutStills(read("a.html", "latin1")), page);
});

test("a pattern is expanded unless a file has that name, and one that matches nothing is an error", (t) => {
  const pages = ["[id].html", "i.html", "in/deep/a.html"];
  const { run, read } = project(t, {
    ...Object.fromEntries(pages.map((name) => [name, BOXES])),
    "once.js": "const once = 1;",
  });
  const done = () => pages.filter((name) => read(name) !== BOXES);
  assert.deepEqual([run("[id].html").status, done()], [0, ["[id].html"]]);
  const { status, stderr } = run("*.htm", "*.html");
  assert.deepEqual(
    [status, stderr, done()],
    [1, "*.htm: No file matches this pattern.\n", pages.slice(0, 2)],
  );
  assert.deepEqual([run("**/*.html", "--script", "*.mjs").status, done()], [1, pages.slice(0, 2)]);
  assert.deepEqual([run("**/*.html", "--script", "once.js", "--script", "*.js").status, done()], [0, pages]);
});

test("a script's CollisionListing.run is used for each page that has its listings", (t) => {
  const page = (code) => `<collision-listing id="size"><pre>${code}</pre></collision-listing>
    <collision-widget id="f" demo="my-ball"></collision-widget><collision-value for="f" name="r" digits="0"></collision-value>`;
  const { run, read } = project(t, {
    "a.html": page("const R = 1 &lt; 2 ? 11 : 0;"),
    // As MkDocs writes it.
    "b.html": page("const R = 22;").replace(/<collision-listing.*?>/, "<p>$&</p>"),
    "c.html": BOXES,
    "wrong.html": `\n${page("const R = 1;\nmissing();")}`,
    "figure.js": `CollisionListing.run(["size"], ({ R }) =>
      CollisionWidgets.define("my-ball", { title: "A ball", values: ["r"], draw: () => ({ r: R }) }));`,
  });
  assert.equal(run("c.html", "a.html", "b.html", "--script", "figure.js").status, 0);
  assert.deepEqual(
    ["a.html", "b.html"].map((name) => /(\d+)<\/collision-value>/.exec(read(name))[1]),
    ["11", "22"],
  );
  const { status, stderr } = run("wrong.html", "--script", "figure.js");
  assert.deepEqual(
    [status, stderr],
    [1, 'wrong.html:2: The listing "size", line 2: missing is not defined\n'],
  );
});

test("the example article has its still, up to date", (t) => {
  const folder = new URL("../../examples/article/", import.meta.url);
  const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(new URL(name, folder), "utf8")]);
  const { run, read } = project(t, Object.fromEntries(files));
  const { status, stdout, stderr } = run("index.html", "--script", "figure.js");
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
  assert.equal(read("index.pile.still.svg").match(/<circle/g).length >= 20, true);
});
