// A club's tournaments, and the season's table over them.

import { Filters } from "../clubs/filters.js";
import { clubPage, openClub } from "../clubs/frame.js";
import { rankingActions } from "../clubs/publishing.js";
import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { queryString } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { empty, list, panel } from "../shell/page.js";
import { dayAndGame, linkButton } from "./frame.js";
import { seasonFilters, seasonTable } from "./season-table.js";

/** @import { TournamentSummary } from "../schema.js" */
/** @import { OpenClub } from "../clubs/frame.js" */

const PAGE = 6;

/** @param {import("../shell/router.js").Visit} visit */
export default async function tournamentsPage({ params, query }) {
  const club = await openClub(params.club);
  /** @type {TournamentSummary[]} */
  const known = [];
  const evenings = h("div", { class: "stack" });

  /** @param {string} [cursor] */
  async function load(cursor) {
    const { items, next_cursor } = await api.get(`${club.url}/tournaments`, {
      cursor,
      limit: PAGE,
    });
    known.push(...items);
    const rows = known.map((one) => ({
      title: one.name,
      detail: dayAndGame(club, one),
      href: `#/tournaments/${one.id}`,
    }));
    fill(
      evenings,
      rows.length ? list(rows) : empty("trophy", t("tournaments.none")),
      next_cursor && button(t("tournaments.earlier"), () => load(next_cursor), { id: "earlier" }),
    );
  }

  await load();
  const actions =
    club.keeps && linkButton(t("tournaments.new"), `${club.path}/tournaments/new`, "add");
  return clubPage(
    club,
    "tournaments",
    panel({ title: t("clubs.tab_tournaments"), actions }, evenings),
    known.length > 0 && (await seasonPanel(club, new Filters(club, query))),
  );
}

/**
 * @param {OpenClub} club
 * @param {Filters} filters
 */
async function seasonPanel(club, filters) {
  const { by, best, order, min_played } = filters.chosen;
  const [url, asked] = [
    `${club.url}/tournament-standings`,
    { ...filters.scope, by, best, order, min_played },
  ];
  const live = club.keeps && {
    url: club.url,
    query: queryString({ ...filters.chosen, table: "tournaments" }),
  };
  const element = panel(
    { title: t("tournaments.season"), actions: rankingActions(url, asked, live) },
    seasonFilters(filters),
    // The filters stay in reach where the period is refused as too long.
    await api.get(url, asked).then(
      (season) => seasonTable(season, filters, club),
      (error) => h("p", { class: "notice bad" }, error.message),
    ),
  );
  element.classList.add("printed-alone");
  return element;
}
