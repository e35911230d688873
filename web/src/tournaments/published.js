// What a public link shows, on its own page and in a frame on the club's website.

import { standingsTable } from "../clubs/standings-table.js";
import { h } from "../shell/dom.js";
import { json, send } from "../shell/http.js";
import { seasonTable, seriesTable } from "./season-table.js";

/** @import { Filters } from "../clubs/filters.js" */
/** @import { LiveView } from "../schema.js" */

/**
 * @param {string} token
 * @param {Filters} filters
 * @returns {Promise<LiveView>}
 */
export function look(token, filters) {
  const { table, order, by, stage, series, ...chosen } = filters.chosen;
  const [session, best, min_played] = ["session", "best", "min_played"].map(
    (name) => Number(chosen[name]) || undefined,
  );
  const tournaments = Boolean(table);
  const asked = {
    ...filters.scope,
    order,
    by,
    session,
    stage,
    series,
    best,
    min_played,
    tournaments,
  };
  const body = { token, ...Object.fromEntries(Object.entries(asked).filter(([, value]) => value)) };
  return send("POST", "/v1/live", { body }).then(json);
}

/**
 * @param {LiveView} view
 * @param {Filters} filters
 */
export const clubTable = ({ standings, season_table, series_table }, filters) => [
  season_table && seasonTable(season_table, filters),
  series_table && seriesTable(series_table),
  standings &&
    standingsTable(standings, filters, ({ name }) => h("span", { class: "player" }, name)),
];
