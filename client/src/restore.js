// A server that was restored from a backup has lost what came after it. This device's copy has not.

import { same } from "./values.js";
import { keyed, replaced, roundOf } from "./writes.js";

/** @import { LedgerEntry, Match } from "../schema.js" */
/** @import { Http } from "./http.js" */
/** @import { KeptMatch } from "./kept.js" */
/** @import { Command, Write } from "./writes.js" */

/**
 * Whether the server has been restored since it gave this copy, or took one of these writes.
 * @param {KeptMatch} kept
 * @param {{version_base?: number}} now a match of the server's, or its health
 */
export const predates = ({ match, outbox }, { version_base: base = 0 }) =>
  (match !== undefined && (match.version_base ?? 0) !== base) ||
  outbox.some(({ taken }) => taken && taken.version <= base);

/**
 * The outbox that puts back what the server's match lacks.
 * @param {KeptMatch} kept
 * @param {Match} now
 * @param {LedgerEntry[]} ledger the server's
 * @param {Http} http
 */
export function outboxAfterRestore({ match, ledger: mine, rights, outbox }, now, ledger, http) {
  const again = outbox.map(anew);
  if (!match || !rights?.score) return again;
  const isShared = (/** @type {LedgerEntry} */ { at, type }, /** @type {number} */ index) =>
    ledger[index]?.at === at && ledger[index].type === type;
  // A copy from the first release has no ledger, so every difference is asked about.
  const parting = mine?.findIndex((entry, index) => !isShared(entry, index)) ?? 0;
  if (parting < 0) return again;
  return [...lostWrites(match, now, mine?.slice(parting), ledger.slice(parting), http), ...again];
}

/**
 * A match that the server has lost whole, as one that waits to be sent.
 * @type {(kept: KeptMatch, http: Http) => KeptMatch}
 */
export function reborn({ match, rights, outbox }, http) {
  const again = outbox.map(anew);
  if (!match || !(rights?.score || again[0])) return { outbox: again };
  const { game, options, club, follows, first_dealer, played_at } = match;
  const players = match.players.map(({ name }) => ({ name }));
  const body = { game, options, club, follows, players, first_dealer, played_at };
  // Whoever sends an evening's first match owns it, and a tournament's table needs its draw. So
  // others are asked first.
  const problem =
    (follows || rights?.manage) && !rights?.place ? undefined : problemOf(http, "match_lost");
  return {
    outbox: [
      { ...keyed({ action: "create_match", body }), problem, lost: true },
      ...lostWrites(match, undefined, undefined, [], http),
      ...again.filter(({ action }) => action !== "create_match"),
    ],
  };
}

/** @type {(http: Http, code: "match_lost" | "changed_meanwhile") => Write["problem"]} */
export const problemOf = (http, code) => ({ status: 409, code, detail: http.own(code).message });

/**
 * What the server took may be gone again, and what it refused may have lacked a lost round.
 * @type {(write: Write) => Write}
 */
const anew = (write) => ({
  restored: write.number,
  ...write,
  taken: undefined,
  problem: undefined,
});

/**
 * @param {Match} match as this device had it
 * @param {Match | undefined} now
 * @param {LedgerEntry[] | undefined} lost the events that only this device has, where it can tell
 * @param {LedgerEntry[]} since those that only the server has
 * @param {Http} http
 */
function lostWrites(match, now, lost, since, http) {
  /** @type {(entries: LedgerEntry[], number?: number) => boolean} */
  const touch = (entries, number) =>
    entries.some((entry) =>
      number ? Reflect.get(entry, "number") === number : entry.type === "totals_entered",
    );
  /** @param {number} [number] */
  const differs = (number) => !same(replaced(now, { number }), replaced(match, { number }));
  /**
   * Where someone has written since the restore, the table decides between the two.
   * @type {(action: Command["action"], number?: number, body?: unknown) => Command[]}
   */
  function change(action, number, body) {
    if (!differs(number) || (lost && !touch(lost, number))) return [];
    const problem = touch(since, number) ? problemOf(http, "changed_meanwhile") : undefined;
    return [{ action, number, body, seen: replaced(now, { number }), ...{ problem } }];
  }

  /** @type {Command[]} */
  const commands = (match.rounds ?? []).flatMap(({ number, entered, struck }) => {
    const body = { ...entered, number };
    /** @type {Command} */
    const record = { action: "record_round", number, body };
    const theirs = roundOf(now, number);
    const wasLost = lost?.some((one) => one.type === "round_recorded" && one.number === number);
    if (!theirs || (wasLost && !same(theirs.entered, entered))) {
      const seen = { entered: body, struck: false };
      return struck ? [record, { action: "strike_round", number, seen }] : [record];
    }
    if (struck) return theirs.struck ? [] : change("strike_round", number);
    return change("correct_round", number, body);
  });
  const { number, dealer, steps = [] } = match.current ?? {};
  for (const { step, bid, meld, bela, play, given } of steps) {
    if (lost && !touch(lost, number)) break;
    const action = bid ? "record_bid" : play ? "record_play" : "record_meld";
    const body = {
      ...given,
      ...(bid ?? meld ?? play ?? { seat: bela, bela: true }),
      number,
      step,
      dealer,
    };
    commands.push({ action, number, step, body });
  }
  if (match.totals_only) {
    const body = { totals: match.totals, winner: match.winner ?? undefined };
    if (now) commands.push(...change("enter_totals", undefined, body));
    else
      commands.push({ action: "enter_totals", body, seen: { totals: body.totals.map(() => 0) } });
  }
  const wasAbandoned = lost?.some(({ type }) => type === "match_abandoned") ?? true;
  if (match.status === "abandoned" && now?.status !== "abandoned" && wasAbandoned) {
    commands.push({ action: "abandon_match" });
  }
  const wasResumed = lost?.some(({ type }) => type === "match_resumed");
  if (match.status !== "abandoned" && now?.status === "abandoned" && wasResumed) {
    commands.unshift({ action: "resume_match" });
  }
  return commands.map((command) => ({ ...keyed(command), restored: command.number }));
}
