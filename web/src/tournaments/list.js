// A club's tournaments, and the season's table over them.

import { Filters } from "../clubs/filters.js";
import { clubPage, openClub, playerLink } from "../clubs/frame.js";
import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { empty, list, panel, table } from "../shell/page.js";
import { dayAndGame, linkButton } from "./frame.js";
import { leftOut, rankColumn } from "./standings.js";

/** @import { SeasonTable, SeasonTableRow, TournamentSummary } from "../schema.js" */
/** @import { OpenClub } from "../clubs/frame.js" */

const PAGE = 6;
const MOST_COUNTED = 40;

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
  const { by, best } = filters.chosen;
  const counts = Array.from({ length: MOST_COUNTED }, (_, index) => ({
    value: String(index + 1),
    label: t("tournaments.best_evenings", { count: index + 1 }),
  }));
  const places = [{ value: "places", label: t("tournaments.places") }];
  return panel(
    t("tournaments.season"),
    filters.bar(
      filters.list("by", t("tournaments.rank_by"), t("games.points"), places),
      filters.list("best", t("tournaments.counted"), t("tournaments.all_evenings"), counts),
    ),
    // The filters stay in reach where the period is refused as too long.
    await api.get(`${club.url}/tournament-standings`, { ...filters.scope, by, best }).then(
      (season) => seasonTable(club, season),
      (error) => h("p", { class: "notice bad" }, error.message),
    ),
  );
}

/**
 * @param {OpenClub} club
 * @param {SeasonTable} season
 */
function seasonTable(club, { tournaments, items }) {
  if (!items.length) return h("p", { class: "muted" }, t("tournaments.none_finished"));
  const evenings = tournaments.map(({ id, name, day }, index) => ({
    label: h(
      "a",
      { href: `#/tournaments/${id}/ranking`, title: name },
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
  const rows = table(
    t("tournaments.season"),
    [
      rankColumn(),
      { label: t("clubs.player"), cell: (row) => playerLink(club, row.player) },
      {
        label: t("tournaments.total"),
        cell: (row) => h("strong", {}, formatNumber(row.total)),
        numeric: true,
      },
      ...evenings,
    ],
    items,
  );
  return h("div", { class: "ranking" }, rows);
}
