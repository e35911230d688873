import { api } from "../shell/api.js";
import { h, spoken } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { empty, table } from "../shell/page.js";
import { closingNotice } from "./closing.js";
import { formatRating, ratingChange, tallyColumn } from "./figures.js";
import { Filters } from "./filters.js";
import { clubPage, openClub, playerLink } from "./frame.js";

/** @import { Standing } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function standingsPage({ params, query }) {
  const club = await openClub(params.club);
  const filters = new Filters(club, query);
  const { order, period } = filters.chosen;
  /** @type {{items: Standing[]}} */
  const { items } = await api.get(`${club.url}/standings`, { ...filters.scope, order });
  const orders = [
    { value: "points", label: t("games.points") },
    { value: "rating", label: t("clubs.rating") },
  ];
  const standings = table(
    t("clubs.tab_standings"),
    [
      { label: spoken(t("clubs.rank")), cell: (row) => h("span", { class: "rank" }, row.rank) },
      { label: t("clubs.player"), cell: (row) => playerLink(club, row.player, filters.kept) },
      { ...tallyColumn("played"), spare: true },
      tallyColumn("won", order === "points"),
      tallyColumn("drawn", true),
      tallyColumn("lost", true),
      tallyColumn("points_for", order !== "points"),
      tallyColumn("points_against", true),
      {
        label: t("clubs.rating"),
        cell: (row) => [formatRating(row.rating), !!period && ratingChange(row.rating_change)],
        numeric: true,
      },
    ],
    items,
  );
  const importLink = h(
    "a",
    { class: "button", href: `#${club.path}/files` },
    t("clubs.bring_sheet"),
  );
  const season = club.seasons.find(({ id }) => id === period);
  return clubPage(
    club,
    "standings",
    (items.length > 0 || query.size > 0) &&
      filters.bar(filters.list("order", t("clubs.order"), t("clubs.wins"), orders)),
    season && closingNotice(club, "season", `${club.url}/seasons/${season.id}`, season),
    items.length
      ? h("div", { class: "panel standings" }, standings)
      : empty("trophy", t("clubs.no_results"), club.keeps && !period && importLink),
  );
}
