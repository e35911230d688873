// The season's table over a club's tournaments, as its members and the public both see it.

import { formatAverage } from "../clubs/figures.js";
import { playerLink } from "../clubs/frame.js";
import { h } from "../shell/dom.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { table } from "../shell/page.js";
import { leftOut, rankColumn } from "./standings.js";

/** @import { SeasonTable, SeasonTableRow } from "../schema.js" */
/** @import { Filters } from "../clubs/filters.js" */

const MOST_COUNTED = 40;

/** @param {Filters} filters */
export function seasonFilters(filters) {
  const counts = Array.from({ length: MOST_COUNTED }, (_, index) => ({
    value: String(index + 1),
    label: t("tournaments.best_evenings", { count: index + 1 }),
  }));
  const places = [{ value: "places", label: t("tournaments.places") }];
  const average = [{ value: "average", label: t("clubs.mean") }];
  return filters.bar(
    filters.list("by", t("tournaments.rank_by"), t("games.points"), places),
    filters.list("best", t("tournaments.counted"), t("tournaments.all_evenings"), counts),
    filters.list("order", t("tournaments.order"), t("tournaments.total"), average),
    filters.minimum(),
  );
}

/**
 * @param {SeasonTable} season
 * @param {Filters} filters
 * @param {import("../clubs/frame.js").OpenClub} [club] for its members, who get links
 */
export function seasonTable({ tournaments, items }, filters, club) {
  if (!items.length) return h("p", { class: "muted" }, t("tournaments.none_finished"));
  const evenings = tournaments.map(({ id, name, day }, index) => ({
    label: h(
      club ? "a" : "span",
      { href: club && `#/tournaments/${id}/ranking`, title: name },
      formatDate(day, { day: "numeric", month: "short" }),
    ),
    /** @param {SeasonTableRow} row */
    cell(row) {
      const evening = row.scores.find(({ tournament }) => tournament === index);
      if (!evening) return "–";
      return evening.counted ? formatNumber(evening.score) : leftOut(formatNumber(evening.score));
    },
    numeric: true,
    optional: true,
  }));
  /** @type {{label: string, cell: (row: SeasonTableRow) => string | number, numeric: true, optional?: true}[]} */
  const averages = [
    { label: t("clubs.tally_played"), cell: (row) => row.played, numeric: true, optional: true },
    { label: t("clubs.mean"), cell: (row) => formatAverage(row.average), numeric: true },
  ];
  const rows = table(
    t("tournaments.season"),
    [
      rankColumn(),
      {
        label: t("clubs.player"),
        cell: (row) => (club ? playerLink(club, row.player) : row.player.name),
      },
      {
        label: t("tournaments.total"),
        cell: (row) => h("strong", {}, formatNumber(row.total)),
        numeric: true,
      },
      ...(filters.chosen.order === "average" ? averages : []),
      ...evenings,
    ],
    items,
  );
  return h("div", { class: "ranking" }, filters.caption, rows);
}
