// A match with this device's waiting writes in it, as the engine works it out.

import { askEngine } from "../shell/engine.js";

/** @import { Match, Problem } from "../schema.js" */
/** @import { KeptMatch, Write } from "./kept.js" */

/**
 * @typedef {object} Standing
 * @property {Match} [match] absent where only the engine could tell, and it is not at hand
 * @property {Write[]} left the writes that are not in it
 * @property {Problem} [problem] why the engine refuses the first of those
 */

/**
 * @param {string} id
 * @param {KeptMatch} kept
 * @returns {Standing}
 */
export function standing(id, { match, ledger, outbox }) {
  const creation = outbox[0]?.action === "create_match" ? outbox[0].body : undefined;
  const known = match ?? (creation && { id, version: 0, ...creation });
  // A match that the server will not have is still this table's match.
  const refused = outbox.findIndex(({ problem, action }) => problem && action !== "create_match");
  const items = refused < 0 ? outbox : outbox.slice(0, refused);
  const names = known?.players.map((/** @type {{name: string}} */ { name }) => name);
  const answer =
    items[0] && (ledger || creation) && askEngine("match", { ledger, items, players: names });
  if (!answer) return { match, left: outbox };

  const { sides, ...state } = answer.match;
  /** @type {Problem | undefined} */
  const problem = answer.results.at(-1).problem;
  const seated = (/** @type {string} */ name, /** @type {number} */ seat) => ({
    name,
    seat,
    side: sides[seat],
  });
  return {
    match: { ...known, players: match?.players ?? names.map(seated), ...state },
    left: outbox.slice(answer.results.length - (problem ? 1 : 0)),
    problem,
  };
}

/**
 * What a change to a round, or to final totals, replaces.
 * @param {Match | undefined} match
 * @param {number} [number] of the round
 */
export function replaced(match, number) {
  if (number === undefined) return { totals: match?.totals, winner: match?.winner };
  const round = match?.rounds?.find((round) => round.number === number);
  return { entered: round?.entered, struck: round?.struck };
}

/**
 * Whether two values are the same JSON, in which an absent field equals `null`.
 * @type {(one: any, other: any) => boolean}
 */
export const same = (one, other) =>
  one instanceof Object && other instanceof Object
    ? Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
    : (one ?? null) === (other ?? null);
