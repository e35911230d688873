// A match on this device: the server's last word on it, and the writes that wait to be sent. They
// are one record, so that a write leaves the outbox in the same step as it enters the ledger.

import { itemOf } from "./writes.js";

/** @import { LedgerEntry, Match, MatchRights, Problem } from "../schema.js" */
/** @import { Disk } from "./disk.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Write } from "./writes.js" */

/**
 * As every release since the first with IndexedDB has stored it: add to it, and rename nothing.
 * @typedef {object} KeptMatch
 * @property {Match} [match] absent until the server has the match
 * @property {LedgerEntry[]} [ledger] the events up to `match.version`
 * @property {string} [language] of the sentences in those two
 * @property {MatchRights} [rights]
 * @property {Write[]} outbox oldest first
 * @property {{number: number, score: number[]}[]} [overruled] scores that this device showed and
 *   the server did not give
 * @property {number} [at] when it last changed
 */

/**
 * A match with this device's waiting writes in it.
 * @typedef {object} Standing
 * @property {Match} [match] absent where only the engine could tell, and it is not at hand
 * @property {Write[]} left the writes that are not in it
 * @property {Problem} [problem] why the engine refuses the first of those
 */

/** Beyond this number, matches with no waiting writes are forgotten. */
const MOST = 30;
export const PREFIX = "match.";

/**
 * Whether the server has yet to hear of the match.
 * @param {KeptMatch} kept
 */
export const isUnborn = ({ outbox: [first] }) => first?.action === "create_match" && !first.taken;

export class KeptMatches {
  /** @type {WeakMap<KeptMatch, Standing>} */
  #standings = new WeakMap();
  #disk;
  #rules;

  /**
   * @param {Disk} disk
   * @param {Rules} rules
   */
  constructor(disk, rules) {
    this.#disk = disk;
    this.#rules = rules;
  }

  /** @type {(id: string) => KeptMatch} */
  get = (id) => this.#disk.get(PREFIX + id) ?? { outbox: [] };

  /** Whatever changed last comes first. */
  get ids() {
    const ids = this.#disk.keys(PREFIX).map((key) => key.slice(PREFIX.length));
    return ids.sort((a, b) => (this.get(b).at ?? 0) - (this.get(a).at ?? 0));
  }

  /** @type {(id: string, edit: (kept: KeptMatch) => KeptMatch) => Promise<unknown>} */
  change = (id, edit) =>
    this.#disk.change(PREFIX + id, (/** @type {KeptMatch | undefined} */ before) => {
      const after = edit(before ?? { outbox: [] });
      if (after === before) return before;
      return after.match || after.outbox.length ? { ...after, at: Date.now() } : undefined;
    });

  /** @type {(id: string, edit: (outbox: Write[]) => Write[]) => Promise<unknown>} */
  changeOutbox = (id, edit) => this.change(id, (kept) => ({ ...kept, outbox: edit(kept.outbox) }));

  /**
   * Forgets a match, unless writes wait for it.
   * @param {string} id
   */
  forget = (id) => this.change(id, (kept) => (kept.outbox[0] ? kept : { outbox: [] }));

  async makeRoom() {
    for (const id of this.ids.slice(MOST)) await this.forget(id);
  }

  /** For when the engine, or a language of it, has come. */
  forgetStandings() {
    this.#standings = new WeakMap();
  }

  /**
   * @param {string} id
   * @param {KeptMatch} [kept]
   */
  standing(id, kept = this.get(id)) {
    const standing = this.#standings.get(kept) ?? this.#workOut(id, kept);
    this.#standings.set(kept, standing);
    return standing;
  }

  /** @type {(id: string, kept: KeptMatch) => Standing} */
  #workOut(id, { match, ledger, rights, outbox }) {
    const creation = outbox[0]?.action === "create_match" ? outbox[0].body : undefined;
    /** @type {Match | undefined} */
    const known = match ?? (creation && { id, version: 0, ...creation });
    if (!known || outbox.length === 0) return { match, left: outbox };

    // A refused `create_match` hides nothing: the table still sees its match and rounds.
    const refused = outbox.findIndex(({ problem, action }) => problem && action !== "create_match");
    const due = refused < 0 ? outbox : outbox.slice(0, refused);
    /** @param {Write} write */
    const renames = ({ action }) => action === "rename_players";
    /** @type {string[]} */
    const names = due.findLast(renames)?.body ?? known.players.map(({ name }) => name ?? "");
    const scored = due.filter((write) => !renames(write));
    // The engine needs the account only as the author of a dispute.
    const account = scored.some(({ action }) => action === "open_dispute")
      ? rights?.account
      : undefined;
    const question = { ledger, items: scored.map(itemOf), players: names, account };
    const answer = scored[0] && (ledger || creation) && this.#rules.ask("match", question);
    if (!answer && !match) return { left: outbox };

    const { sides, ...state } = answer ? answer.match : { sides: [] };
    const problem = answer ? answer.results.at(-1).problem : undefined;
    const taken = scored.slice(0, answer ? answer.results.length - (problem ? 1 : 0) : 0);
    const players = known.players.map((player, seat) => ({
      ...{ seat, side: sides[seat] },
      ...player,
      name: names[seat],
    }));
    return {
      // The engine may be of another release, and know other options than the server.
      match: { ...known, ...state, players, options: match?.options ?? state.options },
      left: outbox.filter(
        (write) => !taken.includes(write) && !(renames(write) && due.includes(write)),
      ),
      problem,
    };
  }
}
