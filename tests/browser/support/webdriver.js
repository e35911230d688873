// Firefox and WebKit as Debian ships them. Playwright drives only its own builds, so this speaks
// the few W3C WebDriver commands that the tests need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./server.js";
import { PATIENCE_MS } from "./stage.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** @type {Record<string, {command: (port: number) => string[], capabilities: object}>} */
export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "network.proxy.type": 0, "intl.accept_languages": "en-GB" },
      },
    },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: {},
  },
};

/**
 * Tries until it succeeds, since a page draws in its own time.
 * @template Result
 * @param {() => Promise<Result>} attempt
 * @returns {Promise<Result>}
 */
export async function patiently(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** @param {(typeof BROWSERS)[string]} browser */
export async function startBrowser({ command, capabilities }) {
  const port = await freePort();
  const [program, ...flags] = command(port);
  // In a process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, flags, { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  const ended = once(driver, "exit");
  const end = () => process.kill(-driver.pid, "SIGTERM") && ended;

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  async function send(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${request.body}`);
    return value;
  }

  let session = "";
  try {
    await patiently(() => send("GET", "/status"));
    const started = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    session = `/session/${started.sessionId}`;
  } catch (error) {
    await end();
    throw error;
  }

  /** @type {(path: string, body?: object) => Promise<any>} */
  const post = (path, body = {}) => send("POST", session + path, body);
  /** @type {(script: string, ...args: unknown[]) => Promise<any>} */
  const run = (script, ...args) => post("/execute/sync", { script, args });
  /** @param {string} xpath of which the last match counts, since a dialog comes last */
  async function find(xpath) {
    const element = await post("/element", { using: "xpath", value: `(${xpath})[last()]` });
    await run("arguments[0].scrollIntoView({ block: 'center' })", element);
    return `/element/${element[ELEMENT]}`;
  }

  return {
    run,
    /** @param {string} url */
    visit: (url) => post("/url", { url }),
    back: () => post("/back"),
    // Firefox's own `/refresh` is a forced reload, which passes the service worker by.
    async reload() {
      const url = await send("GET", `${session}/url`);
      await post("/url", { url: "about:blank" });
      await post("/url", { url });
    },
    /** @param {string} xpath */
    waitFor: (xpath) => patiently(() => find(xpath)),
    /** @param {string} xpath */
    click: (xpath) => patiently(async () => post(`${await find(xpath)}/click`)),
    /** @type {(xpath: string, text: string) => Promise<void>} */
    type: (xpath, text) =>
      patiently(async () => {
        const input = await find(xpath);
        await post(`${input}/clear`);
        await post(`${input}/value`, { text });
      }),
    async stop() {
      await send("DELETE", session).finally(end);
    },
  };
}
