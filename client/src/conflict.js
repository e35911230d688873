// A waiting write that the server refused, the ways on from it, and the outbox after each.
// Nothing is dropped or overwritten until someone has chosen.

import { same } from "./values.js";
import { isStep, keyed, replaced, roundOf } from "./writes.js";

/** @import { Match, MatchRound, Round } from "../schema.js" */
/** @import { Command, Write } from "./writes.js" */

/**
 * - `keep_theirs`, `use_mine`: of two versions, one counts.
 * - `append`: both were played, and mine comes after theirs.
 * - `correct`: send another round in its place.
 * - `keep_apart`: the match goes on by itself, outside its evening and its club.
 * - `insist`: change a closed table all the same.
 * @typedef {"keep_theirs" | "use_mine" | "append" | "correct" | "keep_apart" | "insist" | "retry" | "discard"} Choice
 */

/**
 * @typedef {object} Conflict
 * @property {"match" | "round" | "step" | "other"} about
 * @property {Write} write
 * @property {NonNullable<Write["problem"]>} problem
 * @property {{round?: Round, struck: boolean}} mine the round as this device last had it
 * @property {MatchRound} [theirs] where the server has another version of it
 * @property {Choice[]} choices
 */

/** @type {(outbox: Write[], match: Match) => Conflict | undefined} */
export function conflictOf(outbox, match) {
  const write = outbox.find(({ problem }) => problem);
  if (!write?.problem) return undefined;
  const { action, number, step, problem } = write;
  const mine = lastVersion(outbox, write);
  const clashes = ["round_conflict", "changed_meanwhile"].includes(problem.code);
  const theirs = clashes ? roundOf(match, number) : undefined;
  /** @type {(about: Conflict["about"], ...choices: (Choice | false)[]) => Conflict} */
  const asking = (about, ...choices) => ({
    ...{ about, write, problem, mine, theirs },
    choices: choices.filter((choice) => choice !== false),
  });

  const again = problem.code === "table_closed" ? "insist" : "retry";
  if (action === "create_match") return asking("match", "keep_apart", again, "discard");
  if (step && !(theirs && mine.round)) {
    const fitsLater = isStep(write) && clashes && number === match.next_round;
    return asking("step", fitsLater ? "append" : !clashes && again, "discard");
  }
  if (!number || action === "open_dispute") {
    return asking("other", clashes ? "use_mine" : again, "discard");
  }
  const isNew = action.startsWith("record_") && !mine.struck;
  const append = isNew && match.status === "playing" && problem.status === 409 && "append";
  if (theirs) return asking("round", "keep_theirs", "use_mine", append);
  const isWrong = problem.status === 422 && mine.round;
  return asking("round", isWrong ? "correct" : again, "discard", append);
}

/**
 * The outbox once the choice is made. `keep_apart` makes another match, and is not for here.
 * @param {Write[]} outbox
 * @param {Conflict} conflict
 * @param {Match} match
 * @param {Choice} choice
 * @param {Round} [corrected] for `correct`
 * @returns {Write[]}
 */
export function resolved(outbox, { about, write, mine }, match, choice, corrected) {
  const { action, number, body, seen } = write;
  /** @param {Command[]} commands in place of the refused write and the later ones on its round */
  const instead = (...commands) =>
    outbox.flatMap((one) => {
      if (one === write) return commands.map(keyed);
      return about === "round" && belongsTo(write, one) ? [] : one;
    });

  if (choice === "retry") return outbox.map((one) => ({ ...one, problem: undefined }));
  if (choice === "insist") {
    return outbox.map((one) =>
      one === write ? { ...one, problem: undefined, changesClosed: true } : one,
    );
  }
  if (about === "match") return [];
  if (about === "step") return restepped(outbox, write, match, choice === "append");
  if (choice === "correct")
    return instead({ action, number, seen, body: { ...corrected, number } });
  if (choice === "append") {
    return renumbered(withoutAdded(outbox, match), match.next_round, {
      dealer: match.next_dealer,
      seats: match.players.length,
    });
  }
  if (choice === "use_mine") {
    const change = { number, seen: replaced(match, { number }) };
    if (about === "other") return instead({ ...change, action, body });
    if (mine.struck) return instead({ ...change, action: "strike_round" });
    return instead({ ...change, action: "correct_round", body: mine.round });
  }
  const leavesAGap = choice === "discard" && action === "record_round";
  return leavesAGap && number ? renumbered(instead(), number) : instead();
}

