// What a table asks of a match, and what this device knows about each such write.

import { same, uuid } from "./values.js";

/** @import { Match, Round } from "../schema.js" */

/**
 * An item of `POST /v1/sync`, or `rename_players`, whose body is the names by seat.
 * @typedef {object} Command
 * @property {import("../schema.js").QueueAction | "rename_players"} action
 * @property {number} [number] of the round concerned
 * @property {number} [step] the one that is written, or the first that is taken back
 * @property {any} [body]
 * @property {unknown} [seen] what a change replaces, as its author saw it
 * @property {boolean} [changesClosed] its author knows that it changes a closed table
 */

/**
 * @typedef {object} Fate
 * @property {string} key its idempotency key
 * @property {number[]} [score] what the engine gave the round
 * @property {Round} [whole] the round with the steps that came before it
 * @property {boolean} [lost] it creates a match again that a restore has lost
 * @property {number} [restored] the number that a round had at a restore, after which other phones
 *   may send it too
 * @property {{version: number, isRepeat: boolean}} [taken] the server has it
 * @property {{status: number, code: string, detail: string, account?: string}} [problem] the
 *   refusal, and to whom, until someone decides what to do
 *
 * @typedef {Command & Fate} Write
 */

/** Tells the server that the user has been warned. */
export const CHANGE_CLOSED = { "Change-Closed": "true" };

/** @type {(command: Command) => Write} */
export const keyed = (command) => ({ ...command, key: uuid() });

/** @param {Command} command */
export const isStep = ({ action }) => /^record_(bid|meld|play)$/.test(action);

/**
 * As the queue and the engine take it. A round or a step has its numbers in its body.
 * @param {Command} command
 */
export const itemOf = ({ action, number, step, body }) =>
  action.startsWith("record_")
    ? { action, body }
    : { action, body, ...(step ? { step } : { number }) };

/** @type {(match: Match | undefined, number: number | undefined) => import("../schema.js").MatchRound | undefined} */
export const roundOf = (match, number) => match?.rounds?.find((one) => one.number === number);

/**
 * What a change to steps, to a round or to final totals replaces.
 * @param {Match | undefined} match
 * @param {{number?: number, step?: number}} place
 */
export function replaced(match, { number, step }) {
  if (step) return { number: match?.next_round, steps: match?.current?.steps.slice(step - 1) };
  if (!number) return { totals: match?.totals, winner: match?.winner };
  const round = roundOf(match, number);
  return { entered: round?.entered, struck: round?.struck };
}

/**
 * Whether the match already reads as the write would have it.
 * @param {Match | undefined} match
 * @param {Write} write
 */
export function isSo(match, { action, number, step = 0, body, whole }) {
  if (action === "undo_steps") {
    return match?.next_round === number && (match?.current?.steps.length ?? 0) < step;
  }
  if (action === "enter_totals") {
    const isTheWinner = body.winner == null || body.winner === match?.winner;
    return Boolean(match?.totals_only) && same(match?.totals, body.totals) && isTheWinner;
  }
  const round = roundOf(match, number);
  if (action === "strike_round") return Boolean(round?.struck);
  const bare = { number: null, reason: null };
  return (
    round?.struck === false && same({ ...round.entered, ...bare }, { ...(whole ?? body), ...bare })
  );
}
