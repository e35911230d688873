// Rounds on their way to the server. Each is written to this device before it is sent, and carries
// its number, so a reload loses none and a retry counts once.

import { api } from "../shell/api.js";
import { ApiError } from "../shell/http.js";
import { keysStarting, recall, remember, uuid } from "../shell/store.js";

/** @import { Round } from "../schema.js" */

/**
 * @typedef {object} Unsent
 * @property {string} id
 * @property {Round & {number: number}} round
 * @property {Record<string, any>} [problem] the server's refusal, until someone decides what to do
 */

const RETRY_MS = 5000;

/** @type {Set<(match: string) => unknown>} */
const watchers = new Set();
/** @type {Map<string, Promise<void>>} */
const running = new Map();
/** @type {number | undefined} */
let retry;

/**
 * @param {string} match
 * @returns {Unsent[]} oldest first
 */
export const unsent = (match) => recall(`outbox.${match}`) ?? [];

/**
 * @param {string} match
 * @param {(items: Unsent[]) => Unsent[]} edit
 */
export function changeUnsent(match, edit) {
  const items = edit(unsent(match));
  remember(`outbox.${match}`, items.length ? items : null);
}

/**
 * @param {string} match
 * @param {Unsent["round"]} round
 */
export function enqueue(match, round) {
  const id = uuid();
  changeUnsent(match, (items) => [...items, { id, round }]);
  return id;
}

/** @type {(match: string, id: string) => void} */
export const discard = (match, id) =>
  changeUnsent(match, (items) => items.filter((item) => item.id !== id));

/**
 * @param {(match: string) => unknown} watcher told when the server has answered for a round
 * @param {AbortSignal} signal
 */
export function watchOutbox(watcher, signal) {
  if (signal.aborted) return;
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
}

/**
 * Sends a match's rounds in order. A refused one holds back those after it, since they would land
 * on top of a round that this table has not agreed to.
 * @param {string} match
 */
export function flush(match) {
  const run = running.get(match) ?? sendAll(match).finally(() => running.delete(match));
  running.set(match, run);
  return run;
}

/** Keeps sending on every page, so a phone in a pocket catches up too. */
export function startOutbox() {
  addEventListener("online", flushAll);
  flushAll();
}

function flushAll() {
  for (const key of keysStarting("outbox.")) flush(key.slice("outbox.".length));
}

/** @param {string} match */
async function sendAll(match) {
  for (let [item] = unsent(match); item && !item.problem; [item] = unsent(match)) {
    const { id, round } = item;
    try {
      await api.post(`/v1/matches/${match}/rounds`, round);
      discard(match, id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.passing || error.status === 401) {
        clearTimeout(retry);
        retry = setTimeout(flushAll, RETRY_MS);
        return;
      }
      const { code, detail, errors, status } = error.problem;
      const problem = { code, detail, errors, status };
      changeUnsent(match, (items) =>
        items.map((one) => (one.id === id ? { ...one, problem } : one)),
      );
    }
    await Promise.all([...watchers].map((watcher) => watcher(match)));
  }
}
