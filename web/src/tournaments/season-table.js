// The season's table and the table of a series, as a club's members and the public both see them.

import { formatAverage } from "../clubs/figures.js";
import { playerLink } from "../clubs/frame.js";
import { h } from "../shell/dom.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { table } from "../shell/page.js";
import { leftOut, rankColumn } from "./standings.js";

/** @import { SeasonTable, SeasonTableRow, SeriesTable, SeriesTablePart } from "../schema.js" */
/** @import { OpenClub } from "../clubs/frame.js" */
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
 * @param {OpenClub} [club] for its members, who get links
 */
export function seasonTable({ tournaments, items, game, rule }, filters, club) {
  const parts = tournaments.map(({ id, name, day }) => ({
    tournament: id,
    name,
    day,
    counts: true,
  }));
  const shown = {
    name: t("tournaments.season"),
    by_average: filters.chosen.order === "average",
    parts,
    items,
    rule,
  };
  const only = !filters.chosen.game && filters.club.games.find(({ id }) => id === game);
  return [
    filters.caption,
    only && h("small", {}, t("regulations.one_game", { game: only.name })),
    seriesTable(shown, club),
  ];
}

/**
 * @param {Pick<SeriesTable, "name" | "rule" | "by_average" | "parts" | "items">} series
 * @param {OpenClub} [club] for its members, who get links
 */
export function seriesTable({ name: title, rule, by_average, parts, items }, club) {
  if (!items.length) return h("p", { class: "muted" }, t("tournaments.none_finished"));
  const linkTo = (/** @type {SeriesTablePart} */ { tournament, series }) =>
    tournament ? `#/tournaments/${tournament}/ranking` : `#${club?.path}/series/${series}`;
  const evenings = parts.map((part, index) => ({
    label: h(
      club ? "a" : "span",
      { href: club && linkTo(part), title: part.name },
      part.day ? formatDate(part.day, { day: "numeric", month: "short" }) : part.name,
    ),
    /** @param {SeasonTableRow} row */
    cell(row) {
      const evening = row.scores.find(({ tournament }) => tournament === index);
      if (!evening) return "–";
      const score = evening.absent
        ? `(${formatNumber(evening.score)})`
        : formatNumber(evening.score);
      return evening.counted ? score : leftOut(score);
    },
    numeric: true,
    optional: true,
  }));
  const named = (/** @type {SeasonTableRow["player"]} */ player) =>
    club ? playerLink(club, player) : player.name;
  /** @type {{label: string, cell: (row: SeasonTableRow) => string | number, numeric: true, optional?: true}[]} */
  const averages = [
    { label: t("clubs.tally_played"), cell: (row) => row.played, numeric: true, optional: true },
    { label: t("clubs.mean"), cell: (row) => formatAverage(row.average), numeric: true },
  ];
  const rows = table(
    title,
    [
      rankColumn(),
      {
        label: t("clubs.player"),
        cell: ({ player, partner }) => [named(player), partner && [" & ", named(partner)]],
      },
      {
        label: t("tournaments.total"),
        cell: (row) => h("strong", {}, formatNumber(row.total)),
        numeric: true,
      },
      ...(by_average ? averages : []),
      ...evenings,
    ],
    items,
  );
  return h("div", { class: "ranking" }, rows, h("small", {}, rule));
}
