// The matches that one table plays in a row: who sits in the next, and how everyone has done.

import { ApiError } from "../shell/http.js";
import { keptMatch } from "./kept.js";
import { write } from "./outbox.js";
import { pull } from "./pull.js";
import { standing } from "./standing.js";

/** @import { Match, NewMatch } from "../schema.js" */

const MOST_FETCHED = 20;

/**
 * Every phone comes to the same id, so two that go on without reception still open one match.
 * @param {string} id
 */
export const sequelId = (id) =>
  id.slice(0, -8) + ((parseInt(id.slice(-8), 16) + 1) >>> 0).toString(16).padStart(8, "0");

/** @param {string} id */
const known = (id) => standing(id, keptMatch(id)).match;

/**
 * The id of the match that the table went on to, on this phone or another.
 * @param {Match} match
 */
export const sequelOf = ({ id, followed_by }) =>
  followed_by ?? (known(sequelId(id))?.follows === id ? sequelId(id) : undefined);

/**
 * Opens the match after this one, unless it is open already. Gives its id.
 * @param {Match} before
 * @param {Pick<NewMatch, "game" | "options" | "players" | "first_dealer">} table
 */
export async function goOn(before, table) {
  const opened = sequelOf(before);
  if (opened) return opened;
  const { id: follows, club } = before;
  const body = { ...table, follows, club, played_at: new Date().toISOString() };
  try {
    await write(sequelId(follows), { action: "create_match", body });
    return sequelId(follows);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "already_followed")) throw error;
    await pull(follows);
    return sequelOf(known(follows) ?? before) ?? follows;
  }
}

/**
 * The evening up to this match, oldest first, as far back as this device has it.
 * @param {Match} match
 * @returns {Match[]}
 */
export function eveningOf(match) {
  const before = match.follows && known(match.follows);
  return before ? [...eveningOf(before), match] : [match];
}

/**
 * Brings the evening's earlier matches up to date, as far back as this account may see them.
 * @param {Match} match
 */
export async function fetchEvening(match) {
  let id = match.follows;
  try {
    for (let count = 0; id && count < MOST_FETCHED; count++) {
      await pull(id);
      id = keptMatch(id).match?.follows;
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/** @param {Match} match */
export const namesOf = ({ players }) => players.map(({ name }) => name);

/**
 * By player, most wins first. As on the server, a name is the same player all evening.
 * @param {Match[]} evening
 */
export function tally(evening) {
  /** @type {{name: string, played: number, won: number, points: number}[]} */
  const rows = [];
  for (const { players, status, winner, totals } of evening) {
    /** @type {typeof rows} */
    const seated = [];
    for (const { name, side } of players) {
      let row = rows.find((row) => isSameName(row.name, name) && !seated.includes(row));
      if (!row) rows.push((row = { name, played: 0, won: 0, points: 0 }));
      seated.push(row);
      if (status !== "finished") continue;
      row.played += 1;
      row.won += Number(winner === side);
      row.points += totals[side];
    }
  }
  return rows.sort((a, b) => b.won - a.won || a.played - b.played);
}

/** @type {(one: string, other: string) => boolean} */
const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/**
 * Three of these give everyone each partner once.
 * @param {string[]} names by seat
 */
export const withOtherPartners = ([first, second, ...rest]) => [first, ...rest, second];

/**
 * Whoever has waited longest comes in for whoever has played longest, if anyone is sitting out.
 * @param {Match[]} evening
 * @returns {{comes: string, seat: number} | undefined}
 */
export function nextChange(evening) {
  const tables = evening.map(namesOf);
  const last = tables[tables.length - 1];
  /** @type {(name: string, sat: boolean) => number} */
  const lastTime = (name, sat) =>
    tables.findLastIndex((names) => names.some((one) => isSameName(one, name)) === sat);
  const waiting = tables.flat().filter((name) => lastTime(name, true) < tables.length - 1);
  const [comes] = waiting.sort((a, b) => lastTime(a, true) - lastTime(b, true));
  const rested = last.map((name) => lastTime(name, false));
  return comes ? { comes, seat: rested.indexOf(Math.min(...rested)) } : undefined;
}
