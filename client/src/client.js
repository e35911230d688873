// Everything that a scorepad needs but its screens.

import { Account } from "./account.js";
import { AccountFeed } from "./changes.js";
import { Disk } from "./disk.js";
import { Evenings } from "./evening.js";
import { Feeds } from "./feed.js";
import { ApiError, Http, ignore } from "./http.js";
import { KeptMatches, PREFIX } from "./kept.js";
import { LiveMatch, WatchedMatch } from "./live-match.js";
import { Outbox } from "./outbox.js";
import { Puller } from "./pull.js";
import { predates } from "./restore.js";
import { Rules } from "./rules.js";
import { uuid } from "./values.js";
import { CHANGE_CLOSED } from "./writes.js";

/** @import { NewMatch } from "../schema.js" */
/** @import { Options } from "./http.js" */

/**
 * @typedef {object} Settings
 * @property {string} server its origin, such as `https://jass.example`
 * @property {import("./disk.js").Storage} storage
 * @property {import("./rules.js").EngineModule} [engine] without it, a waiting round has no score
 *   and a match cannot be started without reception
 * @property {typeof fetch} [fetch]
 * @property {() => string} [language] `en`, `de`, `fr`, `nl` or `nb`
 * @property {import("./http.js").Explain} [explain] the app's own sentence for a problem's code
 * @property {(warning: string) => Promise<boolean>} [confirm] asks an officer whether a closed
 *   table is really to change
 * @property {boolean} [cookie] for a page on the server's own origin: a guest outlasts cleared storage
 * @property {number} [waitMs] how long a write waits for the server before the table plays on
 * @property {number} [retryMs] the shortest pause before another try
 */

/**
 * What has changed. `match`: one that is on this device. `changes`: any of the account's. `left`:
 * the device has left an account, so forget what else the app has kept of it.
 * @typedef {"match" | "account" | "left" | "connection" | "reconnected" | "changes" | "disputes" | "draws" | "storage"} News
 *
 * @typedef {Pick<Client, "http" | "account" | "api" | "kept" | "language">} Parts
 */

export class Client {
  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();
  /** @type {Set<LiveMatch>} */
  #open = new Set();
  /** Those of them that have a feed of their own. @type {Set<LiveMatch>} */
  #fed = new Set();
  #closing = new AbortController();
  #isRunning = false;
  #who = "";
  /** The match that was created and has yet to be opened. The outbox fetches it. */
  #newest = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #retryMs;
  #feeds;
  #news;

