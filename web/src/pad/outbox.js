// Writes on their way to the server. Each is on this device's disk before it is sent, and carries
// a key, so a killed browser loses none and a retry counts once.

import { api } from "../shell/api.js";
import { askToPersist, watchDisk } from "../shell/disk.js";
import { ApiError } from "../shell/http.js";
import { hasSession, wasSignedOut } from "../shell/session.js";
import { uuid } from "../shell/store.js";
import { changeMatch, changeOutbox, isUnborn, keptIds, keptMatch } from "./kept.js";
import { pull } from "./pull.js";
import { askHealth, changedMeanwhile, predates } from "./restore.js";
import { replaced, same, standing } from "./standing.js";

/** @import { Match, QueueReply, QueueResult } from "../schema.js" */
/** @import { KeptMatch, Write } from "./kept.js" */

const RETRY_MS = 3000;
const MOST_AT_ONCE = 50;
/** After this long without an answer the table plays on, and the write waits. */
const WAIT_MS = 2500;

/** @type {Map<string, Promise<void>>} */
const running = new Map();
/** By match, the request that has had no answer. @type {Map<string, {items: object[], key: string}>} */
const unanswered = new Map();
/** @type {number | undefined} */
let retry;
/** @type {number | undefined} */
let nextCatchUp;
/** Why the last try got nowhere. @type {ApiError | undefined} */
export let hindrance;

/**
 * How the match would stand after one more write. Throws where the engine refuses that.
 * @param {string} id
 * @param {Omit<Write, "key">} wish
 * @param {KeptMatch} [kept]
 * @returns {Match | undefined} nothing where only the server can tell
 */
export function trial(id, wish, kept = keptMatch(id)) {
  const outbox = [...kept.outbox, { ...wish, key: "" }];
  const { match, left, problem } = standing(id, { ...kept, outbox });
  // Two versions of a round are shown side by side once the server has seen both.
  const isForServer = problem?.code === "round_conflict";
  if (problem && left.length === 1 && !isForServer) throw new ApiError(problem.status, problem);
  return left.length === 0 ? match : undefined;
}

/**
 * Keeps a write and sends it. Throws, and keeps nothing, where the engine or a prompt server
 * refuses what its author can still put right.
 * @param {string} id of the match
 * @param {Omit<Write, "key">} wish
 * @returns {Promise<"saved" | "waiting" | "disputed">}
 */
export async function write(id, wish) {
  const key = uuid();
  await changeMatch(id, (kept) => {
    const round = scoredOrNot(id, wish, kept)?.rounds?.find(({ number }) => number === wish.number);
    return { ...kept, outbox: [...kept.outbox, { ...wish, key, score: round?.score }] };
  });
  const patience = new Promise((done) => setTimeout(done, hindrance ? 0 : WAIT_MS));
  await Promise.race([flush(id), patience]);
  const waiting = keptMatch(id).outbox.find((one) => one.key === key);
  if (!waiting?.problem) {
    if (!waiting || waiting.taken) return "saved";
    askToPersist();
    return "waiting";
  }
  const { problem } = waiting;
  const isRound = wish.action === "record_round" && problem.status !== 422;
  if (isRound || problem.code === "changed_meanwhile") return "disputed";
  await changeOutbox(id, (outbox) => outbox.filter((one) => one.key !== key));
  throw new ApiError(problem.status, problem);
}

/**
 * A round that no longer fits the match is kept all the same, for its author to place.
 * @type {typeof trial}
 */
function scoredOrNot(id, wish, kept) {
  try {
    return trial(id, wish, kept);
  } catch (error) {
    if (wish.action === "record_round" && error instanceof ApiError && error.status === 409) return;
    throw error;
  }
}

/**
 * Sends a match's writes in order. A refused one holds back those after it, since they would land
 * on top of something that this table has not agreed to.
 * @param {string} id
 * @returns {Promise<void>}
 */
export function flush(id) {
  const run = running.get(id) ?? sendAll(id).finally(() => running.delete(id));
  running.set(id, run);
  return run;
}

/** Keeps sending, whichever page is open. */
export function startOutbox() {
  addEventListener("online", catchUp);
  let had = [hasSession(), wasSignedOut()];
  watchDisk(async (key) => {
    if (key !== "session" || same(had, (had = [hasSession(), wasSignedOut()]))) return;
    if (hasSession()) await askAgain();
    catchUp();
  });
  catchUp();
}

/** Sends what waits and, after a restore, what the server has lost of matches that are not open. */
export async function catchUp() {
  flushAll();
  if (keptIds().length === 0 || wasSignedOut()) return;
  const health = await askHealth().catch(ignoreRefusal);
  const outdated = health ? keptIds().filter((id) => predates(keptMatch(id), health)) : [];
  for (const id of outdated) await pull(id).catch(catchUpLater);
  if (outdated.length > 0) flushAll();
}

