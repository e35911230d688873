// A phone or desktop, worked as a person would: by the names that a screen reader speaks.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";

const CLIENT = "/app/src/shell/client.js";

export class Device {
  /**
   * Script errors, broken policies, missing messages and `alert`s.
   * @type {string[]}
   */
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      // Chromium logs every refused request, and tests ask for refusals.
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
        this.faults.push(message.text());
      }
    });
    page.on("dialog", (dialog) => {
      this.faults.push(`A script opened a dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
  }

  /** The open dialog, or else the whole page. */
  get front() {
    return this.page.locator("body:not(:has(dialog[open])), dialog[open]").last();
  }

  /** The same, but never a page that is on its way out. */
  get ready() {
    return this.page.locator("body:not(:has(dialog[open], main[aria-busy])), dialog[open]").last();
  }

  /** A browser tells the page of a new address in a later task. Where it reloads, there is none. */
  #heard = () => this.page.evaluate(() => new Promise((done) => setTimeout(done))).catch(() => {});

  /** @param {string} path such as `/clubs` */
  async visit(path) {
    await this.page.goto(`/#${path}`);
    await this.#heard();
    await this.page.locator("main:not([aria-busy]) h1").waitFor();
  }

  /** @param {string | RegExp} name of a button or link */
  async tap(name) {
    const named = { name, exact: true };
    const control = this.ready.getByRole("button", named).or(this.ready.getByRole("link", named));
    // A button ignores taps until its last action has ended.
    await control.and(this.page.locator(":not([aria-busy])")).click();
    await this.#heard();
  }

  /**
   * @param {string | RegExp} label
   * @param {string | number} text
   */
  async type(label, text) {
    await this.ready.getByLabel(label, { exact: true }).fill(String(text));
  }

  /**
   * @param {string} group
   * @param {string | RegExp} name of one of its radio buttons
   */
  async choose(group, name) {
    await (await this.group(group)).getByRole("radio", { name, exact: true }).click();
  }

  /**
   * Ticks one of a group's boxes, or takes the tick away.
   * @param {string} group
   * @param {string} name
   */
  async tick(group, name) {
    await (await this.group(group)).getByRole("checkbox", { name, exact: true }).click();
  }

  /**
   * A group of controls. One that a round's form keeps behind a button is opened first.
   * @param {string} name
   */
  async group(name) {
    const group = this.ready.getByRole("group", { name, exact: true });
    const tool = this.ready.locator(".tools button").filter({
      has: this.page.getByText(name, { exact: true }),
    });
    // One look at both decides, and a page that is being drawn again has neither.
    let found = [];
    while (found.length === 0) {
      await group.or(tool).first().waitFor();
      found = await group.or(tool).evaluateAll((all) => all.map(({ localName }) => localName));
    }
    if (found.every((element) => element === "button")) await tool.click();
    return group;
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    await this.ready.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /**
   * Calls the API as this device's account, to set a scene or to see what the server holds.
   * The pad plays on where the server is slow, so a write that is under way goes first.
   * @param {"get" | "post" | "put" | "patch" | "delete"} method
   * @param {string} path
   * @param {any} [body] the query, for `get`
   * @param {object} [options]
   * @returns {Promise<any>}
   */
  async api(method, path, body, options) {
    if (this.page.url() === "about:blank") await this.visit("/");
    return this.page.evaluate(
      async ([module, method, ...rest]) => {
        const { api, online, outbox } = (await import(module)).client;
        if (online && !outbox.hindrance) await outbox.flushAll();
        return api[method](...rest);
      },
      [CLIENT, method, path, body, options],
    );
  }

  /** Settles once the rules run on this device, or cannot. */
  loadEngine = () =>
    this.page.evaluate(async (module) => (await import(module)).client.rules.load(), CLIENT);

  /**
   * Calls a function of the running app.
   * @param {string} module such as `shell/session`
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  call(module, name, ...values) {
    return this.page.evaluate(
      async ([module, name, ...values]) => (await import(module))[name](...values),
      [`/app/src/${module}.js`, name, ...values],
    );
  }

  /**
   * Audits the screen as it is, and again at a desktop's size in the dark.
   * @param {string} name
   */
  async survey(name) {
    const size = this.page.viewportSize();
    await this.audit(name);
    await this.page.setViewportSize({ width: 1280, height: 800 });
    await this.page.emulateMedia({ colorScheme: "dark" });
    await this.audit(name);
    await this.page.setViewportSize(size);
    await this.page.emulateMedia({ colorScheme: "light" });
  }

  /**
   * Fails if axe finds a serious violation or the page is wider than the screen. With `SHOTS` set
   * to a folder, it also saves a picture there.
   * @param {string} name of the screen
   */
  async audit(name) {
    const width = this.page.viewportSize()?.width ?? 0;
    // A page that is on its way out is dimmed.
    await this.page.locator("main:not([aria-busy])").waitFor();
    if (process.env.SHOTS) {
      const fullPage = (await this.page.locator("dialog[open]").count()) === 0;
      await this.page.screenshot({
        path: join(process.env.SHOTS, `${name}-${width}.png`),
        fullPage,
      });
    }
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await this.page.evaluate(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    assert.deepEqual(serious, [], `axe on ${name}`);
    const needed = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(needed <= width, `${name} is ${needed} pixels wide on a screen of ${width}`);
  }
}
