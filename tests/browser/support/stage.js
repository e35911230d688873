// One server and one Chromium, on which a test opens as many devices as it needs.

import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { Device } from "./device.js";
import { startLink } from "./link.js";
import { startServer } from "./server.js";

/** @import { BrowserContextOptions } from "playwright-core" */

/** How long a test waits for something to appear. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Another name for the loopback address, which Chromium does not trust as it does `localhost`. */
export const INSECURE_HOST = "club.test";

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

export class Stage {
  url = "";
  /** What a demo prints as the way in. */
  link = "";
  /** @type {import("playwright-core").Browser | undefined} */
  #browser;
  /** @type {(() => Promise<void>) | undefined} */
  #stopServer;
  /** @type {Device[]} */
  #devices = [];
  /** @type {{profile: string, link: Awaited<ReturnType<typeof startLink>>} | undefined} */
  #lasting;

  /** @param {() => Promise<{url: string, link?: string, stop: () => Promise<void>}>} [serve] */
  async start(serve = startServer) {
    ({ url: this.url, link: this.link = "", stop: this.#stopServer } = await serve());
    this.#browser = await chromium.launch(launching());
  }

  async stop() {
    await this.#browser?.close();
    await this.#stopServer?.();
  }

  /** @param {BrowserContextOptions} [options] */
  phone = (options) => this.#open({ ...PHONE, ...options });

  /** @param {BrowserContextOptions} [options] */
  desktop = (options) => this.#open({ ...DESKTOP, ...options });

  /** @param {Device} device */
  async tabOf(device) {
    return this.#add(await device.page.context().newPage());
  }

  /** A phone with a browser and a disk of its own, behind a link that can be cut. */
  async lastingPhone() {
    this.#lasting ??= {
      profile: await mkdtemp(join(tmpdir(), "jasskeeper-profile-")),
      link: await startLink(this.url),
    };
    const { profile, link } = this.#lasting;
    const options = { ...launching(), ...PHONE, baseURL: link.url, locale: "en-GB" };
    const context = await chromium.launchPersistentContext(profile, options);
    context.setDefaultTimeout(PATIENCE_MS);
    return this.#add(context.pages()[0]);
  }

  /**
   * Kills every process of the lasting phone's browser, and starts it again with no reception.
   * @param {Device} phone
   */
  async killAndReopen(phone) {
    const context = phone.page.context();
    const tools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
    const closed = new Promise((done) => context.once("close", done));
    // The browser leads a process group of its own.
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
    this.#lasting.link.cut();
    return this.lastingPhone();
  }

  /** Mends the lasting phone's link. Nothing tells the page. */
  giveReception = () => this.#lasting.link.mend();

  /** Closes the devices, and throws if a script failed or a policy was broken on any. */
  async clear() {
    const devices = this.#devices.splice(0);
    const faults = devices.flatMap((device) => device.faults);
    for (const device of devices) await device.page.context().close();
    if (this.#lasting) {
      await this.#lasting.link.stop();
      await rm(this.#lasting.profile, { recursive: true, force: true });
      this.#lasting = undefined;
    }
    if (faults.length) throw new Error(`The page reported:\n${faults.join("\n")}`);
  }

  /** @param {BrowserContextOptions} options */
  async #open(options) {
    if (!this.#browser) throw new Error("The stage has not started.");
    const context = await this.#browser.newContext({
      baseURL: this.url,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    if (process.env.WEB_FROM_DISK) await serveFromDisk(context);
    context.setDefaultTimeout(PATIENCE_MS);
    return this.#add(await context.newPage());
  }

  /** @param {import("playwright-core").Page} page */
  #add(page) {
    const device = new Device(page);
    this.#devices.push(device);
    return device;
  }
}

/**
 * The stage of a test file.
 * @param {Parameters<Stage["start"]>[0]} [serve]
 */
export function useStage(serve) {
  const stage = new Stage();
  before(() => stage.start(serve));
  afterEach(() => stage.clear());
  after(() => stage.stop());
  return stage;
}

/**
 * Saves rebuilding the server after each edit of a page.
 * @param {import("playwright-core").BrowserContext} context
 */
const serveFromDisk = (context) =>
  context.route(/\/(app|client)\/\w+\//, (route) => {
    const file = new URL(route.request().url()).pathname.replace("/app/", "/web/");
    return route.fulfill({ path: join(import.meta.dirname, "../../..", file) });
  });

const launching = () => ({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
  ],
});

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"]
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on the PATH. Install it, or name it in CHROMIUM.");
  return found;
}
