// Projects outside the checkout that install the package as an author would.

import { execFile } from "node:child_process";
import { cp, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

const SCRIPTS = ["collision-widgets.js", "collision-listing.js"];

const top = await realpath(await mkdtemp(join(tmpdir(), "collision-widgets-")));
after(() => rm(top, { recursive: true, force: true, maxRetries: 3 }));

export const emptyFolder = () => mkdtemp(join(top, "project-"));

/** Runs a program to its end and gives its `stdout` and `stderr`. A failure shows both. */
export function run(cwd, program, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const options = { cwd, shell, env: { ...process.env, ...env }, timeout: 20 * 60_000, maxBuffer: 2 ** 26 };
  return new Promise((resolve, reject) => {
    execFile(program, shell ? args.map((arg) => `"${arg}"`) : args, options, (error, stdout, stderr) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve({ stdout, stderr }),
    );
  });
}

export const npm = (cwd, args, env) => run(cwd, "npm", [...args, "--no-audit", "--no-fund"], env);

/** Packs the checkout. Gives the tarball's `path` and the `files` in it. */
export async function pack(...flags) {
  const folder = await emptyFolder();
  const { stdout } = await npm(checkout, ["pack", "--json", "--pack-destination", folder, ...flags]);
  const [{ filename, files }] = Object.values(JSON.parse(stdout));
  return { path: join(folder, filename), files: files.map((file) => file.path) };
}

/** Runs `npm install` on `source` (by default, a tarball of the current build) in `folder`. */
export async function install(folder, source, env) {
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) await writeFile(manifest, '{ "private": true }');
  await npm(folder, ["install", "--prefer-offline", source ?? (await pack("--ignore-scripts")).path], env);
  return folder;
}

/** A copy of one of `examples/`, with the package installed as by {@link install}. */
export async function example(name, source, env) {
  const folder = await emptyFolder();
  const filter = (path) => !["node_modules", ...SCRIPTS].includes(basename(path));
  await cp(join(checkout, "examples", name), folder, { recursive: true, filter });
  return install(folder, source, env);
}

/** Copies the installed classic scripts to where a site without a bundler expects them. */
export async function copyScript(folder, subfolder = ".") {
  for (const script of SCRIPTS)
    await cp(join(folder, "node_modules/collision-widgets/www/pkg", script), join(folder, subfolder, script));
}
