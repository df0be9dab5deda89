// Ways to put the same falling balls in a page.
//
// Each has the `script` that a reader downloads, and `start`, the source of a function that runs
// in the page and fills one element with a playing figure. All but the article's listing return
// something with a `snapshot`, by which a measurement checks that the balls really moved.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const read = (path) => readFile(new URL(path, import.meta.url), "utf8");

export const widgetScript = await read("../../www/pkg/collision-widgets.js");
export const articleScript = await read("../../target/article-demos.js");

function startWidget(host, { restitution }) {
  const element = document.createElement("collision-widget");
  element.setAttribute("demo", "ball-stack");
  element.setAttribute("restitution", restitution);
  return host.appendChild(element).widget;
}

/** With no controls, as the others have none. */
function startOnCanvas(host, { restitution }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 300 });
  return CollisionWidgets.mount(host.appendChild(canvas), "ball-stack", { params: { restitution } });
}

/** The same balls and bin, under the loop of examples/figures/balls.js. */
function startDefined(host, { balls, left, right, restitution }) {
  const element = document.createElement("collision-widget");
  Object.assign(element, { demo: "my-balls", bin: right - left, restitution, scene: { bodies: balls } });
  return host.appendChild(element).widget;
}

function startMatter(element, { balls, left, right, floor, restitution }) {
  const { Bodies, Body, Composite, Engine, Render, Runner } = window.Matter;
  // Matter.js counts gravity in px/ms² and velocity in px a step.
  const engine = Engine.create({ gravity: { y: 500, scale: 1e-6 } });
  const wall = (x, y, w, h) => Bodies.rectangle(x, y, w, h, { isStatic: true });
  const walls = [
    wall(left - 50, 0, 100, 2000),
    wall(right + 50, 0, 100, 2000),
    wall(300, floor + 50, 800, 100),
  ];
  Composite.add(engine.world, walls);
  for (const [index, { x, y, r, vx, vy }] of balls.entries()) {
    const colour = (lightness) => `hsl(${index * 24},75%,${lightness}%)`;
    const render = { fillStyle: colour(55), strokeStyle: colour(75), lineWidth: 1.5 };
    // Its usual friction would bring even elastic balls to rest.
    const losses = restitution === 1 ? { friction: 0, frictionAir: 0 } : {};
    const ball = Bodies.circle(x, y, r, { restitution, ...losses, render });
    Body.setVelocity(ball, { x: vx / 60, y: vy / 60 });
    Composite.add(engine.world, ball);
  }
  const options = { width: 600, height: 300, wireframes: false, background: "#0d1117" };
  Render.run(Render.create({ element, engine, options }));
  Runner.run(Runner.create(), engine);
  const moving = engine.world.bodies.filter(({ isStatic }) => !isStatic);
  const snapshot = () => ({
    frame: (engine.timing.timestamp * 60) / 1000,
    bodies: moving.map(({ position }) => ({ ...position })),
  });
  return { snapshot };
}

function startListing(host, { balls }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 300 });
  host.append(canvas);
  const own = window.listing(600, 300, canvas.getContext("2d"));
  balls.forEach(({ x, y, r, vx, vy }, index) => Object.assign(own[index], { x, y, r, vx, vy }));
}

/** The articles are not part of the repository, so their listing takes part only where they are. */
async function articleListing() {
  const shared =
    process.env.COLLISION_WIDGETS_SHARED ?? fileURLToPath(new URL("../../../shared", import.meta.url));
  const articles = join(shared, "articles");
  if (!existsSync(join(articles, "listings.mjs"))) {
    console.log(`The article's listing is left out: ${articles} is not there.`);
    return [];
  }
  const { cut } = await import(pathToFileURL(join(articles, "listings.mjs")));
  const script = `function listing(W, H, ctx) {\n${cut(articles, "ball-stack")}\nreturn balls; }`;
  return [{ name: "the article's listing", script, start: String(startListing), alwaysSettles: true }];
}

export const contestants = [
  { name: "collision-widgets", script: widgetScript, start: String(startWidget) },
  { name: "the same on a bare canvas", script: widgetScript, start: String(startOnCanvas) },
  {
    name: "an author's own loop",
    script: widgetScript + (await read("../../examples/figures/balls.js")),
    start: String(startDefined),
  },
  {
    name: "Matter.js",
    script: await read("node_modules/matter-js/build/matter.min.js"),
    start: String(startMatter),
  },
  ...(await articleListing()),
];
