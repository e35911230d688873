// A server that was restored from a backup has lost what came after it. This device's copy has not.

import { json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { uuid } from "../shell/store.js";
import { replaced, same } from "./standing.js";

/** @import { LedgerEntry, Match } from "../schema.js" */
/** @import { KeptMatch, Write } from "./kept.js" */

/**
 * Whether the server has been restored since this device got its copy.
 * @param {KeptMatch} kept
 * @param {{version_base?: number}} now a match of the server's, or its health
 */
export const predates = ({ match }, now) =>
  match !== undefined && (match.version_base ?? 0) !== (now.version_base ?? 0);

/** @returns {Promise<{version_base?: number}>} */
export const askHealth = () => send("GET", "/healthz").then(json);

/** @returns {Write["problem"]} */
export const changedMeanwhile = () => ({
  status: 409,
  code: "changed_meanwhile",
  detail: t("app.changed_meanwhile"),
});

/**
 * The outbox that puts back what the server's match lacks.
 * @param {KeptMatch} kept
 * @param {Match} now
 * @param {LedgerEntry[]} ledger the server's
 */
export function outboxAfterRestore({ match, ledger: mine, rights, outbox }, now, ledger) {
  if (!match || !rights?.score) return outbox;
  const isShared = (/** @type {LedgerEntry} */ { at, type }, /** @type {number} */ index) =>
    ledger[index]?.at === at && ledger[index].type === type;
  // What the released pad stored has no ledger, so every difference is asked about.
  const parting = mine?.findIndex((entry, index) => !isShared(entry, index)) ?? 0;
  const lost =
    parting < 0 ? [] : lostWrites(match, now, mine?.slice(parting), ledger.slice(parting));
  return [...lost, ...outbox.map(anew)];
}

/**
 * A match that the server has lost whole, as one that waits to be sent.
 * @param {KeptMatch} kept
 * @returns {KeptMatch}
 */
export function reborn(kept) {
  const { match, rights, outbox } = kept;
  if (!match) return kept;
  if (!rights?.score) return { outbox: [] };
  const { game, options, club, follows, first_dealer, played_at } = match;
  const players = match.players.map(({ name }) => ({ name }));
  const body = { game, options, club, follows, players, first_dealer, played_at };
  // Whoever sends it owns it, and a tournament's table needs its draw. So others are asked first.
  const problem =
    rights.manage && !rights.place
      ? undefined
      : { status: 409, code: "match_lost", detail: t("app.match_lost") };
  return {
    outbox: [
      { key: uuid(), action: "create_match", body, problem },
      ...lostWrites(match, undefined, undefined, []),
      ...outbox.filter(({ action }) => action !== "create_match").map(anew),
    ],
  };
}

/**
 * What the server took may be gone again, and what it refused may have lacked a lost round.
 * @param {Write} write
 */
const anew = (write) => ({ ...write, taken: undefined, problem: undefined });

/**
 * @param {Match} match as this device had it
 * @param {Match | undefined} now
 * @param {LedgerEntry[] | undefined} lost the events that only this device has, where it can tell
 * @param {LedgerEntry[]} since those that only the server has
 * @returns {Write[]}
 */
function lostWrites(match, now, lost, since) {
  /** @type {(entries: LedgerEntry[], number?: number) => boolean} */
  const touch = (entries, number) =>
    entries.some((entry) =>
      number ? Reflect.get(entry, "number") === number : entry.type === "totals_entered",
    );
  /**
   * Where someone has written since the restore, the table decides between the two.
   * @type {(action: Write["action"], number?: number, body?: unknown) => Omit<Write, "key">[]}
   */
  function change(action, number, body) {
    const seen = replaced(now, number);
    if (same(seen, replaced(match, number)) || (lost && !touch(lost, number))) return [];
    return [
      {
        action,
        number,
        body,
        seen,
        problem: touch(since, number) ? changedMeanwhile() : undefined,
      },
    ];
  }

  /** @type {Omit<Write, "key">[]} */
  const writes = (match.rounds ?? []).flatMap(({ number, entered, struck }) => {
    const body = { ...entered, number };
    /** @type {Omit<Write, "key">} */
    const record = { action: "record_round", number, body };
    const isThere = now?.rounds?.some((round) => round.number === number);
    if (!isThere) {
      const seen = { entered: body, struck: false };
      return struck ? [record, { action: "strike_round", number, seen }] : [record];
    }
    if (struck) return replaced(now, number).struck ? [] : change("strike_round", number);
    const wasLost = lost?.some(
      (entry) => entry.type === "round_recorded" && entry.number === number,
    );
    const isSame = same(replaced(now, number), replaced(match, number));
    return wasLost && !isSame ? [record] : change("correct_round", number, body);
  });
  if (match.totals_only) {
    const body = { totals: match.totals, winner: match.winner ?? undefined };
    const blank = { totals: match.totals.map(() => 0) };
    writes.push(
      ...(now
        ? change("enter_totals", undefined, body)
        : [{ action: /** @type {const} */ ("enter_totals"), body, seen: blank }]),
    );
  }
  const wasAbandoned = lost?.some(({ type }) => type === "match_abandoned") ?? true;
  if (match.status === "abandoned" && now?.status !== "abandoned" && wasAbandoned) {
    writes.push({ action: "abandon_match" });
  }
  return writes.map((write) => ({ ...write, key: uuid() }));
}
