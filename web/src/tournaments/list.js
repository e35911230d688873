// A club's tournaments, its series, and the season's table.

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
    // The stages that follow on the same day are listed with the first.
    /** @type {(one: TournamentSummary) => TournamentSummary} */
    const firstOf = (one) => {
      const earlier = known.find(({ id, day }) => id === one.after?.[0] && day === one.day);
      return earlier && earlier.id < one.id ? firstOf(earlier) : one;
    };
    const stagesOf = (/** @type {TournamentSummary} */ first) =>
      known
        .filter((one) => one !== first && firstOf(one) === first)
        .map(({ name }) => name)
        .toReversed();
    const rows = known
      .filter((one) => firstOf(one) === one)
      .map((one) => ({
        title: one.name,
        detail: [dayAndGame(club, one), ...stagesOf(one)].join(" · "),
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
    await seriesPanel(club),
    known.length > 0 && (await seasonPanel(club, new Filters(club, query))),
  );
}

/** @param {OpenClub} club */
async function seriesPanel(club) {
  /** @type {import("../schema.js").SeriesList} */
  const { items } = await api.get(`${club.url}/series`);
  const actions =
    club.keeps && linkButton(t("regulations.new_series"), `${club.path}/series/new`, "add");
  const rows = items.map(({ id, name }) => ({ title: name, href: `#${club.path}/series/${id}` }));
  return (
    (club.keeps || items.length > 0) &&
    panel(
      { title: t("regulations.series"), actions },
      items.length > 0 ? list(rows) : h("p", { class: "muted" }, t("regulations.no_series")),
    )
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
