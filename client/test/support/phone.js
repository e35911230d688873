// A client on a phone whose reception and storage a test can spoil.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../../tests/browser/support/server.js";
import * as engine from "../../../web/engine/engine.js";
import { Client, textStorage } from "../../src/index.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
export const PASSWORD = "trumpf buur nell";

/** A round of Klaberjass that scores `points + 10` for its declarer, and the rest for the other. */
export const round = (points, declarer = 0) => ({
  declarer,
  trump: "H",
  card_points: declarer ? [null, points] : [points, null],
  last_trick: declarer,
});

export const table = (game = "klaberjass", names = ["Müller", "Bjørn"], options = undefined) => ({
  game,
  options,
  players: names.map((name) => ({ name })),
});

export const noAnswer = () => Promise.reject(new TypeError("fetch failed"));

export class Phone {
  /** What the storage holds. */
  texts = new Map();
  hasReception = true;
  /** Stands between the client and the server. */
  network = (send) => send();
  /** Asked before each call to the storage. */
  storageFails = () => false;
  /** `METHOD /path` of each request that was tried. */
  asked = [];
  /** @type {Client} */
  client;
  #power = new AbortController();

  constructor(server, settings = {}) {
    this.settings = { server: server.url, engine, retryMs: 40, waitMs: PATIENCE_MS, ...settings };
  }

  /** Starts the app anew. Whatever the last one was doing reaches neither storage nor server. */
  async boot({ running = true } = {}) {
    this.kill();
    const { signal } = (this.#power = new AbortController());
    const call = (work) => async (key, text) => {
      if (signal.aborted || this.storageFails(key)) throw new Error("The storage failed.");
      return work(key, text);
    };
    const storage = textStorage({
      getAllKeys: call(() => [...this.texts.keys()]),
      getItem: call((key) => this.texts.get(key)),
      setItem: call((key, text) => this.texts.set(key, text)),
      removeItem: call((key) => this.texts.delete(key)),
    });
    const fetch = async (url, options) => {
      const request = `${options.method} ${new URL(url).pathname}`;
      this.asked.push(request);
      if (signal.aborted || !this.hasReception) return noAnswer();
      return this.network(() => globalThis.fetch(url, options), request);
    };
    this.client = new Client({ ...this.settings, storage, fetch });
    await Promise.all([this.client.disk.open(), this.client.rules.load()]);
    if (running) this.client.start();
    return this;
  }

  kill() {
    this.#power.abort();
    this.client?.close();
  }

  /** As a browser's `online` and `offline` events do, it also tells the client. */
  reception(on) {
    this.hasReception = on;
    this.client.start();
  }

  get api() {
    return this.client.api;
  }

  async register(username) {
    await this.client.account.register({ username, password: PASSWORD });
    return this;
  }

  async sitDownAt(pad) {
    return this.client.openMatch(await this.client.join((await pad.joinCode()).code));
  }

  /** Waits until the server has all that this phone wrote. */
  sent = () => eventually(() => assert.deepEqual(this.client.waiting, []));
}

/**
 * One server for a file's tests, and phones that end with their test.
 * @param {string[]} [flags] of the server
 */
export function usePhones(flags) {
  const phones = [];
  const stage = {
    server: undefined,
    /** Not yet booted. */
    blank: (settings) => phones[phones.push(new Phone(stage.server, settings)) - 1],
    phone: (settings) => stage.blank(settings).boot(),
  };
  before(async () => (stage.server = await startServer({ flags })));
  afterEach(() => phones.splice(0).forEach((phone) => phone.kill()));
  after(() => stage.server.stop());
  return stage;
}

/** Waits for what a feed or a retry brings by itself. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

export const showsTotals = (pad, ...totals) =>
  eventually(() => assert.deepEqual(pad.match.totals, totals));

export const asks = (pad, ...choices) =>
  eventually(() => assert.deepEqual(pad.conflict?.choices, choices));