/** @param {unknown} error */
function catchUpLater(error) {
  if (!(error instanceof ApiError)) throw error;
  if (error.status > 0 && error.status < 500) return;
  clearTimeout(nextCatchUp);
  nextCatchUp = setTimeout(catchUp, RETRY_MS);
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function ignoreRefusal(error) {
  if (!(error instanceof ApiError)) throw error;
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function ignoreMissing(error) {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}

/**
 * The earlier match whose writes must reach the server before this one can follow it.
 * @param {string} id
 * @returns {string | undefined}
 */
export function heldUpBy(id) {
  const kept = keptMatch(id);
  const before = isUnborn(kept) && kept.outbox[0].body.follows;
  return before && keptMatch(before).outbox.length > 0 ? (heldUpBy(before) ?? before) : undefined;
}

function flushAll() {
  for (const id of keptIds()) flush(id);
}

/** What one account was not allowed, the next may be. */
async function askAgain() {
  const isBarred = (/** @type {Write} */ { problem }) => [403, 404].includes(problem?.status ?? 0);
  for (const id of keptIds().filter((id) => keptMatch(id).outbox.some(isBarred))) {
    await changeOutbox(id, (outbox) =>
      outbox.map((one) => (isBarred(one) ? { ...one, problem: undefined } : one)),
    );
  }
}

/** @param {string} id */
async function sendAll(id) {
  try {
    const before = heldUpBy(id);
    if (before) return void flush(before);
    while (await sendSome(id)) hindrance = undefined;
    const next = keptIds().filter((next) => keptMatch(next).outbox[0]?.body?.follows === id);
    if (keptMatch(id).outbox.length === 0) next.forEach(flush);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    hindrance = error;
    clearTimeout(retry);
    if (!wasSignedOut()) retry = setTimeout(flushAll, RETRY_MS * (1 + Math.random()));
  }
}

/**
 * @param {string} id
 * @returns {Promise<boolean>} whether there was anything to do
 */
async function sendSome(id) {
  const kept = keptMatch(id);
  if (kept.outbox.some(({ taken }) => taken)) return fetchResult(id).then(() => true);
  const [first] = kept.outbox;
  if (!first || first.problem) return false;
  // A change goes first in its request, so that it is held against the round as it then stands.
  const end = kept.outbox.findIndex((one, index) => index > 0 && (one.seen || one.problem));
  const sent = kept.outbox.slice(0, end < 0 ? undefined : end).slice(0, MOST_AT_ONCE);
  const items = sent.map((one) => itemOf(id, one, kept));
  const { results } = await post(id, items);
  const isRefused = results.some(({ problem }) => problem);
  /** @type {Match | undefined} */
  const now = isRefused ? await api.get(`/v1/matches/${id}`).catch(ignoreMissing) : undefined;
  unanswered.delete(id);
  await changeOutbox(id, (outbox) =>
    outbox.flatMap((one) => {
      const result = results[sent.findIndex(({ key }) => key === one.key)];
      return result ? answered(one, result, now) : one;
    }),
  );
  if (isRefused && !isUnborn(keptMatch(id))) await pull(id, { match: now }).catch(ignoreMissing);
  return true;
}

/**
 * The same items go under the same key, so the server answers a retry without working through it.
 * @param {string} id
 * @param {object[]} items
 * @returns {Promise<QueueReply>}
 */
function post(id, items) {
  const last = unanswered.get(id);
  const key = last && same(last.items, items) ? last.key : uuid();
  unanswered.set(id, { items, key });
  const headers = { "Idempotency-Key": key, Prefer: "return=minimal" };
  return api.post("/v1/sync", { items }, { headers });
}

/**
 * The server has the writes, which leave the outbox as the match comes back with them.
 * @param {string} id
 */
async function fetchResult(id) {
  const taken = keptMatch(id).outbox.filter(({ taken }) => taken);
  await pull(id).catch(ignoreMissing);
  await changeOutbox(id, (outbox) =>
    outbox.filter((one) => !one.taken || !taken.some(({ key }) => key === one.key)),
  );
}

/**
 * @param {string} id
 * @param {Write} write
 * @param {KeptMatch} kept
 */
function itemOf(id, { key, action, number, body, seen }, { match }) {
  const item = { action, match: id, idempotency_key: key, body };
  if (!seen) return item;
  // Version 0 is always stale, so it succeeds only where the key shows that it did before.
  return { ...item, number, if_match: same(seen, replaced(match, number)) ? match?.version : 0 };
}

/**
 * @param {Write} write
 * @param {QueueResult} result
 * @param {Match} [match] as it stands after the request
 * @returns {Write | []}
 */
function answered(write, { status, version, problem }, match) {
  const isRepeat = write.action === "record_round" && status === 200;
  if (!problem) return { ...write, taken: { version: version ?? 0, isRepeat } };
  if (problem.code === "held_back") return write;
  if (status !== 412) {
    const detail = new ApiError(status, problem).message;
    return { ...write, problem: { ...problem, detail, ...{ match: undefined } } };
  }
  // Other phones' rounds are no reason to refuse a change to one that they did not touch.
  const now = replaced(match, write.number);
  if (same(write.seen, now)) return write;
  return write.action === "strike_round" && now.struck
    ? []
    : { ...write, problem: changedMeanwhile() };
}
