// The ranking as a table, for the organiser and the room.

import { formatAverage, rankOf } from "../clubs/figures.js";
import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { badge, table } from "../shell/page.js";
import { namesOf, poolName } from "./frame.js";
import { statusBadge } from "./marks.js";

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
 * @typedef {object} Look
 * @property {boolean} [brief] shows only what can be read across a room
 * @property {number} [sign]
 * @property {boolean} [isKnockout] then no figure decides the rank
 */

/**
 * A table for each pool, and the side ranking of deals with all tricks.
 * @param {TournamentStanding[]} rows
 * @param {import("../schema.js").RankBy} by
 * @param {Look} [look]
 */
export function rankingTable(rows, by, look = {}) {
  const pools = [...new Set(rows.map(({ pool }) => pool))];
  /** @param {number | null | undefined} pool */
  function ofPool(pool) {
    if (!pool) return poolTable(t("tournaments.tab_ranking"), rows, by, look);
    const own = rows.filter((row) => row.pool === pool);
    return titled(poolName(pool), poolTable(poolName(pool), own, by, look));
  }
  const legend = rows.some(({ changed }) => changed) && h("small", {}, t("room.changed_means"));
  return [pools.map(ofPool), allTricksTable(rows), legend];
}

/**
 * @param {import("../schema.js").TournamentBoard} board
 * @param {boolean} [brief]
 */
export const boardRanking = ({ ranking, ranked_by, lowest_wins, bracket, rule }, brief) => [
  rankingTable(ranking, ranked_by, {
    brief,
    sign: lowest_wins ? -1 : 1,
    isKnockout: Boolean(bracket),
  }),
  h("small", { class: "ranking-rule" }, rule),
];

/**
 * What a penalty does to the points.
 * @type {(points: number, sign: number) => string}
 */
export const fine = (points, sign) => formatNumber(-sign * points, { signDisplay: "always" });

/** @type {(title: string, content: Child) => Child} */
const titled = (title, content) =>
  h("section", { class: "ranking-part" }, h("h3", {}, title), content);

/** @param {TournamentStanding[]} rows */
function allTricksTable(rows) {
  const title = t("tournaments.criterion_all_tricks");
  const ranked = rows
    .flatMap(({ all_tricks_rank: rank, all_tricks, entrant }) =>
      rank ? { rank, count: all_tricks, entrant } : [],
    )
    .sort((one, other) => one.rank - other.rank);
  /** @typedef {typeof ranked[number]} Row */
  const columns = [
    rankColumn(),
    {
      label: t("clubs.name"),
      cell: (/** @type {Row} */ row) => h("span", { class: "player" }, namesOf(row.entrant)),
    },
    { label: title, cell: (/** @type {Row} */ row) => row.count, numeric: true },
  ];
  return ranked.length > 0 && titled(title, table(title, columns, ranked));
}

/** @type {(title: string, rows: TournamentStanding[], by: import("../schema.js").RankBy, look: Look) => Child} */
function poolTable(title, rows, by, { brief = false, sign = 1, isKnockout = false }) {
  /** @type {(label: Child, cell: (row: TournamentStanding) => Child, optional?: boolean) => any} */
  const figure = (label, cell, optional = true) => ({ label, cell, numeric: true, optional });
  const sessions = (rows[0]?.sessions ?? []).map((_, index) =>
    figure(t("tournaments.session_number", { number: index + 1 }), (row) =>
      score(row.sessions[index]),
    ),
  );
  const fines = figure(
    t("tournaments.penalties"),
    ({ penalties }) => penalties > 0 && fine(penalties, sign),
  );
  const wins = figure(
    t("tournaments.criterion_wins"),
    (row) => formatNumber(row.wins + row.draws / 2),
    by !== "wins",
  );
  const columns = [
    rankColumn(),
    {
      label: t("clubs.name"),
      cell: (/** @type {TournamentStanding} */ row) => name(row, brief, sign),
    },
    ...(brief ? [] : sessions),
  ];
  const sums = [
    !brief && rows.some(({ penalties }) => penalties) && fines,
    (!brief || by === "wins") && wins,
    rows[0]?.match_points != null &&
      figure(
        t("tournaments.criterion_match_points"),
        (row) => h("strong", {}, row.match_points),
        by !== "match_points",
      ),
    by === "average" && figure(t("clubs.tally_played"), (row) => row.played, false),
    by === "average"
      ? figure(
          t("tournaments.criterion_average"),
          (row) => h("strong", {}, formatAverage(row.average)),
          false,
        )
      : figure(t("games.points"), (row) => h("strong", {}, formatNumber(row.points)), false),
  ];
  return table(title, [...columns, ...(isKnockout ? [] : sums)].filter(Boolean), rows);
}

/**
 * @param {TournamentStanding} row
 * @param {boolean} brief
 * @param {number} sign
 */
function name({ entrant, tie_break, changed, sessions, penalties }, brief, sign) {
  const note =
    tie_break && t("tournaments.behind_on", { criterion: t(`tournaments.criterion_${tie_break}`) });
  return [
    h("span", { class: "player" }, namesOf(entrant)),
    entrant.status && [" ", statusBadge(entrant)],
    changed && [" ", badge("info", t("tournaments.changed"))],
    // A phone has no room for their columns.
    !brief &&
      h(
        "small",
        { class: "session-scores" },
        sessions.map((one, at) => [at > 0 && " · ", score(one)]),
        penalties > 0 && ` · ${t("tournaments.penalties")} ${fine(penalties, sign)}`,
      ),
    !brief && note && h("small", { class: "tie-break" }, note),
  ];
}

/** @param {TournamentScore} session */
function score({ attendance, points, dropped, outcome }) {
  if (
    attendance !== "played" &&
    attendance !== "playing" &&
    (attendance === "sat_out" ? !outcome : !points)
  )
    return "–";
  if (attendance === "playing") return "…";
  const shown = attendance === "played" ? formatNumber(points) : `(${formatNumber(points)})`;
  return dropped ? leftOut(shown) : shown;
}
