// Fetching the server's word on a match, and holding it against what this device has written.

import { ApiError } from "./http.js";
import { isUnborn } from "./kept.js";
import { outboxAfterRestore, predates, problemOf, reborn } from "./restore.js";
import { same } from "./values.js";
import { isSo, roundOf } from "./writes.js";

/** @import { LedgerEntry, Match, MatchRights } from "../schema.js" */
/** @import { Parts } from "./client.js" */
/** @import { KeptMatch } from "./kept.js" */

export class Puller {
  /** By match. @type {Map<string, {done: Promise<void>, hasBegun: boolean, whole?: Match}>} */
  #pulls = new Map();
  #parts;
  #onRestore;

  /**
   * @param {Parts} parts
   * @param {() => void} onRestore
   */
  constructor(parts, onRestore) {
    this.#parts = parts;
    this.#onRestore = onRestore;
  }

  /**
   * Settles once what is kept is no older than this call. A burst of calls makes two requests:
   * one now, and one after it.
   * @param {string} id
   * @param {Match} [whole] what a feed has just said
   */
  pull = (id, whole) => {
    const last = this.#pulls.get(id);
    if (last && !last.hasBegun) {
      // A feed can lag, so its word does not serve a caller who asked for the server's.
      last.whole &&= whole;
      return last.done;
    }
    const run = () => {
      next.hasBegun = true;
      return this.#fetchOrMiss(id, next.whole).finally(() => {
        if (this.#pulls.get(id) === next) this.#pulls.delete(id);
      });
    };
    /** @type {{done: Promise<void>, hasBegun: boolean, whole?: Match}} */
    const next = { done: (last?.done ?? Promise.resolve()).then(run, run), hasBegun: false, whole };
    this.#pulls.set(id, next);
    return next.done;
  };

  /**
   * Lets go of the writes that the server has taken. The feed has often brought their result.
   * @param {string} id
   */
  async fetchResult(id) {
    const { kept } = this.#parts;
    await this.#pulls.get(id)?.done;
    await kept.change(id, (now) => {
      const { match, outbox } = now;
      const isThere =
        match && outbox.every(({ taken }) => !taken || taken.version <= match.version);
      return isThere && !predates(now, match) ? { ...now, ...this.#settled(now, match) } : now;
    });
    if (kept.get(id).outbox.some(({ taken }) => taken)) await this.pull(id);
  }

  /** The ids of the matches that are being fetched, and so may not be kept yet. */
  get underWay() {
    return [...this.#pulls.keys()];
  }

  /** @type {(id: string, whole?: Match) => Promise<void>} */
  async #fetchOrMiss(id, whole) {
    const { http, kept } = this.#parts;
    try {
      await this.#fetch(id, whole);
    } catch (error) {
      const { match, outbox } = kept.get(id);
      const isMissing = error instanceof ApiError && error.status === 404;
      if (!isMissing || !(match || outbox.some(({ taken }) => taken))) throw error;
      const health = await http.ask("GET", "/healthz");
      if (!predates(kept.get(id), health)) {
        // It was deleted, or the account put out. What the server has taken is safe with it.
        await kept.changeOutbox(id, (now) =>
          now.filter((one) => !one.taken || !outbox.some(({ key }) => key === one.key)),
        );
        await kept.forget(id);
        throw error;
      }
      await kept.change(id, (now) => (predates(now, health) ? reborn(now, http) : now));
      this.#onRestore();
    }
  }

  /** @type {(id: string, whole?: Match) => Promise<void>} */
  async #fetch(id, whole) {
    const { account, api, http, kept, language } = this.#parts;
    await account.token();
    const [path, asker, spoken] = [`/v1/matches/${id}`, account.id, language()];
    const before = kept.get(id);
    /** @type {Match} */
    const match = whole ?? (await api.get(path));
    const isHeld = before.language === spoken && same(before.match, match);
    /** @type {[MatchRights, LedgerEntry[]]} */
    const [rights, ledger] = await Promise.all([
      // Always fetch the rights: they can change while the match's version stays the same.
      api.get(`${path}/rights`),
      // Fetched after the match, so it reaches at least as far.
      (isHeld && before.ledger) || this.#ledgerOf(path, match),
    ]);
    if (asker !== account.id) return this.#fetch(id);
    // The server was restored between the two requests.
    if (ledger.at(-1)?.seq !== match.version) throw http.own("offline");

    let wasRestored = false;
    await kept.change(id, (now) => {
      // Our `create_match` still waits, and this may be another table's match with the same id.
      if (isUnborn(now) && !now.outbox[0].lost && !now.match) return now;
      // A late reply can be older than another tab's.
      if (now.match && now.match.version > match.version) return now;
      wasRestored = predates(now, match);
      const { outbox, overruled } = wasRestored
        ? { ...now, outbox: outboxAfterRestore({ rights, ...now }, match, ledger, http) }
        : this.#settled(now, match);
      const left = outbox.filter(({ lost }) => !lost);
      return { match, ledger, rights, language: spoken, outbox: left, overruled };
    });
    if (wasRestored) this.#onRestore();
    if (!before.match) await kept.makeRoom();
  }

  /** @type {(path: string, match: Match) => Promise<LedgerEntry[]>} */
  async #ledgerOf(path, { version }) {
    /** @type {LedgerEntry[]} */
    const entries = [];
    let cursor;
    do {
      /** @type {{items: LedgerEntry[], next_cursor?: string}} */
      const page = await this.#parts.api.get(`${path}/events`, { limit: 500, cursor });
      entries.push(...page.items);
      cursor = page.next_cursor;
    } while (cursor);
    return entries.filter(({ seq }) => seq <= version);
  }

  /**
   * Lets go of the writes that the match now holds, and notes where it holds something else.
   * @param {KeptMatch} kept
   * @param {Match} match
   */
  #settled({ outbox, overruled = [] }, match) {
    /** @type {Required<Pick<KeptMatch, "outbox" | "overruled">>} */
    const after = { outbox: [], overruled: [...overruled] };
    for (const write of outbox) {
      const { taken, number, score } = write;
      if (!taken || taken.version > match.version) {
        after.outbox.push(write);
        continue;
      }
      const round = roundOf(match, number);
      if (!round || outbox.findLast((one) => one.number === number) !== write) continue;
      if (isSo(match, write)) {
        if (score && !same(score, round.score))
          after.overruled.push({ number: round.number, score });
      } else if (taken.isRepeat && (round.struck || round.corrected)) {
        // The server takes a round for a repeat of any version that it has had, a struck one too.
        const problem = problemOf(this.#parts.http, "changed_meanwhile");
        after.outbox.push({ ...write, taken: undefined, problem });
      }
    }
    return after;
  }
}
