// A ledger's entries in the table's words.

import { formatNumber, formatTime, t } from "../shell/i18n.js";

/** @import { LedgerEntry, SeatedPlayer } from "../schema.js" */

/** @param {number[]} points by side */
export const scoreOf = (points) => points.map((one) => formatNumber(one)).join("\u00a0:\u00a0");

/** @param {number[]} totals of a finished match, all 0 where only its winner is known */
export const resultOf = (totals) => (totals.some(Boolean) ? scoreOf(totals) : "–");

/**
 * What happened. Nothing for the opening of the match and the steps within a round.
 * @param {LedgerEntry} entry
 * @param {SeatedPlayer[]} players
 * @param {{id: string, name: string}[]} [others] who may have sat there before
 */
export function deedOf(entry, players, others = []) {
  switch (entry.type) {
    case "round_recorded":
      return t("history.recorded", { number: entry.number, score: scoreOf(entry.round.score) });
    case "round_corrected": {
      const [from, to] = [entry.previous, entry.round].map(({ score }) => scoreOf(score));
      return t("history.corrected", { number: entry.number, from, to });
    }
    case "round_struck":
      return t("history.struck", { number: entry.number, score: scoreOf(entry.previous.score) });
    case "totals_entered": {
      const winners = players.filter(({ side }) => side === entry.winner).map(({ name }) => name);
      const to =
        winners.length > 0 && !entry.totals.some(Boolean)
          ? t("history.won_by", { names: winners.join(" & ") })
          : scoreOf(entry.totals);
      if (!entry.previous) return t("history.totals", { score: to });
      return t("history.totals_changed", { from: resultOf(entry.previous), to });
    }
    case "penalty_given": {
      const names = players.filter(({ side }) => side === entry.side).map(({ name }) => name);
      const values = { name: names.join(" & "), points: formatNumber(Math.abs(entry.points)) };
      return t(entry.points > 0 ? "history.penalty" : "history.penalty_returned", values);
    }
    case "dispute_opened":
      return t("history.disputed", { number: entry.number });
    case "dispute_ruled":
      return t("history.ruled", { decision: t(`desk.ruled_${entry.decision}`) });
    case "match_amended": {
      const { played_at, reseated = [], renamed = [] } = entry;
      /** @param {string[]} ids of who left the seat and who took it; either may have been deleted */
      const replaced = (...ids) => {
        const [from, to] = ids.map(
          (id) => [...players, ...others].find((one) => one.id === id)?.name,
        );
        if (!to) return t("history.seat_changed");
        return from ? t("history.reseated", { from, to }) : t("history.seated", { name: to });
      };
      return [
        played_at &&
          t("history.moved", { from: formatTime(played_at.from), to: formatTime(played_at.to) }),
        entry.into_club && t("history.into_club"),
        ...reseated.map(({ from, to }) => replaced(from, to)),
        ...renamed.map((seat) => t("history.renamed", { name: players[seat].name })),
      ]
        .filter(Boolean)
        .join(" ");
    }
    case "referee_changed":
      return t(`history.event_referee_${entry.change}`);
    case "evidence_added":
    case "evidence_withdrawn":
    case "ruling_set_aside":
    case "match_abandoned":
    case "match_resumed":
    case "confirmation_asked":
    case "result_confirmed":
      return t(`history.event_${entry.type}`);
    default:
      return undefined;
  }
}

/** @param {LedgerEntry} entry */
export const reasonOf = (entry) => ("reason" in entry && entry.reason) || undefined;
