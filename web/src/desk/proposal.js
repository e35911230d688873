// The ruling that a proved finding calls for, ready for one tap.

import { draftOf } from "../round/form.js";
import { t } from "../shell/i18n.js";

/** @import { MatchRound, NewRuling, Report, Round } from "../schema.js" */

/** The fields of a round that a recount from a pile replaces. */
const COUNTS = ["card_points", "trick_points", "tricks_won", "all_tricks", "set_aside_points"];

/**
 * Its reason is the finding's own sentence.
 * @param {import("../games/table.js").Table} table
 * @param {Report} report
 * @param {MatchRound | undefined} round none while the deal runs
 * @param {Round} [evidence]
 * @returns {{label: string, ruling: NewRuling} | undefined}
 */
export function proposalFor(table, { findings, score }, round, evidence) {
  for (const { code, remedy, seat, pointer, text: reason } of findings) {
    const isRenege = code.startsWith("must_");
    if (seat != null && (isRenege || remedy === "forfeit") && !round?.struck) {
      const label = t("desk.apply_forfeit", { name: table.names[seat] });
      return { label, ruling: { decision: "forfeit", seat, reason } };
    }
    if (remedy === "redeal") {
      return { label: t("desk.decide_strike"), ruling: { decision: "strike", reason } };
    }
    if (remedy && !(round && remedy === "lose_the_rest")) {
      const label = round ? t("desk.decide_uphold") : t("desk.apply_play_on");
      return { label, ruling: { decision: "uphold", reason } };
    }
    const isMiscounted = code === "wrong_count" && !pointer?.startsWith("/piles");
    if (isMiscounted && score && round && !round.struck && evidence?.piles) {
      const kept = Object.entries(draftOf(table, round)).filter(([name]) => !COUNTS.includes(name));
      // A count can be written without its contract, and a pile cannot.
      const { piles, trump, declarer, last_trick = round.last_trick } = evidence;
      const corrected = { trump, declarer, ...Object.fromEntries(kept), piles, last_trick };
      const label = t("desk.apply_count", { score: score.join(" : ") });
      return { label, ruling: { decision: "correct", round: corrected, reason } };
    }
  }
  return undefined;
}
