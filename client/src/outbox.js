// Writes on their way to the server. Each is in this device's storage before it is sent, and
// carries a key, so a killed app loses none and a retry counts once.

import { ApiError, ignore } from "./http.js";
import { isUnborn } from "./kept.js";
import { problemOf } from "./restore.js";
import { pause, same } from "./values.js";
import { CHANGE_CLOSED, isSo, itemOf, keyed, replaced, roundOf } from "./writes.js";

/** @import { Match, QueueReply, QueueResult } from "../schema.js" */
/** @import { Parts } from "./client.js" */
/** @import { KeptMatch } from "./kept.js" */
/** @import { Puller } from "./pull.js" */
/** @import { Command, Write } from "./writes.js" */

/**
 * `saved`: the server has it. `waiting`: this device has it, and will send it. `disputed`: this
 * device has it, and someone must answer the match's `conflict`.
 * @typedef {"saved" | "waiting" | "disputed"} Outcome
 */

const MOST_AT_ONCE = 50;

export class Outbox {
  /** Why the last try got nowhere. @type {ApiError | undefined} */
  hindrance;
  /** By match. @type {Map<string, Promise<void>>} */
  #running = new Map();
  /** The matches that were asked for again while they were being sent. @type {Set<string>} */
  #again = new Set();
  #parts;
  #puller;
  #settings;

  /**
   * @param {Parts} parts
   * @param {Puller} puller
   * @param {object} settings
   * @param {number} settings.waitMs how long a write waits for the server's answer
   * @param {(refusal: ApiError) => Promise<boolean>} settings.insists on changing a closed table
   * @param {(error: ApiError) => void} settings.onHindrance
   */
  constructor(parts, puller, settings) {
    this.#parts = parts;
    this.#puller = puller;
    this.#settings = settings;
  }

  /**
   * How the match would stand after one more write. Throws where the engine refuses that.
   * @param {string} id
   * @param {Command} command
   * @param {KeptMatch} [kept]
   * @returns {Match | undefined} nothing where only the server can tell
   */
  trial(id, command, kept = this.#parts.kept.get(id)) {
    const outbox = [...kept.outbox, { ...command, key: "" }];
    const { match, left, problem } = this.#parts.kept.standing(id, { ...kept, outbox });
    // Two versions of a round are shown side by side once the server has seen both.
    const isForServer = problem?.code === "round_conflict";
    if (problem && left.length === 1 && !isForServer) throw this.#parts.http.refusal(problem);
    return left.length === 0 ? match : undefined;
  }

