// Firefox and WebKit, driven by WebDriver: Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

const ENGINES = {
  firefox: {
    driver: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless", "--width=1000", "--height=1000"] } },
  },
  webkit: {
    // WebKitGTK has no headless mode.
    driver: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1100x24", "WebKitWebDriver"],
    capabilities: {},
  },
};

export const ENGINE_NAMES = Object.keys(ENGINES);

/** The first truthy result of `attempt`. */
export async function poll(what, attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser. `send(path, body)` is a command of its session: a POST, or with no body a GET. */
export async function startSession(engine) {
  const { driver, capabilities } = ENGINES[engine];
  const port = await freePort();
  // In a process group of its own, so that one signal ends the driver, the browser and the display.
  const child = spawn(driver[0], [...driver.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`${driver[0]} is not on PATH; \`cargo xtask test ${engine}\` installs it`, { cause });
  });
  child.unref();
  process.once("exit", () => child.exitCode === null && process.kill(-child.pid));
  process.once("SIGINT", () => process.exit(130));

  async function request(path, body, method = body ? "POST" : "GET") {
    const headers = { "content-type": "application/json" };
    const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine}: ${value.error}: ${value.message}`);
    return value;
  }

  await poll(`${engine}'s driver`, () => {
    if (child.exitCode !== null) throw new Error(`\`${driver.join(" ")}\` ended with code ${child.exitCode}`);
    return request("/status").catch(() => false);
  });
  const { sessionId } = await request("/session", { capabilities: { alwaysMatch: capabilities } });
  return {
    send: (path, body) => request(`/session/${sessionId}${path}`, body),
    close: () => request(`/session/${sessionId}`, undefined, "DELETE"),
  };
}
