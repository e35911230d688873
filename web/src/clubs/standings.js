import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { queryString } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { empty, panel } from "../shell/page.js";
import { closingNotice } from "./closing.js";
import { Filters } from "./filters.js";
import { clubPage, openClub, playerLink } from "./frame.js";
import { rankingActions } from "./publishing.js";
import { standingsFilters, standingsTable } from "./standings-table.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function standingsPage({ params, query }) {
  const club = await openClub(params.club);
  const filters = new Filters(club, query);
  const { order, period, min_played } = filters.chosen;
  const [url, asked] = [`${club.url}/standings`, { ...filters.scope, order, min_played }];
  /** @type {import("../schema.js").Standings} */
  const { items } = await api.get(url, asked);
  const live = club.keeps && { url: club.url, query: queryString(filters.chosen) };
  const importLink = h(
    "a",
    { class: "button", href: `#${club.path}/files` },
    t("clubs.bring_sheet"),
  );
  const season = club.seasons.find(({ id }) => id === period);
  return clubPage(
    club,
    "standings",
    (items.length > 0 || query.size > 0) && standingsFilters(filters),
    season && closingNotice(club, "season", `${club.url}/seasons/${season.id}`, season),
    items.length
      ? panel(
          { title: t("clubs.tab_standings"), actions: rankingActions(url, asked, live) },
          standingsTable(items, filters, (player) => playerLink(club, player, filters.kept)),
        )
      : empty("trophy", t("clubs.no_results"), club.keeps && !period && importLink),
  );
}
