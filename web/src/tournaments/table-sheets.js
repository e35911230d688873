// A sheet of paper for each table: its code for the phones, and lines for those who write.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { loopbackWarning, qrCode } from "../shell/qr.js";
import { sumHint } from "./paper.js";
import { sittersOf } from "./frame.js";
import { occasion, openSession, printablePage } from "./printing.js";
import { sidesOf, tableName } from "./seating.js";

/** @import { TournamentSession, TournamentTable } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** For a match to a target, whose length nobody knows. */
const USUAL_LINES = 20;

/** @param {import("../shell/router.js").Visit} visit */
export default async function tableSheetsPage({ params }) {
  const [evening, session] = await openSession(params);
  const sheets = await Promise.all(session.tables.map((table) => sheet(evening, session, table)));
  const warning = h("div", { class: "screen-only" }, loopbackWarning());
  return printablePage(t("tournaments.table_sheets"), evening, session, warning, sheets);
}

/**
 * @param {Evening} evening
 * @param {TournamentSession} session
 * @param {TournamentTable} table
 */
async function sheet(evening, session, table) {
  const { rounds, target } = evening.options;
  const code = table.join_code ?? (await newCode(evening, table));
  const invitation = code && [
    await qrCode(new URL(`/#/join/${code}`, location.href).href, t("tournaments.scan")),
    h("p", { class: "code" }, code),
  ];
  /** @param {string | number} label */
  const line = (label) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      table.totals.map(() => h("td")),
    );
  const heads = [t("tournaments.round"), ...sidesOf(table)];
  return h(
    "section",
    { class: "panel sheet table-sheet", "aria-label": tableName(table) },
    h(
      "div",
      { class: "sheet-head" },
      h(
        "div",
        { class: "stack grow" },
        h("hgroup", {}, h("h2", {}, tableName(table)), h("p", {}, occasion(evening, session))),
        h("p", {}, t("tournaments.deals_first", { name: sittersOf(table.entrants[0])[0] })),
        code && h("small", {}, t("tournaments.scan_or_write")),
      ),
      h("div", {}, invitation),
    ),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h(
        "tbody",
        {},
        ...Array.from({ length: Number(rounds ?? USUAL_LINES) }, (_, i) => line(i + 1)),
      ),
      h(
        "tfoot",
        {},
        line(t("tournaments.total")),
        table.all_tricks && line(t("tournaments.criterion_all_tricks")),
        line(t("tournaments.signature")),
      ),
    ),
    h("p", {}, target ? t("tournaments.to_target", { target: Number(target) }) : sumHint(evening)),
  );
}

/**
 * The code from the draw has run out where an evening was put off.
 * @param {Evening} evening
 * @param {TournamentTable} table
 * @returns {Promise<string | undefined>}
 */
async function newCode(evening, table) {
  if (!evening.organises || table.status !== "playing") return undefined;
  return (await api.post(`/v1/matches/${table.match}/join-code`)).code;
}
