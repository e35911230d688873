// What a club's officers have done to its tables, in the table's words.

import { h } from "../shell/dom.js";
import { formatNumber, formatTime, t } from "../shell/i18n.js";
import { nameOf } from "../shell/people.js";

/** @import { ChangedTable, ClubAct, PlayerName } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

const MOST_MOVES = 6;

/** @param {PlayerName[]} players */
const together = (players) => players.map(({ name }) => name).join(" & ");

/** @param {ChangedTable} table */
function movesIn({ name, moves }) {
  const shown = moves
    .slice(0, MOST_MOVES)
    .map(({ players, from, to }) => `${together(players)} ${from ?? "–"}\u00a0→\u00a0${to ?? "–"}`);
  if (moves.length > MOST_MOVES) shown.push("…");
  return `${name}: ${shown.join(", ") || t("history.ranks_stay")}`;
}

/**
 * A row of the list of changes.
 * @param {OpenClub} club
 * @param {ClubAct} act
 */
export function actRow(club, { kind, at, by, tables, match, players, points, reason }) {
  const changesClosed = ["correction", "import", "take_back", "merge"].includes(kind);
  const [table] = tables;
  const pages = {
    tournament: `/tournaments/${table.id}/ranking`,
    season: `${club.path}?period=${table.id}`,
    series: `${club.path}/series/${table.id}`,
  };
  const values = { table: table.name, name: together(players), points: formatNumber(points ?? 0) };
  return {
    title: t(`history.act_${kind}`, values),
    detail: [
      changesClosed && tables.map((one) => [movesIn(one), h("br")]),
      [by && nameOf(by.account, by.name), formatTime(at), reason].filter(Boolean).join(" · "),
    ],
    href: `#${match ? `/matches/${match}/history` : pages[table.kind]}`,
  };
}
