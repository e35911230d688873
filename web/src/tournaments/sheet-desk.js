// For a queue of people with sheets: the table's number, Enter, one total, Enter, and the next.

import { field, numberIn } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { formatNumber, t } from "../shell/i18n.js";
import { notice, panel } from "../shell/page.js";
import { explain } from "../shell/toast.js";
import { acceptsSheet, handIn, isMissing, sheetFields } from "./paper.js";
import { sidesOf, tableName } from "./seating.js";

/** @import { TournamentSession, TournamentTable } from "../schema.js" */

/**
 * By match: why its sheet was refused. The typist has gone on by then, so it stays until the sheet
 * is typed again, also when the page is drawn anew.
 * @type {Map<string, string>}
 */
const refusals = new Map();

/**
 * @param {TournamentSession} session
 * @param {() => unknown} refresh asks the server for the session again
 */
export function sheetDesk(session, refresh) {
  const number = h("input", { id: "desk-table", inputmode: "numeric", autocomplete: "off" });
  const [fields, missing] = [h("div", { class: "stack" }), h("p", { class: "muted" })];
  const [saved, refused] = [
    h("p", { role: "status" }),
    h("div", { class: "stack", role: "alert" }),
  ];
  /** @type {({table: TournamentTable} & ReturnType<typeof sheetFields>) | undefined} */
  let chosen;

  function choose() {
    const games = session.tables.filter((table) => table.number === numberIn(number));
    const table = games.find(isMissing) ?? games.findLast(acceptsSheet);
    chosen = table && acceptsSheet(table) ? { table, ...sheetFields(session, table) } : undefined;
    const isCorrection = chosen && !isMissing(chosen.table);
    fill(
      fields,
      isCorrection && notice("warn", t("room.corrects_sheet")),
      chosen?.elements ??
        (number.value && notice("warn", t(games.length ? "room.no_sheet_due" : "room.no_table"))),
    );
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const next =
      event.target === number ? chosen?.totals[0] : chosen?.totals.find(({ value }) => !value);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = chosen;
    if (!typed) return number.select();
    clearErrors(element);
    const sheet = await typed.read().catch((error) => void showErrors(element, error)?.focus());
    if (!sheet || typed !== chosen) return;
    number.value = "";
    choose();
    number.focus();

    const { table } = typed;
    const sides = sidesOf(table).map((side, at) => `${side} ${formatNumber(sheet.totals[at])}`);
    try {
      await handIn(table, sheet);
      refusals.delete(table.match);
      saved.textContent = `${tableName(table)}: ${sides.join(", ")}`;
    } catch (error) {
      refusals.set(table.match, `${sheet.totals.join(" : ")} · ${explain(error)}`);
    }
    show(session);
    await refresh();
  }

  /** @param {TournamentSession} now */
  function show(now) {
    const had = (/** @type {TournamentTable} */ { match }) =>
      session.tables.find((table) => table.match === match)?.version;
    // Someone has entered the sheet in another way.
    for (const table of now.tables)
      if (table.status === "finished" && table.version !== had(table)) refusals.delete(table.match);
    session = now;
    const numbers = [...new Set(now.tables.filter(isMissing).map((table) => table.number))];
    missing.textContent = numbers.length
      ? t("room.missing", { tables: numbers.join(", ") })
      : t("room.none_missing");
    fill(
      refused,
      now.tables
        .filter(({ match }) => refusals.has(match))
        .map((table) =>
          notice(
            "bad",
            t("room.not_saved", { table: tableName(table), why: refusals.get(table.match) ?? "" }),
          ),
        ),
    );
  }

  number.oninput = choose;
  const element = h(
    "form",
    { class: "sheet-desk", onsubmit, onkeydown },
    field({ label: t("room.table_number") }, number),
    fields,
    h("button", { class: "button primary" }, t("room.hand_in")),
  );
  show(session);
  const title = t("room.sheets_of", { number: session.number });
  return { element: panel({ title, actions: missing }, element, refused, saved), show };
}
