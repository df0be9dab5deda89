import assert from "node:assert/strict";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, emptyFolder, install, run } from "./project.mjs";

const folder = await install(await emptyFolder());

test("the installed module computes in Node, with no DOM", async () => {
  const script = `
    import { World, collide, demos } from "collision-widgets";
    import "collision-widgets/listing";
    const ball = (x) => ({ shape: "circle", r: 10, x, y: 100 });
    const world = new World({ bodies: [ball(300)] });
    world.step(300);
    console.log(JSON.stringify([demos(), collide(ball(0), ball(15)), world.bodies()]));`;
  await writeFile(join(folder, "main.mjs"), script);
  const { stdout, stderr } = await run(folder, process.execPath, ["main.mjs"]);
  const [demos, contact, [ball]] = JSON.parse(stdout);
  assert.ok(demos.some(({ id }) => id === "ball-stack"));
  assert.deepEqual([contact.normal, contact.depth], [[1, 0], 5]);
  assert.ok(Math.abs(ball.y - 290) < 1, `the ball rests at ${ball.y}, not on the floor`);
  assert.equal(stderr, "");
});

async function compile(module, resolution) {
  await cp(new URL("consumer.mts", import.meta.url), join(folder, "consumer.mts"));
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  const flags = `--strict --noEmit --target es2022 --module ${module} --moduleResolution ${resolution}`;
  await run(folder, process.execPath, [tsc, ...flags.split(" "), "consumer.mts"]);
}

for (const [module, resolution] of [
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
]) {
  test(`the types accept right use and refuse wrong use, with ${resolution} resolution`, () =>
    assert.doesNotReject(compile(module, resolution)));
}

test("the types compile beside a React that has no types", async () => {
  await mkdir(join(folder, "node_modules/react"));
  await writeFile(join(folder, "node_modules/react/index.js"), "");
  await assert.doesNotReject(compile("esnext", "bundler"));
});
