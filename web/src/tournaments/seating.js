// A session's tables, as the organiser and the room both see them.

import { h, spoken } from "../shell/dom.js";
import { formatDate, formatNumber, t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { bySide } from "../shell/people.js";
import { namesOf, poolName, sittersOf } from "./frame.js";

/** @import { TournamentSession, TournamentTable } from "../schema.js" */

/** @param {TournamentTable} table */
export const tableName = ({ number, game }) =>
  game ? t("regulations.table_game", { number, game }) : t("tournaments.table_number", { number });

/**
 * For ids, since the games of a meeting share their table's number.
 * @param {TournamentTable} table
 */
export const tableKey = ({ number, game }) => (game ? `${number}-${game}` : String(number));

/** @param {TournamentTable} table */
export const isFirstGame = ({ game }) => (game ?? 1) === 1;

/**
 * By side, its entrants.
 * @param {TournamentTable} table
 */
export const teamsOf = ({ entrants, totals }) => bySide(entrants, totals.length);

/** @param {TournamentTable} table */
export const sidesOf = (table) => teamsOf(table).map((team) => team.flatMap(sittersOf).join(" & "));

/** @param {TournamentSession} session */
export function progressOf({ tables }) {
  const open = tables.filter(({ status, undecided }) => status === "playing" || undecided);
  const count = new Set(open.map(({ number }) => number)).size;
  return count ? t("tournaments.still_playing", { count }) : t("tournaments.all_finished");
}

/**
 * @param {TournamentSession} session
 * @param {(table: TournamentTable) => import("../shell/dom.js").Child} [actions]
 */
export const seating = ({ tables, sitting_out }, actions) => [
  h(
    "div",
    { class: "tables" },
    tables.map((table) => tableCard(table, actions?.(table))),
  ),
  sitting_out.length > 0 &&
    h(
      "p",
      {},
      h("strong", {}, `${t("tournaments.sitting_out")}: `),
      sitting_out.map((entrant) => namesOf(entrant)).join(", "),
    ),
];

/**
 * @param {TournamentTable} table
 * @param {import("../shell/dom.js").Child} actions
 */
function tableCard(table, actions) {
  const sides = sidesOf(table).map((names, side) =>
    h(
      "p",
      { class: side === table.winner ? "table-side won" : "table-side", "data-side": side },
      h("span", { class: "grow" }, names),
      table.begun &&
        !table.absent &&
        h("span", { class: "number" }, formatNumber(table.totals[side])),
      side === table.winner && spoken(t("tournaments.outcome_win")),
    ),
  );
  return h(
    "div",
    { class: "panel table-card", role: "group", "aria-label": tableName(table) },
    h("div", { class: "row spread" }, h("h3", {}, tableName(table)), stateOf(table)),
    (table.pool || table.day) &&
      h(
        "small",
        {},
        [
          table.pool && poolName(table.pool),
          table.day && t("regulations.put_off_to", { day: formatDate(table.day) }),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    sides,
    table.through &&
      h(
        "small",
        {},
        t("regulations.went_through", {
          name: namesOf(...table.entrants.filter(({ number }) => number === table.through)),
        }),
      ),
    table.absent &&
      h(
        "small",
        {},
        t("tournaments.did_not_come", {
          names: namesOf(...table.entrants.filter(({ number }) => table.absent?.includes(number))),
        }),
      ),
    table.changed && h("p", {}, badge("info", t("tournaments.changed"))),
    actions,
  );
}

/** @param {TournamentTable} table */
function stateOf({ status, disputed, begun, next_round, absent, undecided }) {
  if (undecided) return badge("warn", t("regulations.undecided"));
  if (absent) return badge("info", t("tournaments.walkover"));
  if (disputed) return badge("bad", t("tournaments.disputed"));
  if (status === "finished") return badge("good", t("tournaments.finished"));
  if (status === "abandoned") return badge("info", t("tournaments.abandoned"));
  return badge(
    "warn",
    begun ? t("tournaments.in_round", { number: next_round }) : t("tournaments.no_score"),
  );
}

/** @type {(number: number, planned: number, day: string | false) => string} */
export const sessionName = (number, planned, day) =>
  t("tournaments.session_of", { number, planned }) + (day ? ` · ${formatDate(day)}` : "");
