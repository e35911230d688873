// A match on this device: the server's last word on it, and the writes that wait to be sent. They
// are one record, so that a write leaves the outbox in the same step as it enters the ledger.

import { change, kept, keysKept } from "../shell/disk.js";

/** @import { LedgerEntry, Match, MatchRights, Problem } from "../schema.js" */

/**
 * An item of `POST /v1/sync`, and what this device knows about it.
 * @typedef {object} Write
 * @property {string} key its idempotency key
 * @property {"create_match" | "record_round" | "correct_round" | "strike_round" | "enter_totals"
 *   | "abandon_match" | "resume_match"} action
 * @property {number} [number] of the round concerned
 * @property {any} [body]
 * @property {unknown} [seen] what a change replaces, as its author saw it
 * @property {number[]} [score] what the engine gave the round
 * @property {{version: number, isRepeat: boolean}} [taken] the server has it
 * @property {Pick<Problem, "status" | "code" | "detail">} [problem] the server's refusal, until
 *   someone decides what to do
 */

/**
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

/** Beyond so many, matches that the server has whole make way. */
const MOST = 30;

/** @param {string} id */
export const keyOf = (id) => `match.${id}`;

/**
 * @param {string} id
 * @returns {KeptMatch}
 */
export const keptMatch = (id) => kept(keyOf(id)) ?? { outbox: [] };

export const keptIds = () => keysKept(keyOf("")).map((key) => key.slice(keyOf("").length));

/**
 * @param {string} id
 * @param {(kept: KeptMatch) => KeptMatch} edit
 */
export function changeMatch(id, edit) {
  return change(keyOf(id), (/** @type {KeptMatch | undefined} */ before) => {
    const after = edit(before ?? { outbox: [] });
    if (after === before) return before;
    return after.match || after.outbox.length ? { ...after, at: Date.now() } : undefined;
  });
}

/** @type {(id: string, edit: (outbox: Write[]) => Write[]) => Promise<unknown>} */
export const changeOutbox = (id, edit) =>
  changeMatch(id, (kept) => ({ ...kept, outbox: edit(kept.outbox) }));

/**
 * Forgets a match, unless writes wait for it.
 * @param {string} id
 */
export const forget = (id) => changeMatch(id, (kept) => (kept.outbox[0] ? kept : { outbox: [] }));

export async function makeRoom() {
  const newestFirst = keptIds().sort((a, b) => (keptMatch(b).at ?? 0) - (keptMatch(a).at ?? 0));
  for (const id of newestFirst.slice(MOST)) await forget(id);
}

/**
 * Whether the server has yet to hear of the match.
 * @param {KeptMatch} kept
 */
export const isUnborn = ({ outbox: [first] }) => first?.action === "create_match" && !first.taken;
