// What becomes of an outbox once someone has decided about its refused write.

import { uuid } from "../shell/store.js";

/** @import { Round } from "../schema.js" */
/** @import { Write } from "./kept.js" */

/** @type {(refused: Write, one: Write) => boolean} */
const belongsTo = (refused, one) =>
  one.key === refused.key || (!one.taken && one.number != null && one.number === refused.number);

/**
 * The round as this phone last had it, with its later corrections.
 * @param {Write[]} outbox
 * @param {Write} first
 * @returns {{round?: Round, struck: boolean}}
 */
export function lastVersion(outbox, first) {
  const writes = outbox.filter((one) => belongsTo(first, one));
  const round = writes.findLast(({ action }) => action !== "strike_round")?.body;
  return { round, struck: writes.at(-1)?.action === "strike_round" };
}

/**
 * Puts other writes, or none, in place of the refused one and the later ones on its round.
 * @param {Write[]} outbox
 * @param {Write} refused
 * @param {Omit<Write, "key">[]} wishes
 * @returns {Write[]}
 */
export const replacing = (outbox, refused, ...wishes) =>
  outbox.flatMap((one) => {
    if (one.key === refused.key) return wishes.map((wish) => ({ ...wish, key: uuid() }));
    return belongsTo(refused, one) ? [] : one;
  });

/**
 * Numbers the waiting rounds anew, each in its last version. Struck ones fall away.
 * @param {Write[]} outbox
 * @param {number} number for the first
 * @param {{dealer: number, seats: number}} [deal] who deals the first, where that has changed too
 * @returns {Write[]}
 */
export function renumbered(outbox, number, deal) {
  const rounds = outbox.filter(({ action, taken }) => action === "record_round" && !taken);
  let dealer = deal?.dealer ?? 0;
  return outbox.flatMap((one) => {
    if (!rounds.includes(one)) return rounds.some((round) => belongsTo(round, one)) ? [] : one;
    const { round, struck } = lastVersion(outbox, one);
    if (struck || !round) return [];
    const dealt = deal ? dealtBy(round, dealer, deal.seats) : round;
    dealer = ((dealt.dealer ?? dealer) + 1) % (deal?.seats ?? 1);
    const body = { ...dealt, reason: undefined, number };
    return { key: uuid(), action: one.action, number: number++, body };
  });
}

/**
 * @param {Round} round
 * @param {number} dealer
 * @param {number} seats
 * @returns {Round}
 */
function dealtBy(round, dealer, seats) {
  // An auction that was written down shows who really dealt.
  if (round.bids?.some(({ call }) => call !== "pass")) return round;
  const bids = round.bids?.map((bid, place) => ({ ...bid, seat: (dealer + 1 + place) % seats }));
  return { ...round, dealer, bids };
}
