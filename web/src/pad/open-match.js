import { Table } from "../games/table.js";
import { api } from "../shell/api.js";
import { copyOf, keepCopy } from "../shell/copies.js";
import { ApiError, json, send } from "../shell/http.js";
import { redraw } from "../shell/router.js";
import { follow } from "./feed.js";
import { flush, unsent, watchOutbox } from "./outbox.js";

/** @import { Match, MatchRights, WatchedMatch } from "../schema.js" */

/**
 * How a match is reached: as this device's account, or through a watch link.
 * @typedef {object} Source
 * @property {string} key of this device's copy
 * @property {() => Promise<Match>} match
 * @property {() => Promise<MatchRights>} rights
 * @property {() => Promise<string>} ticket
 */

/** @type {MatchRights} */
const ONLOOKER = { score: false, rule: false, manage: false };

/** A match on the screen: the server's last word on it, kept current, and this phone's unsent rounds. */
export class OpenMatch {
  /** Whether the last attempt reached the server. */
  online = true;
  /** @type {() => void} */
  onChange = () => {};
  #source;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static open(id, signal) {
    const path = `/v1/matches/${id}`;
    return OpenMatch.#follow(signal, {
      key: `match.${id}`,
      match: () => api.get(path),
      rights: () => api.get(`${path}/rights`),
      ticket: async () => (await api.get(`${path}/feed-ticket`)).ticket,
    });
  }

  /**
   * @param {string} token of a watch link
   * @param {AbortSignal} signal
   */
  static watch(token, signal) {
    /** @returns {Promise<WatchedMatch>} */
    const look = () => send("POST", "/v1/watch", { body: { token } }).then(json);
    return OpenMatch.#follow(signal, {
      key: `watched.${token}`,
      match: async () => (await look()).match,
      rights: async () => ONLOOKER,
      ticket: async () => (await look()).ticket,
    });
  }

  /**
   * Opens from this device's copy where there is one, so bad reception never delays the pad.
   * @param {AbortSignal} signal
   * @param {Source} source
   */
  static async #follow(signal, source) {
    /** @type {{match: Match, rights: MatchRights}} */
    const { match, rights } = copyOf(source.key) ?? (await load(source));
    const open = new OpenMatch(source, match, rights, await Table.of(match), signal);
    keepCopy(source.key, { match, rights });
    watchOutbox((changed) => changed.id === match.id && open.#accept(changed), signal);
    follow(match.id, {
      ticket: source.ticket,
      onMatch(whole) {
        open.#accept(whole);
        // A feed that opens proves reception, and the same event tells of changed members.
        source.rights().then(
          (rights) => open.#accept(open.match, rights),
          () => open.refresh(),
        );
        flush(match.id);
      },
      onStale: () => open.refresh(),
      signal,
    });
    return open;
  }

  /**
   * @param {Source} source
   * @param {Match} match
   * @param {MatchRights} rights
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(source, match, rights, table, signal) {
    this.#source = source;
    this.match = match;
    this.rights = rights;
    this.table = table;
    this.signal = signal;
    this.path = `/v1/matches/${match.id}`;
  }

  get unsent() {
    return unsent(this.match.id);
  }

  /** The round that is written next, after those that wait. */
  get next() {
    const last = this.unsent.at(-1)?.round;
    const ahead = Math.max((last?.number ?? 0) + 1 - this.match.next_round, 0);
    const dealer = ahead && last?.dealer != null ? last.dealer + 1 : this.match.next_dealer;
    return { number: this.match.next_round + ahead, dealer: dealer % this.table.names.length };
  }

  async refresh() {
    try {
      this.#accept(await this.#source.match());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.passing) keepCopy(this.#source.key, null);
      if (this.signal.aborted) return;
      this.online = false;
      // Without its copy the page asks again, and shows the server's refusal.
      if (error.passing) this.onChange();
      else redraw();
    }
  }

  /**
   * Changes what the server holds, unless someone else has changed it since `version` was seen.
   * @param {"put" | "delete" | "post"} method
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

  /**
   * @param {Match} match
   * @param {MatchRights} [rights]
   */
  #accept(match, rights = this.rights) {
    if (this.signal.aborted) return;
    const needsNewPage =
      JSON.stringify(rights) !== JSON.stringify(this.rights) ||
      match.players.some(({ name }, seat) => name !== this.table.names[seat]);
    this.online = true;
    this.rights = rights;
    // A late reply can be older than the feed.
    if (match.version >= this.match.version) this.match = match;
    keepCopy(this.#source.key, { match: this.match, rights });
    if (needsNewPage) redraw();
    else this.onChange();
  }
}

/** @param {Source} source */
async function load(source) {
  const [match, rights] = await Promise.all([source.match(), source.rights()]);
  return { match, rights };
}
