import { Table } from "../games/table.js";
import { api } from "../shell/api.js";
import { copyOf, keepCopy } from "../shell/copies.js";
import { watchDisk } from "../shell/disk.js";
import { loadEngine } from "../shell/engine.js";
import { ApiError, json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
import { follow } from "./feed.js";
import { forget, isUnborn, keptIds, keptMatch, keyOf } from "./kept.js";
import { catchUp, flush, write } from "./outbox.js";
import { pull } from "./pull.js";
import { predates } from "./restore.js";
import { same, standing } from "./standing.js";

/** @import { Match, MatchRights, WatchedMatch } from "../schema.js" */
/** @import { KeptMatch, Write } from "./kept.js" */

/**
 * How a match is reached: as this device's account, or through a watch link.
 * @typedef {object} Source
 * @property {() => KeptMatch} kept
 * @property {(whole?: Match) => Promise<unknown>} fetch renews what is kept; `whole` is the match
 *   with which a feed has opened
 * @property {() => unknown} forget
 * @property {() => Promise<string>} ticket
 */

/** @type {(may: boolean) => MatchRights} */
const allOrNothing = (may) => ({
  ...{ score: may, dispute: may, rule: may, totals: may, abandon: may, manage: may },
  ...{ account: "", confirm: false, mend: false, closed: false, locked_rounds: [], review: [] },
});
const [ONLOOKER, OWNER] = [false, true].map(allOrNothing);

/**
 * The rights that shape a page. The others change without wiping what is being typed.
 * @param {MatchRights} rights
 */
const frameOf = ({ score, manage, place, club }) => ({ score, manage, place, club });

/** Names the tournament's table that last went away while this tab showed it. */
const RESEATED = "jasskeeper.reseated";

/** @type {(id: string) => (error: unknown) => never} */
const asReseated = (id) => (error) => {
  const isGone = error instanceof ApiError && error.status === 404;
  throw isGone && sessionStorage.getItem(RESEATED) === id
    ? new ApiError(404, { detail: t("pad.reseated") })
    : error;
};

/** A match on the screen, kept current: the server's last word, with this phone's waiting writes. */
export class OpenMatch {
  /** Whether the last attempt reached the server. */
  online = navigator.onLine;
  /** @type {() => void} */
  onChange = () => {};
  /** The waiting writes that `match` does not hold. @type {Write[]} */
  left = [];
  #source;
  /** @type {Promise<void>} */
  #fetching = Promise.resolve();
  #isQueued = false;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const path = `/v1/matches/${id}`;
    const open = await OpenMatch.#follow(id, signal, {
      kept: () => keptMatch(id),
      async fetch(match) {
        const sending = flush(id);
        if (isUnborn(keptMatch(id))) await sending;
        if (isUnborn(keptMatch(id))) throw new ApiError(0, { detail: t("app.offline") });
        // The event that opens a feed also tells of changed members.
        await pull(id, { match, rights: match && (await api.get(`${path}/rights`)) });
        const { match: now } = keptMatch(id);
        if (!now || keptIds().some((other) => predates(keptMatch(other), now))) catchUp();
      },
      forget: () => forget(id),
      ticket: async () => (await api.get(`${path}/feed-ticket`)).ticket,
    });
    // The evening's other matches show on this one's page too.
    watchDisk((key) => key.startsWith(keyOf("")) && open.#show(), signal);
    loadEngine().then(() => open.#show());
    return open;
  }

  /**
   * @param {string} token of a watch link
   * @param {AbortSignal} signal
   */
  static watch(token, signal) {
    const key = `watched.${token}`;
    /** @returns {Promise<WatchedMatch>} */
    const look = () => send("POST", "/v1/watch", { body: { token } }).then(json);
    /** @type {Match | undefined} */
    let match = copyOf(key)?.match;
    return OpenMatch.#follow("", signal, {
      kept: () => ({ match, rights: ONLOOKER, outbox: [] }),
      async fetch(whole) {
        match = whole ?? (await look()).match;
        keepCopy(key, { match });
      },
      forget() {
        match = undefined;
        keepCopy(key, null);
      },
      ticket: async () => (await look()).ticket,
    });
  }

  /**
   * Opens from this device's copy where there is one, so bad reception never delays the pad.
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {Source} source
   */
  static async #follow(id, signal, source) {
    if (source.kept().outbox.length > 0 && !source.kept().match) await loadEngine();
    if (!standing(id, source.kept()).match) await source.fetch().catch(asReseated(id));
    const { match } = standing(id, source.kept());
    if (!match) throw new ApiError(404, { detail: t("app.not_found") });
    const open = new OpenMatch(source, match, await Table.of(match), signal);
    open.#show();
    follow(match.id, {
      ticket: source.ticket,
      onMatch: (whole) => open.refresh(whole),
      onStale: () => open.refresh(),
      signal,
    });
    return open;
  }

  /**
   * @param {Source} source
   * @param {Match} match
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(source, match, table, signal) {
    this.#source = source;
    this.match = match;
    this.rights = source.kept().rights ?? OWNER;
    this.table = table;
    this.signal = signal;
    this.path = `/v1/matches/${match.id}`;
  }

  get kept() {
    return this.#source.kept();
  }

  /** The writes that the server does not have yet. */
  get waiting() {
    return this.kept.outbox.filter(({ taken }) => !taken);
  }

  /** The waiting rounds that are not in the totals: there is no engine, or one was refused. */
  get unscored() {
    return this.left.filter(({ action }) => action === "record_round").map(({ body }) => body);
  }

  /** The round that is written next, after those that wait. */
  get next() {
    const last = this.unscored.at(-1);
    const ahead = Math.max((last?.number ?? 0) + 1 - this.match.next_round, 0);
    const dealer = ahead && last?.dealer != null ? last.dealer + 1 : this.match.next_dealer;
    return { number: this.match.next_round + ahead, dealer: dealer % this.table.names.length };
  }

  /**
   * Asks the server again. A burst of events makes two requests: one now, and one after it.
   * @param {Match} [whole]
   */
  refresh(whole) {
    if (this.#isQueued && !whole) return this.#fetching;
    this.#isQueued = !whole;
    const fetch = () => {
      this.#isQueued = false;
      return this.#fetch(whole);
    };
    return (this.#fetching = this.#fetching.then(fetch, fetch));
  }

  /**
   * Writes through the outbox, with or without reception.
   * @param {Omit<Write, "key">} wish
   */
  write(wish) {
    return write(this.match.id, wish);
  }

  /**
   * Changes what only the server can decide, unless someone has changed the match since `version`.
   * @param {"put" | "patch" | "delete" | "post"} method
   * @param {string} path below the match
   * @param {{body?: unknown, version?: number}} [change]
   */
  async amend(method, path, { body, version = this.match.version } = {}) {
    const headers = { "If-Match": `"${version}"` };
    try {
      await api[method](this.path + path, body, { headers });
    } finally {
      await this.refresh();
    }
  }

  /** @param {Match} [whole] */
  async #fetch(whole) {
    if (this.signal.aborted) return;
    try {
      await this.#source.fetch(whole);
      this.online = true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.online = false;
      // A signed-out device has forgotten what it should already.
      if (error.status === 404 && this.rights.place)
        sessionStorage.setItem(RESEATED, this.match.id);
      if (!error.passing && error.code !== "signed_out") await this.#source.forget();
    }
    this.#show();
  }

  #show() {
    if (this.signal.aborted) return;
    const { match, left } = standing(this.match.id, this.kept);
    const isSamePage =
      match?.id === this.match.id &&
      same(frameOf(this.kept.rights ?? OWNER), frameOf(this.rights)) &&
      (!match.club || match.played_at === this.match.played_at) &&
      match.players.every(({ name }, seat) => name === this.table.names[seat]);
    // Without its match the page asks again, and shows the server's refusal.
    if (!isSamePage) return void redraw();
    [this.match, this.left, this.rights] = [match, left, this.kept.rights ?? OWNER];
    this.onChange();
  }
}
