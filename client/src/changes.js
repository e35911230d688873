// One connection that keeps all of the account's matches on this device current.

import { ignore } from "./http.js";
import { isUnborn } from "./kept.js";

/** @import { Changes, LatestDraw, Match, OpenDispute } from "../schema.js" */
/** @import { Client } from "./client.js" */
/** @import { Listener } from "./feed.js" */

/** With more changes than these, as after an import, it is quicker to fetch what is kept. */
const MOST_AT_ONCE = 10;

export class AccountFeed {
  /** The disputes that wait for this account's ruling. @type {OpenDispute[] | undefined} */
  disputes;
  /** The session last drawn in its clubs' latest tournaments. @type {LatestDraw[] | undefined} */
  draws;
  #client;
  #hasOwnFeed;
  /**
   * The open connection: whom it is for, and whether it began without a cursor. An earlier one may
   * still be fetching, and must not answer for this one.
   * @type {{account?: string, hasSkipped?: boolean}}
   */
  #line = {};

  /**
   * @param {Client} client
   * @param {(id: string) => boolean} hasOwnFeed
   */
  constructor(client, hasOwnFeed) {
    this.#client = client;
    this.#hasOwnFeed = hasOwnFeed;
  }

  /** @type {Listener["connect"]} */
  connect = (options) => {
    const { account, disk } = this.#client;
    if (this.#line.account !== account.id) this.disputes = this.draws = undefined;
    const reached = disk.get("changes");
    const cursor = reached?.account === account.id ? reached?.cursor : undefined;
    this.#line = { account: account.id, hasSkipped: !cursor };
    const query = { cursor, from_now: true, limit: MOST_AT_ONCE };
    return account.isSignedIn && account.request("GET", "/v1/changes", { ...options, query });
  };

  /** @type {Listener["onEvent"]} */
  onEvent = async (name, data) => {
    if (name === "changes") return this.#take(data);
    if (name !== "disputes" && name !== "draws") return;
    this[name] = data.items;
    this.#client.tell(name);
  };

  /** @param {Changes} changes */
  async #take({ matches, removed, cursor, restored, more }) {
    const { disk, kept, outbox, puller } = this.#client;
    const line = this.#line;
    const { account } = line;
    const held = [...kept.ids, ...puller.underWay];
    /** @param {string | null | undefined} id */
    const isHeld = (id) => id && held.includes(id);
    /** @type {Map<string, Match | undefined>} */
    const due = new Map();
    for (const id of line.hasSkipped || restored ? held : removed.filter(isHeld))
      due.set(id, undefined);
    for (const match of more ? [] : matches) {
      if ((isHeld(match.id) || isHeld(match.follows)) && !this.#hasOwnFeed(match.id))
        due.set(match.id, match);
    }
    let hasFailed = false;
    for (const [id, whole] of due) {
      if (account !== this.#client.account.id) return false;
      if (isUnborn(kept.get(id)) && !kept.get(id).outbox[0].lost) continue;
      // One match that cannot be fetched keeps no other from being current.
      await puller.pull(id, whole).catch((error) => {
        ignore()(error);
        hasFailed ||= error.passing;
      });
      outbox.flush(id);
    }
    if (hasFailed) return false;
    line.hasSkipped = false;
    // Store the cursor last, so that an app killed before this fetches the page again.
    await disk.change("changes", () => (more ? undefined : { account, cursor }));
    if (matches.length + removed.length > 0) this.#client.tell("changes");
    return !more;
  }
}
