// Rounds on their way to the server. Each is written to this device before it is sent, and carries
// its number, so a reload loses none and a retry counts once.

import { api } from "../shell/api.js";
import { copyOf, keepCopy } from "../shell/copies.js";
import { ApiError } from "../shell/http.js";
import { keysStarting, recall, remember, uuid } from "../shell/store.js";

/** @import { Match, Problem, QueueReply, QueueResult, Round } from "../schema.js" */

/**
 * @typedef {object} Unsent
 * @property {string} id
 * @property {Round & {number: number}} round
 * @property {Problem} [problem] the server's refusal, until someone decides what to do
 */

const RETRY_MS = 3000;
const MOST_AT_ONCE = 100;

/** @type {Set<(match: Match) => unknown>} */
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
 * @param {(match: Match) => unknown} watcher told when the server has answered for a round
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
  if (unsent(match).length === 0) return Promise.resolve();
  const run = running.get(match) ?? sendAll(match).finally(() => running.delete(match));
  running.set(match, run);
  return run;
}

/** Keeps sending, whichever page is open. */
export function startOutbox() {
  addEventListener("online", flushAll);
  flushAll();
}

function flushAll() {
  for (const key of keysStarting("outbox.")) flush(key.slice("outbox.".length));
}

/** @param {string} match */
async function sendAll(match) {
  for (let items = unsent(match); items[0] && !items[0].problem; items = unsent(match)) {
    const sent = items.slice(0, MOST_AT_ONCE);
    const queue = sent.map(({ round }) => ({ action: "record_round", match, body: round }));
    /** @type {QueueReply} */
    let reply;
    try {
      reply = await api.post("/v1/sync", { items: queue });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      clearTimeout(retry);
      retry = setTimeout(flushAll, RETRY_MS * (1 + Math.random()));
      return;
    }
    // This account cannot see the match. The rounds stay for when the right one signs in again.
    if (reply.matches.length === 0) return;
    sent.forEach(({ id }, index) => settle(match, id, reply.results[index]));
    const [now] = reply.matches;
    const copy = copyOf(`match.${match}`);
    if (copy?.match.version < now.version) keepCopy(`match.${match}`, { ...copy, match: now });
    for (const watcher of watchers) watcher(now);
  }
}

/**
 * @param {string} match
 * @param {string} id
 * @param {QueueResult} result
 */
function settle(match, id, { problem: refusal }) {
  if (!refusal) return discard(match, id);
  if (refusal.code === "held_back") return;
  const problem = { ...refusal, match: undefined };
  changeUnsent(match, (items) => items.map((one) => (one.id === id ? { ...one, problem } : one)));
}
