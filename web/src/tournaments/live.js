// What a public link shows: a tournament's board, or a club's standings and its season's table.

import { Filters } from "../clubs/filters.js";
import { standingsFilters, standingsTable } from "../clubs/standings-table.js";
import { allGames } from "../games/catalog.js";
import { fill, h } from "../shell/dom.js";
import { ApiError, json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { page, tabs } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { redraw } from "../shell/router.js";
import { boardOf } from "./board.js";
import { seasonFilters, seasonTable, seriesTable } from "./season-table.js";

/** @import { LiveView, TournamentBoard } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function livePage({ params: { token }, query, signal }) {
  const filters = new Filters({ seasons: [], games: await allGames() }, query);
  const { table, order, by, ...chosen } = filters.chosen;
  const [session, best, min_played] = ["session", "best", "min_played"].map(
    (name) => Number(chosen[name]) || undefined,
  );
  const asked = {
    ...filters.scope,
    order,
    by,
    session,
    stage: chosen.stage,
    series: chosen.series,
    best,
    min_played,
    tournaments: Boolean(table),
  };
  const body = { token, ...Object.fromEntries(Object.entries(asked).filter(([, value]) => value)) };
  /** @returns {Promise<LiveView>} */
  const look = () => send("POST", "/v1/live", { body }).then(json);
  const first = await look();
  /** A link that is revoked leaves nothing on the screen. */
  const again = () =>
    look().catch((error) => {
      if (error instanceof ApiError && error.status === 404) redraw();
      throw error;
    });
  if (first.board)
    return boardOf(
      async () => /** @type {TournamentBoard} */ ((await again()).board),
      signal,
      (stage) => `#/live/${token}?stage=${stage}`,
    );

  filters.club.seasons = first.seasons;
  const content = h("div", { class: "panel" });
  /** @param {LiveView} view */
  const show = ({ standings, season_table, series_table }) =>
    fill(
      content,
      season_table && seasonTable(season_table, filters),
      series_table && seriesTable(series_table),
      standings &&
        standingsTable(standings, filters, ({ name }) => h("span", { class: "player" }, name)),
    );
  if (first.series_table)
    return page(
      { title: first.series_table.name, subtitle: first.club, layout: "wide" },
      await poll(again, show, signal),
      content,
    );
  return page(
    { title: first.club, layout: "wide" },
    tabs(t("clubs.pages"), [
      { label: t("clubs.tab_standings"), href: `#/live/${token}`, current: !table },
      {
        label: t("tournaments.season"),
        href: `#/live/${token}?table=tournaments`,
        current: Boolean(table),
      },
    ]),
    table ? seasonFilters(filters) : standingsFilters(filters),
    await poll(again, show, signal),
    content,
  );
}
