// Moves to the disk what the first release kept in `localStorage`. That is written late, so a key may
// come back after it was moved, and moving it again must do no harm.

import { client } from "./client.js";
import { keysStarting, recall, remember } from "./store.js";

/** @import { Write } from "../../../client/src/writes.js" */
/** @import { Problem, Round } from "../schema.js" */

export async function carryOver() {
  const [{ change }, { change: changeMatch }] = [client.disk, client.kept];
  await move("session", (tokens) => change("session", (session) => session ?? { tokens }));
  await move("copy.match.", (copy, id) =>
    changeMatch(id, (kept) => (kept.match ? kept : { ...kept, ...copy.value })),
  );
  await move("outbox.", (unsent, id) =>
    changeMatch(id, (kept) => {
      const held = new Set(kept.outbox.map(({ key }) => key));
      /** @type {Write[]} */
      const writes = unsent.map(writeOf);
      return { ...kept, outbox: [...kept.outbox, ...writes.filter(({ key }) => !held.has(key))] };
    }),
  );
}

/**
 * @param {string} start
 * @param {(value: any, rest: string) => Promise<unknown>} keep
 */
async function move(start, keep) {
  for (const key of keysStarting(start)) {
    const value = recall(key);
    if (value) await keep(value, key.slice(start.length));
    remember(key, null);
  }
}

/**
 * @param {{id: string, round: Round & {number: number}, problem?: Problem}} unsent
 * @returns {Write}
 */
const writeOf = ({ id, round, problem }) => ({
  key: id,
  action: "record_round",
  number: round.number,
  body: round,
  problem,
});
