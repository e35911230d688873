// The matches that one table plays in a row: which follows which, and how everyone has done.

import { ignore } from "./http.js";
import { same } from "./values.js";

/** @import { Match, NewMatch } from "../schema.js" */
/** @import { Parts } from "./client.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Puller } from "./pull.js" */

/** @typedef {Pick<NewMatch, "game" | "options" | "players" | "first_dealer">} Table */

const MOST_FETCHED = 20;

/**
 * Every phone comes to the same id, so two that go on without reception still open one match.
 * @param {string} id
 */
const sequelId = (id) =>
  id.slice(0, -8) + ((parseInt(id.slice(-8), 16) + 1) >>> 0).toString(16).padStart(8, "0");

/** @type {(one?: string | null, other?: string | null) => boolean} */
export const isSameName = (one, other) => one?.toLowerCase() === other?.toLowerCase();

export class Evenings {
  #parts;
  #pull;
  #outbox;

  /**
   * @param {Parts} parts
   * @param {Puller} puller
   * @param {Outbox} outbox
   */
  constructor(parts, puller, outbox) {
    this.#parts = parts;
    this.#pull = puller.pull;
    this.#outbox = outbox;
  }

  /** @param {string} id */
  #known = (id) => this.#parts.kept.standing(id).match;

  /**
   * The id of the match that the table went on to, on this phone or another.
   * @param {Match} match
   */
  sequelOf = ({ id, followed_by }) =>
    followed_by ?? (this.#known(sequelId(id))?.follows === id ? sequelId(id) : undefined);

  /**
   * The id of the match that the table is at now, however many came between.
   * @param {Match} match
   */
  async latest(match) {
    let [id, next] = [match.id, this.sequelOf(match)];
    for (let count = 0; next && count < MOST_FETCHED; count++) {
      await this.#pull((id = next)).catch(ignore());
      const later = this.#known(id);
      next = later && this.sequelOf(later);
    }
    return id;
  }

  /**
   * The evening up to this match, oldest first, as far back as this device has it.
   * @type {(match: Match) => Match[]}
   */
  upTo = (match) => {
    const before = match.follows && this.#known(match.follows);
    return before ? [...this.upTo(before), match] : [match];
  };

  /**
   * Brings the evening's earlier matches up to date, as far back as this account may see them.
   * @param {Match} match
   */
  async fetch({ follows: id }) {
    for (let count = 0; id && count < MOST_FETCHED; count++) {
      if (!(await this.#pull(id).then(() => true, ignore()))) return;
      id = this.#known(id)?.follows;
    }
  }

  /**
   * Opens the match after this one, and gives its id. Where another phone has opened a different
   * one, it throws `already_followed`, whose problem names that match as `next`.
   * @param {Match} before
   * @param {Table} table
   */
  async goOn({ id: follows }, table) {
    const before = () => /** @type {Match} */ (this.#known(follows));
    if (!this.sequelOf(before())) {
      const body = { ...table, follows, club: before().club, played_at: new Date().toISOString() };
      try {
        await this.#outbox.write(sequelId(follows), (kept) =>
          // A second tap, or another tab, may have been quicker.
          kept.outbox[0] || kept.match ? raise(this.#followed()) : { action: "create_match", body },
        );
        return sequelId(follows);
      } catch (error) {
        if (Object(error).code !== "already_followed") throw error;
      }
    }
    const next = this.sequelOf(before());
    if (next && !this.#known(next)) await this.#pull(next).catch(ignore());
    if (next && isAskedFor(this.#known(next), table)) return next;
    throw this.#followed(next);
  }

  /** @param {string} [next] */
  #followed = (next) => this.#parts.http.own("already_followed", 409, { next });

  /**
   * By player, most wins first. As on the server, a name is the same player all evening, also
   * after it was corrected. An earlier match that is open again counts with its points so far.
   * @param {Match[]} evening
   */
  tally(evening) {
    /** @type {{id?: string, name: string, played: number, won: number, points: number}[]} */
    const rows = [];
    for (const match of evening) {
      const { match: stored, outbox } = this.#parts.kept.get(match.id);
      /** As they were seated before the corrections that wait. @type {{name: string}[]} */
      const seatedAs = (stored ?? outbox[0]?.body)?.players ?? match.players;
      const { status, winner, totals } = match;
      const counts = status === "finished" || (status === "playing" && this.sequelOf(match));
      const free = new Set(rows);
      for (const { id, name, seat, side } of match.players) {
        const hasMoved = seatedAs.some((other) => other.name === name);
        const was = hasMoved ? name : seatedAs[seat].name;
        let row =
          [...free].find((row) => !hasMoved && id && row.id === id) ??
          [...free].find((row) => isSameName(row.name, name)) ??
          [...free].find(
            (row) => (id && row.id === id) || (!match.club && isSameName(row.name, was)),
          );
        if (!row) rows.push((row = { name, played: 0, won: 0, points: 0 }));
        free.delete(row);
        Object.assign(row, { id, name });
        if (!counts) continue;
        row.played += 1;
        row.won += Number(winner === side);
        row.points += totals[side];
      }
    }
    return rows.sort((a, b) => b.won - a.won || a.played - b.played);
  }
}

/** @type {(error: unknown) => never} */
function raise(error) {
  throw error;
}

/** @type {(match: Match | undefined, table: Table) => boolean} */
const isAskedFor = (match, { game, options, players, first_dealer = 0 }) =>
  match?.game === game &&
  match.first_dealer === first_dealer &&
  same(match.options, { ...match.options, ...options }) &&
  match.players.length === players.length &&
  players.every(({ id, name }, seat) =>
    id ? id === match.players[seat].id : isSameName(name, match.players[seat].name),
  );
