// The ranking as a table, for the organiser and the room.

import { formatAverage, rankOf } from "../clubs/figures.js";
import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { badge, table } from "../shell/page.js";
import { namesOf } from "./frame.js";

/** @import { TournamentScore, TournamentStanding } from "../schema.js" */
/** @import { Child } from "../shell/dom.js" */

export const rankColumn = () => ({
  label: spoken(t("clubs.rank")),
  cell: rankOf,
});

/**
 * A score that does not count.
 * @param {Child} score
 */
export const leftOut = (score) => h("s", {}, score, spoken(` (${t("tournaments.not_counted")})`));

/**
 * @param {TournamentStanding[]} rows
 * @param {import("../schema.js").RankBy} by
 * @param {{brief?: boolean, sign?: number}} [look] `brief` shows only what can be read across a room
 */
export function rankingTable(rows, by, { brief = false, sign = 1 } = {}) {
  /** @type {(label: Child, cell: (row: TournamentStanding) => Child, optional?: boolean) => any} */
  const figure = (label, cell, optional = true) => ({ label, cell, numeric: true, optional });
  const sessions = (rows[0]?.sessions ?? []).map((_, index) =>
    figure(t("tournaments.session_number", { number: index + 1 }), (row) =>
      score(row.sessions[index]),
    ),
  );
  const fines = figure(
    t("tournaments.penalties"),
    ({ penalties }) => penalties > 0 && formatNumber(-sign * penalties),
  );
  const wins = figure(
    t("tournaments.criterion_wins"),
    (row) => formatNumber(row.wins + row.draws / 2),
    by !== "wins",
  );
  const columns = [
    rankColumn(),
    { label: t("clubs.name"), cell: (/** @type {TournamentStanding} */ row) => name(row, brief) },
    ...(brief ? [] : sessions),
    !brief && rows.some(({ penalties }) => penalties) && fines,
    (!brief || by === "wins") && wins,
    by === "average" && figure(t("clubs.tally_played"), (row) => row.played, false),
    by === "average"
      ? figure(
          t("tournaments.criterion_average"),
          (row) => h("strong", {}, formatAverage(row.average)),
          false,
        )
      : figure(t("games.points"), (row) => h("strong", {}, formatNumber(row.points)), false),
  ];
  return table(t("tournaments.tab_ranking"), columns.filter(Boolean), rows);
}

/**
 * @param {TournamentStanding} row
 * @param {boolean} brief
 */
function name({ entrant, tie_break, changed, sessions }, brief) {
  const note =
    tie_break && t("tournaments.behind_on", { criterion: t(`tournaments.criterion_${tie_break}`) });
  return [
    h("span", { class: "player" }, namesOf(entrant)),
    changed && [" ", badge("info", t("tournaments.changed"))],
    // A phone has no room for their columns.
    !brief &&
      h(
        "small",
        { class: "session-scores" },
        sessions.map((one, at) => [at > 0 && " · ", score(one)]),
      ),
    !brief && note && h("small", { class: "tie-break" }, note),
  ];
}

/** @param {TournamentScore} session */
function score({ attendance, points, dropped, outcome }) {
  if (attendance === "absent" || (attendance === "sat_out" && !outcome)) return "–";
  if (attendance === "playing") return "…";
  const shown = attendance === "sat_out" ? `(${formatNumber(points)})` : formatNumber(points);
  return dropped ? leftOut(shown) : shown;
}
