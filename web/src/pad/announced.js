// Melds and Bela reach the match as they are announced, because they decide when to go out. The
// round's draft and the match's steps are kept alike, whichever of the two changes.

import { same } from "../../../client/src/values.js";

/** @import { OpenMatch } from "../games/open-match.js" */
/** @import { Round, Step } from "../schema.js" */

/** The fields of a round that go into its steps. */
export const ANNOUNCED = /** @type {const} */ (["melds", "bela", "trump"]);

/** @param {Step} step */
const saidIn = ({ meld, bela }) => meld ?? (bela != null && { seat: bela, bela: true });

/**
 * The round as its steps have it. Nothing where the steps are not the pad's to keep: they are
 * another round's, or wait unscored, or another app records bids and cards in them.
 * @param {OpenMatch} open
 * @param {number} number
 * @returns {Round | undefined}
 */
export function announcedIn({ match: { current, next_round, status }, left }, number) {
  const isOwn = status === "playing" && number === next_round && left.length === 0;
  return isOwn && (current?.steps ?? []).every(saidIn) ? (current?.entered ?? {}) : undefined;
}

/**
 * Takes back the steps from the first that the draft no longer has, and writes those that it adds.
 * @param {OpenMatch} open
 * @param {number} number
 * @param {Round} draft
 */
export async function announce(open, number, { melds, bela, dealer, trump }) {
  const written = announcedIn(open, number);
  if (!written) return;
  const wanted = [...(melds ?? []), ...(bela == null ? [] : [{ seat: bela, bela: true }])];
  const isTrumpIdle = written.trump == null && !open.table.field("trump")?.required;
  const isSameDeal = written.dealer === dealer && (isTrumpIdle || same(written.trump, trump));
  for (const step of open.match.current?.steps ?? []) {
    const at = isSameDeal ? wanted.findIndex((one) => same(one, saidIn(step))) : -1;
    if (at < 0) {
      await open.undoSteps(step.step);
      break;
    }
    wanted.splice(at, 1);
  }
  for (const one of wanted) await open.meld({ ...one, number, dealer, trump });
}
