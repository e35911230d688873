// A club's standings, as its members and the public both see them.

import { h, spoken } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { table } from "../shell/page.js";
import { formatAverage, formatRating, rankOf, ratingChange, tallyColumn } from "./figures.js";

/** @import { PlayerName, Standing } from "../schema.js" */
/** @import { Filters } from "./filters.js" */

/** @param {Filters} filters */
export function standingsFilters(filters) {
  const orders = [
    { value: "points", label: t("games.points") },
    { value: "average", label: t("clubs.average") },
    { value: "rating", label: t("clubs.rating") },
  ];
  return filters.bar(
    filters.list("order", t("clubs.order"), t("clubs.wins"), orders),
    filters.minimum(),
  );
}

/** @type {(rows: Standing[], filters: Filters, named: (player: PlayerName) => Node) => Node} */
export function standingsTable(rows, filters, named) {
  const { order, period } = filters.chosen;
  const average = {
    label: t("clubs.mean"),
    cell: (/** @type {Standing} */ row) => formatAverage(row.average),
    numeric: true,
  };
  const standings = table(
    t("clubs.tab_standings"),
    [
      { label: spoken(t("clubs.rank")), cell: rankOf },
      { label: t("clubs.player"), cell: (row) => named(row.player) },
      { ...tallyColumn("played"), spare: true },
      tallyColumn("won", order === "points" || order === "average"),
      tallyColumn("drawn", true),
      tallyColumn("lost", true),
      tallyColumn("points_for", order !== "points"),
      tallyColumn("points_against", true),
      ...(order === "average" ? [average] : []),
      {
        label: t("clubs.rating"),
        cell: (row) => [formatRating(row.rating), !!period && ratingChange(row.rating_change)],
        numeric: true,
      },
    ],
    rows,
  );
  return h("div", { class: "standings" }, filters.caption, standings);
}