  /**
   * Keeps a write and sends it. Throws only where nothing was kept: the storage failed, or the
   * engine or a prompt server refused what its author can still put right.
   * @param {string} id of the match
   * @param {Command | ((kept: KeptMatch) => Command)} command or how to make it from the match as
   *   it is stored at that moment
   * @returns {Promise<Outcome>}
   */
  async write(id, command) {
    const { kept, http } = this.#parts;
    let key = "";
    await kept.change(id, (stored) => {
      const made = typeof command === "function" ? command(stored) : command;
      const now = { ...stored, outbox: stored.outbox.filter((one) => !supersedes(made, one)) };
      const write = this.#scored(id, made, now);
      key = write.key;
      return { ...now, outbox: [...now.outbox, write] };
    });
    const answered = new AbortController();
    const patience = pause(http.online ? this.#settings.waitMs : 0, answered.signal);
    await Promise.race([this.flush(id).catch(console.error), patience]);
    answered.abort();

    const waiting = kept.get(id).outbox.find((one) => one.key === key);
    if (!waiting?.problem) return !waiting || waiting.taken ? "saved" : "waiting";
    const { problem, action } = waiting;
    const isPlayed = action.startsWith("record_") && problem.status !== 422;
    const isBuiltOn = kept.get(id).outbox.at(-1) !== waiting;
    if (isPlayed || isBuiltOn || problem.code === "changed_meanwhile") return "disputed";
    const removal = kept.changeOutbox(id, (outbox) => outbox.filter((one) => one.key !== key));
    if (!(await removal.then(() => true, ignore()))) return "disputed";
    const refusal = http.refusal(problem);
    if (!(await this.#settings.insists(refusal))) throw refusal;
    return this.write(id, { ...waiting, ...{ problem: undefined }, changesClosed: true });
  }

  /** @type {(id: string, command: Command, kept: KeptMatch) => Write} */
  #scored(id, command, kept) {
    const isRound = command.action === "record_round";
    try {
      const round = roundOf(this.trial(id, command, kept), command.number);
      const hasSteps = isRound && this.#parts.kept.standing(id, kept).match?.current;
      return {
        ...keyed(command),
        score: round?.score,
        whole: hasSteps ? round?.entered : undefined,
      };
    } catch (error) {
      // A round that no longer fits the match is kept all the same, for its author to place.
      if (isRound && error instanceof ApiError && error.status === 409) return keyed(command);
      throw error;
    }
  }

  /**
   * Sends a match's writes in order. A refused one holds back those after it, since they would land
   * on top of something that this table has not agreed to.
   * @type {(id: string) => Promise<void>}
   */
  flush = (id) => {
    const send = async () => {
      try {
        while (this.#again.delete(id)) await this.#sendAll(id);
      } finally {
        this.#running.delete(id);
      }
    };
    this.#again.add(id);
    const run = this.#running.get(id) ?? send();
    this.#running.set(id, run);
    return run;
  };

  /** Settles when all that can be sent now has been, an evening's matches in their order. */
  async flushAll() {
    for (const id of this.#parts.kept.ids) this.flush(id);
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /**
   * The earlier match whose writes must reach the server before this one can follow it.
   * @param {string} id
   * @returns {string | undefined}
   */
  heldUpBy(id) {
    const { get } = this.#parts.kept;
    const before = isUnborn(get(id)) && get(id).outbox[0].body.follows;
    return before && get(before).outbox.length > 0 ? (this.heldUpBy(before) ?? before) : undefined;
  }

  /** @param {string} id */
  async #sendAll(id) {
    const { kept } = this.#parts;
    try {
      const before = this.heldUpBy(id);
      if (before) return void this.flush(before);
      while (!this.heldUpBy(id) && (await this.#sendSome(id))) this.hindrance = undefined;
      if (kept.get(id).outbox.length > 0) return;
      for (const next of kept.ids) {
        if (kept.get(next).outbox[0]?.body?.follows === id) this.flush(next);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.hindrance = error;
      this.#settings.onHindrance(error);
    }
  }

  /**
   * @param {string} id
   * @returns {Promise<boolean>} whether there was anything to do
   */
  async #sendSome(id) {
    const { account, api, kept } = this.#parts;
    const { match, outbox } = kept.get(id);
    const [first] = outbox;
    // The server has these. They leave the outbox as the match comes back with them.
    if (outbox.some(({ taken }) => taken)) {
      await this.#puller.fetchResult(id).catch(ignore(404));
      return true;
    }
    if (!first || (first.problem && !this.#mayPassNow(first))) return false;

    await account.token();
    const sender = account.id;
    /** @param {Write} write */
    const goesAlone = ({ action, changesClosed }) => action === RENAME || changesClosed;
    // A change goes first in its request, so that it is held against the round as it then stands.
    const end = outbox.findIndex(
      (one, index) => index > 0 && (one.seen || one.problem || goesAlone(one) || goesAlone(first)),
    );
    const sent = outbox.slice(0, end < 0 ? undefined : end).slice(0, MOST_AT_ONCE);
    const items = sent.map((write) => ({
      ...itemOf(write),
      match: id,
      idempotency_key: write.key,
      // Version 0 is always stale, so it succeeds only where the key shows that it did before.
      ...(Boolean(write.seen) && {
        if_match: (same(write.seen, replaced(match, write)) && match?.version) || 0,
      }),
    }));
    const headers = { ...(first.changesClosed && CHANGE_CLOSED) };
    /** @type {Pick<QueueReply, "results">} */
    const { results } =
      first.action === RENAME
        ? { results: [await this.#rename(id, first.body, headers)] }
        : await api.post(
            "/v1/sync",
            { items },
            { headers: { ...headers, Prefer: "return=minimal" } },
          );

    const refusal = results.find(({ problem }) => problem)?.problem;
    const error = refusal && this.#parts.http.refusal(refusal);
    if (error && !error.passing) {
      // A refusal is judged against the match as it stands, which may also reveal a restore.
      const basis = isUnborn({ outbox }) && !first.lost ? first.body.follows : id;
      if (basis) await this.#puller.pull(basis).catch(ignore(404));
    }
    await kept.change(id, (now) => {
      const wasRestored = now.outbox[0]?.key !== first.key || this.heldUpBy(id);
      const answered = now.outbox.flatMap((one) => {
        const result = results[sent.findIndex(({ key }) => key === one.key)];
        if (!result || (result.problem && (wasRestored || error?.passing))) return one;
        return this.#answered({ ...one, problem: undefined }, result, now.match, sender);
      });
      return { ...now, outbox: answered };
    });
    if (error?.passing) throw error;
    return true;
  }

  /**
   * What one account was not allowed, the next may be.
   * @param {Write} write
   */
  #mayPassNow({ problem }) {
    const isBarred =
      [403, 404].includes(problem?.status ?? 0) || problem?.code === "match_conflict";
    return isBarred && problem?.account !== this.#parts.account.id;
  }

  /**
   * @param {Write} write
   * @param {QueueResult} result
   * @param {Match | undefined} match as it stands after the request
   * @param {string | undefined} account that sent it
   * @returns {Write | []}
   */
  #answered(write, { status, version = 0, problem }, match, account) {
    const { http } = this.#parts;
    const isRepeat = write.action === "record_round" && status === 200;
    if (!problem) return { ...write, taken: { version: version ?? 0, isRepeat } };
    if (problem.code === "held_back") return write;
    if (status !== 412) {
      const refusal = { ...http.refusal(problem).problem, match: undefined, account };
      return { ...write, problem: /** @type {any} */ (refusal) };
    }
    // Other phones' rounds are no reason to refuse a change to one that they did not touch.
    if (!write.seen || same(write.seen, replaced(match, write))) return write;
    return isSo(match, write) ? [] : { ...write, problem: problemOf(http, "changed_meanwhile") };
  }

  /**
   * Names have a route of their own. It is safe to send again, since it says who sits where.
   * @type {(id: string, names: string[], headers: object) => Promise<QueueResult>}
   */
  async #rename(id, names, headers) {
    const { account, api, http } = this.#parts;
    try {
      /** @type {Match} */
      const match = await api.get(`/v1/matches/${id}`);
      const players = names.map((_, seat) => playerAt(match, names, seat));
      const options = {
        body: { players },
        headers: { ...headers, "If-Match": `"${match.version}"` },
      };
      const { version } = await account
        .request("PATCH", `/v1/matches/${id}`, options)
        .then(http.json);
      return { status: 200, version };
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing || error.status === 401) throw error;
      return { status: error.status, problem: /** @type {any} */ (error.problem) };
    }
  }
}

/**
 * Final totals take the place of earlier ones that have not counted, which would hold them back.
 * @type {(later: Command, earlier: Write) => boolean}
 */
const supersedes = (later, earlier) =>
  later.action === "enter_totals" && earlier.action === later.action && !earlier.taken;

const RENAME = "rename_players";

/**
 * A name that sits at the table is that player. Any other corrects the seat's name, except in a
 * club, where it is another player.
 * @type {(match: Match, names: string[], seat: number) => {id?: string, name?: string}}
 */
export function playerAt({ players, club }, names, seat) {
  const [own, name] = [players[seat], names[seat]];
  const seated = [own, ...players].find((player) => player.name === name);
  if (seated) return { id: seated.id };
  return club || names.includes(own.name) ? { name } : { id: own.id, name };
}
