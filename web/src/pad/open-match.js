import { Table } from "../games/table.js";
import { api } from "../shell/api.js";
import { copyOf, keepCopy } from "../shell/copies.js";
import { ApiError } from "../shell/http.js";
import { follow } from "../shell/live.js";
import { redraw } from "../shell/router.js";
import { flush, unsent, watchOutbox } from "./outbox.js";

/** @import { Match } from "../schema.js" */

/** A match on the screen: the server's last word on it, kept current, and this phone's unsent rounds. */
export class OpenMatch {
  /** Whether the last attempt reached the server. */
  online = true;
  /** @type {() => void} */
  onChange = () => {};

  /**
   * Opens from this device's copy where there is one, so bad reception never delays the pad.
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const match = copyOf(`match.${id}`) ?? (await api.get(`/v1/matches/${id}`));
    const open = new OpenMatch(match, await Table.of(match), signal);
    const refresh = () => open.refresh();
    watchOutbox((changed) => changed === id && refresh(), signal);
    follow(open.path, { onChange: refresh, onLost: refresh, signal });
    refresh().then(() => flush(id));
    return open;
  }

  /**
   * @param {Match} match
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(match, table, signal) {
    this.match = match;
    this.table = table;
    this.signal = signal;
    this.path = `/v1/matches/${match.id}`;
  }

  get mayWrite() {
    return Boolean(this.match.role);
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
    const key = `match.${this.match.id}`;
    try {
      /** @type {Match} */
      const match = await api.get(this.path);
      this.online = true;
      if (match.version >= this.match.version) keepCopy(key, (this.match = match));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.online = false;
      if (!error.passing) {
        keepCopy(key, null);
        if (!this.signal.aborted) redraw();
      }
    }
    if (this.signal.aborted) return;
    if (this.match.players.some(({ name }, seat) => name !== this.table.names[seat])) redraw();
    else this.onChange();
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
}