  /**
   * `openClient` also readies and starts it.
   * @param {Settings} settings
   */
  constructor(settings) {
    const { server, storage, engine, explain, cookie, waitMs = 2500, retryMs = 3000 } = settings;
    const { fetch = globalThis.fetch, language = () => "en" } = settings;
    this.#retryMs = retryMs;
    this.#feeds = new Feeds(retryMs, () => this.tell("reconnected"));
    this.language = language;
    const http = new Http({
      ...{ server: server.replace(/\/$/, ""), fetch, language, explain },
      onChange: () => this.tell("connection"),
    });
    this.http = http;
    this.disk = new Disk(storage, http, (key) => this.#stored(key));
    this.rules = new Rules(http, {
      ...{ engine, language },
      onChange: () => {
        this.kept.forgetStandings();
        this.tell("match");
      },
    });
    /** @type {KeptMatches} */
    this.kept = new KeptMatches(this.disk, this.rules);
    /** @type {Account} */
    this.account = new Account(http, this.disk, {
      cookie,
      hasWaitingWrites: () => this.waiting.length > 0,
      leave: (everything) => this.#leave(everything),
    });
    const { request } = this.account;
    /** @param {unknown} error */
    const insists = async (error) =>
      error instanceof ApiError &&
      error.code === "table_closed" &&
      !!(await settings.confirm?.(error.message));
    /** @type {(method: string) => (path: string, body?: unknown, options?: Options) => Promise<any>} */
    const writing = (method) => (path, body, options) =>
      request(method, path, { ...options, body })
        .catch(async (error) => {
          if (!(await insists(error))) throw error;
          const headers = { ...options?.headers, ...CHANGE_CLOSED };
          return request(method, path, { ...options, body, headers });
        })
        .then(http.json);
    /** Any route, as this device's account. A refusal is thrown as an `ApiError`. */
    this.api = {
      /** @type {(path: string, query?: Options["query"]) => Promise<any>} */
      get: (path, query) => request("GET", path, { query }).then(http.json),
      post: writing("POST"),
      put: writing("PUT"),
      patch: writing("PATCH"),
      delete: writing("DELETE"),
    };
    /** @type {Puller} */
    this.puller = new Puller(this, () => this.#syncAfter(0));
    /** @type {Outbox} */
    this.outbox = new Outbox(this, this.puller, {
      waitMs,
      insists,
      onHindrance: ({ retryAfter }) => this.#syncAfter(this.#pause(retryAfter)),
    });
    /** @type {Evenings} */
    this.evenings = new Evenings(this, this.puller, this.outbox);
    this.#news = new AccountFeed(this, (id) => [...this.#fed].some((live) => live.id === id));
    // Where a proxy lets no feed through, this is what keeps an open match current.
    const onLost = () => this.account.isSignedIn && this.#open.forEach((live) => live.refresh());
    this.#feeds.follow({ ...this.#news, onLost }, this.#closing.signal);
  }

  /** Whether the last request reached the server. */
  get online() {
    return this.http.online;
  }

  /** The matches on this device, with the waiting writes in them. */
  get matches() {
    return this.kept.ids.flatMap((id) => this.kept.standing(id).match ?? []);
  }

  /** The disputes that wait for this account's ruling, once the server has said. */
  get disputes() {
    return this.#news.disputes;
  }

  /** The session last drawn in each of the latest tournaments of the account's clubs. */
  get draws() {
    return this.#news.draws;
  }

  /** The ids of the matches for which writes wait. */
  get waiting() {
    return this.kept.ids.filter((id) => this.kept.get(id).outbox.length > 0);
  }

  /**
   * @param {(news: News) => void} listener
   * @param {AbortSignal} [signal] ends it
   */
  subscribe(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {News} news */
  tell(news) {
    // Each in its own microtask, so that a listener that throws does not fail the write.
    for (const listener of this.#listeners) {
      queueMicrotask(() => this.#listeners.has(listener) && listener(news));
    }
  }

  /**
   * Starts a match, with or without reception.
   * @param {Omit<NewMatch, "id" | "rounds" | "totals" | "follows">} match
   */
  startMatch = async (match) => this.openMatch(await this.createMatch(match));

  /**
   * The same without opening it.
   * @param {Parameters<Client["startMatch"]>[0]} match
   * @returns {Promise<string>} its id
   */
  async createMatch(match) {
    const [id, body] = [uuid(), { played_at: new Date().toISOString(), ...match }];
    await this.outbox.write(id, { action: "create_match", body });
    return (this.#newest = id);
  }

  /**
   * Takes a seat at another phone's table.
   * @param {string} code
   * @returns {Promise<string>} the match's id
   */
  async join(code) {
    const { id } = await this.api.post("/v1/join", { code });
    // Retry the writes that got 404 before this account had joined.
    await this.kept.changeOutbox(id, (outbox) =>
      outbox.map((one) => (one.problem?.status === 404 ? { ...one, problem: undefined } : one)),
    );
    return id;
  }

  /**
   * Opens from this device's copy where there is one, so bad reception never delays a table.
   * @param {string} id
   * @param {AbortSignal} [signal] closes it
   */
  async openMatch(id, signal) {
    await this.disk.open();
    const { match, outbox } = this.kept.get(id);
    const loading = this.rules.load();
    if (!match && outbox.length > 0) await loading;
    return this.#follow(new LiveMatch(this, id), signal);
  }

  /**
   * @param {string} token of a watch link
   * @param {AbortSignal} [signal]
   */
  async watch(token, signal) {
    await this.disk.open();
    return this.#follow(new WatchedMatch(this, token), signal);
  }

  /** @type {(live: LiveMatch, signal?: AbortSignal) => Promise<LiveMatch>} */
  async #follow(live, signal) {
    const isFromCopy = !live.isGone;
    if (!isFromCopy) await live.fetch();
    if (!live.match) throw this.outbox.hindrance ?? this.http.own("offline");
    this.#open.add(live);
    live.signal.addEventListener("abort", () => this.#open.delete(live) && this.#fed.delete(live));
    signal?.addEventListener("abort", live.close);
    if (signal?.aborted || this.#closing.signal.aborted) live.close();
    if (live.signal.aborted) return live;
    const isNew = live.id === this.#newest;
    this.#newest = "";
    if (!live.needsOwnFeed) {
      if (isFromCopy && !isNew) live.refresh();
      return live;
    }
    this.#fed.add(live);
    this.#feeds.follow(
      {
        connect: (options) => live.connect(options),
        onEvent: (name, data, hangUp) =>
          void live.fetch(name === "match" ? data : undefined).catch((error) => {
            ignore()(error);
            // No event comes twice, but a new feed opens with the whole match.
            if (error.passing) hangUp();
          }),
        onLost: live.refresh,
      },
      live.signal,
    );
    return live;
  }

  /**
   * Sends what waits and, after a restore, what the server has lost. A running client does this by
   * itself until it has succeeded.
   */
  sync = async () => {
    const { account, http, kept, outbox, puller } = this;
    clearTimeout(this.#retry);
    this.#retry = undefined;
    try {
      await this.disk.open();
      if (account.wasSignedOut || kept.ids.length === 0) return;
      const hasCopies = kept.ids.some((id) => kept.get(id).match);
      const sending = outbox.flushAll();
      if (!hasCopies) return await sending;
      const health = await http.ask("GET", "/healthz").finally(() => sending);
      const outdated = kept.ids.filter((id) => predates(kept.get(id), health));
      for (const id of outdated) await puller.pull(id).catch(ignore(404));
      if (outdated.length > 0) await outbox.flushAll();
    } catch (error) {
      ignore()(error);
      this.#syncAfter();
    }
  };

  /** Sends and listens from now on. Call it again when the app wakes, or its reception changes. */
  start = () => {
    if (this.#closing.signal.aborted) return;
    this.#isRunning = true;
    this.#feeds.restart({ paused: false });
    this.sync();
  };

  /** Hangs up the feeds until `start`, for an app in the background. Writes are still sent. */
  pause = () => this.#feeds.restart({ paused: true });

  /** Stops for good. What waits stays in the storage. */
  close() {
    this.#isRunning = false;
    this.#closing.abort();
    clearTimeout(this.#retry);
    for (const live of this.#open) live.close();
  }

  /**
   * Random, so that a room's phones do not all retry at once. A long `Retry-After` is cut short,
   * since the account's storage may be freed at any time.
   */
  #pause(retryAfter = 0) {
    return Math.max(this.#retryMs, Math.min(retryAfter, 60) * 1000) * (1 + Math.random());
  }

  #syncAfter(ms = this.#pause()) {
    this.tell("connection");
    if (!this.#isRunning || (this.#retry && ms > 0)) return;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(this.sync, ms);
  }

  /** @param {string} key */
  #stored(key) {
    if (key !== "session") return this.tell(key.startsWith(PREFIX) ? "match" : "storage");
    const { id, isSignedIn, wasSignedOut } = this.account;
    const who = String([id, isSignedIn, wasSignedOut]);
    // A guest who has registered is the same account, with more room.
    if (who === this.#who) return void (this.outbox.hindrance && this.#syncAfter(0));
    this.#who = who;
    this.tell("account");
    this.#feeds.restart();
    this.#syncAfter(0);
  }

  /**
   * Forgets what the last account could read, but for what only this device has: waiting writes,
   * and matches that a restore may have lost.
   * @param {boolean} [everything]
   */
  async #leave(everything) {
    const health = await this.http.ask("GET", "/healthz").catch(ignore());
    for (const id of this.kept.ids) {
      await this.kept
        .change(id, (kept) => {
          const isTheNewOnes = kept.rights && kept.rights.account === this.account.id;
          const isNeeded = isTheNewOnes || kept.outbox[0] || !health || predates(kept, health);
          return isNeeded && !everything ? kept : { outbox: [] };
        })
        .catch(ignore());
    }
    this.tell("left");
  }
}
