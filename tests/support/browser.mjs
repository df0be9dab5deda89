// A real Chromium, and a web server on loopback for it to visit.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

const WHOLE_BROWSER = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/** The same engine, with no window to set up for each page. */
const HEADLESS_SHELL = ["chromium-headless-shell", "chrome-headless-shell"];

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

function findChromium(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || candidates.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its program");
  return found;
}

/** Starts headless Chromium. The other `options` are Playwright's; `args` are added to the usual ones. */
export function launch({ preferShell = false, args = [], ...options } = {}) {
  const names = preferShell ? [...HEADLESS_SHELL, ...WHOLE_BROWSER] : WHOLE_BROWSER;
  return chromium.launch({ executablePath: findChromium(names), args: [...QUIET, ...args], ...options });
}

/**
 * Serves `dir` (a path or a file URL) on a free port. The `url` has no trailing slash.
 *
 * `headers` go on every response. `routes` maps a path, such as "/a.html", to its body, to
 * `{ body, headers, status }`, or to a Node request handler. It is read at each request.
 */
export async function serve(dir, { headers = {}, routes = {} } = {}) {
  const root = resolve(dir instanceof URL ? fileURLToPath(dir) : dir);

  async function answer(request, response) {
    const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const name = path.endsWith("/") ? `${path}index.html` : path;
    response.setHeader("content-type", TYPES[extname(name) || ".html"] ?? "application/octet-stream");
    const setAll = (all) => Object.entries(all).forEach(([key, value]) => response.setHeader(key, value));
    setAll(headers);

    const route = routes[path];
    if (typeof route === "function") return route(request, response);
    if (route !== undefined) {
      const reply = typeof route === "string" || route instanceof Uint8Array ? { body: route } : route;
      setAll(reply.headers ?? {});
      return response.writeHead(reply.status ?? 200).end(reply.body);
    }
    // Chromium asks for this by itself, and logs a console error if it is missing.
    if (path === "/favicon.ico") return response.writeHead(204).end();
    const file = join(root, name);
    const body = file.startsWith(root + sep) && (await readFile(file).catch(() => null));
    return body ? response.end(body) : response.writeHead(404).end("Not found");
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => response.destroy(error));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