/** @type {(first: Write, one: Write) => boolean} */
const belongsTo = (first, one) =>
  one === first ||
  (!one.taken && !!one.number && one.number === first.number && one.action !== "open_dispute");

/** @type {(outbox: Write[], first: Write) => Conflict["mine"]} */
function lastVersion(outbox, first) {
  const writes = outbox.filter((one) => belongsTo(first, one) && one.action.endsWith("_round"));
  const last = writes.findLast(({ action }) => action !== "strike_round");
  return { round: last?.whole ?? last?.body, struck: writes.at(-1)?.action === "strike_round" };
}

/**
 * Numbers the waiting steps of a round anew, after the server's.
 * @type {(outbox: Write[], refused: Write, match: Match, stays: boolean) => Write[]}
 */
function restepped(outbox, refused, match, stays) {
  /** @type {Write[]} */
  let after = [];
  /** @type {(one: Write) => boolean} */
  const isOwn = (one) => belongsTo(refused, one) && (one.step ?? 0) >= (refused.step ?? 0);
  for (const one of outbox) {
    if (one === refused && !stays) continue;
    if (!isOwn(one) || isStep(one)) after.push(one);
    // Steps that this device has taken back again need not be sent.
    else after = after.filter((other) => !isOwn(other) || Number(other.step) < Number(one.step));
  }
  if (refused.number !== match.next_round) return after;
  let step = match.current?.steps.length ?? 0;
  return after.map((one) => {
    if (!isOwn(one)) return one;
    step += 1;
    return keyed({ action: one.action, number: one.number, step, body: { ...one.body, step } });
  });
}

/**
 * Leaves out the rounds that a restore had lost, and another phone has added again since.
 * @type {(outbox: Write[], match: Match) => Write[]}
 */
function withoutAdded(outbox, { rounds = [] }) {
  const unplaced = { number: null, dealer: null, reason: null };
  const theirs = new Set(rounds);
  const added = outbox.filter((write) => {
    const { action, restored, taken } = write;
    if (action !== "record_round" || !restored || taken) return false;
    const mine = { ...lastVersion(outbox, write).round, ...unplaced };
    const twin = [...theirs].find(
      ({ number, entered }) => number >= restored && same({ ...entered, ...unplaced }, mine),
    );
    return twin && theirs.delete(twin);
  });
  return outbox.filter((one) => !added.some((round) => belongsTo(round, one)));
}

/**
 * Numbers the waiting rounds anew, each in its last version. Struck ones fall away.
 * @param {Write[]} outbox
 * @param {number} number for the first
 * @param {{dealer: number, seats: number}} [deal] who deals the first, where that has changed too
 * @returns {Write[]}
 */
function renumbered(outbox, number, deal) {
  const rounds = outbox.filter(({ action, taken }) => action === "record_round" && !taken);
  let dealer = deal?.dealer;
  return outbox.flatMap((one) => {
    if (!rounds.includes(one)) {
      if (rounds.some((round) => belongsTo(round, one))) return [];
      if (!isStep(one) || one.taken) return one;
      // The steps of the round that is still being played move on with it.
      const body = { ...one.body, number, dealer: dealer ?? one.body.dealer };
      return keyed({ action: one.action, number, step: one.step, body });
    }
    const { round, struck } = lastVersion(outbox, one);
    if (struck || !round) return [];
    const dealt = deal ? dealtBy(round, dealer ?? 0, deal.seats) : round;
    if (deal) dealer = ((dealt.dealer ?? dealer ?? 0) + 1) % deal.seats;
    const body = { ...dealt, reason: undefined, number };
    return { ...keyed({ action: one.action, number: number++, body }), restored: one.restored };
  });
}

/** @type {(round: Round, dealer: number, seats: number) => Round} */
function dealtBy(round, dealer, seats) {
  // An auction that was written down shows who really dealt.
  if (round.bids?.some(({ call }) => call !== "pass")) return round;
  const bids = round.bids?.map((bid, place) => ({ ...bid, seat: (dealer + 1 + place) % seats }));
  return { ...round, dealer, bids };
}
