// A public link's page: a tournament's board, or a club's standings and its season's table.

import { Filters } from "../clubs/filters.js";
import { standingsFilters } from "../clubs/standings-table.js";
import { allGames } from "../games/catalog.js";
import { fill, h } from "../shell/dom.js";
import { ApiError, queryString } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { page, tabs } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { redraw } from "../shell/router.js";
import { boardOf } from "./board.js";
import { clubTable, look } from "./published.js";
import { seasonFilters } from "./season-table.js";

/** @import { LiveView, TournamentBoard } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function livePage({ params: { token }, query, signal }) {
  const filters = new Filters({ seasons: [], games: await allGames() }, query);
  const first = await look(token, filters);
  /** A link that is revoked leaves nothing on the screen. */
  const again = () =>
    look(token, filters).catch((error) => {
      if (error instanceof ApiError && error.status === 404) redraw();
      throw error;
    });
  if (first.board)
    return boardOf(
      async () => /** @type {TournamentBoard} */ ((await again()).board),
      signal,
      (stage, session) => `#/live/${token}${queryString({ stage, session })}`,
      { asked: query.get("session") },
    );

  filters.club.seasons = first.seasons;
  const content = h("div", { class: "panel" });
  const show = (/** @type {LiveView} */ view) => fill(content, clubTable(view, filters));
  if (first.series_table)
    return page(
      { title: first.series_table.name, subtitle: first.club, layout: "wide" },
      await poll(again, show, signal),
      content,
    );
  /** @type {(label: string, table?: string) => Parameters<typeof tabs>[1][0]} */
  const tab = (label, table) => ({
    label,
    href: `#/live/${token}${queryString({ ...filters.chosen, table })}`,
    current: Boolean(table) === Boolean(filters.chosen.table),
  });
  return page(
    { title: first.club, layout: "wide" },
    tabs(t("clubs.pages"), [
      tab(t("clubs.tab_standings")),
      tab(t("tournaments.season"), "tournaments"),
    ]),
    filters.chosen.table ? seasonFilters(filters) : standingsFilters(filters),
    await poll(again, show, signal),
    content,
  );
}
