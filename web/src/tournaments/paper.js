// The totals of a table that wrote on paper.

import { areMeant } from "../games/doubtful-totals.js";
import { client } from "../shell/client.js";
import { field, group, numberIn } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form, refuseUnfit } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { numberField } from "./fields.js";
import { sidesOf, tableName } from "./seating.js";

/** @import { Evening } from "./frame.js" */

/** @param {Evening} evening */
export const sumHint = ({ sheet_total: total }) =>
  total ? t("tournaments.adds_up_to", { total }) : undefined;

/**
 * @param {Evening} evening
 * @param {import("../schema.js").TournamentTable} table
 */
export function enterSheet(evening, table) {
  const inputs = table.totals.map((total, side) =>
    h("input", {
      value: table.status === "finished" && String(total),
      inputmode: "numeric",
      autocomplete: "off",
      autofocus: side === 0,
      required: true,
    }),
  );
  const sides = sidesOf(table).map((label, side) =>
    field({ label, pointer: `/totals/${side}` }, inputs[side]),
  );
  const allTricks = table.all_tricks?.map((count, side) =>
    numberField(
      { label: t("regulations.all_tricks_of", { name: sidesOf(table)[side] }) },
      count || null,
    ),
  );
  const waiting = client.kept
    .get(table.match)
    .outbox.findLast(({ action }) => action === "enter_totals");
  waiting?.body.totals.forEach((/** @type {number} */ total, /** @type {number} */ side) => {
    inputs[side].value = String(total);
  });

  /** @type {(values: Record<string, string>, close: () => void) => Promise<void>} */
  async function save({ reason }, close) {
    const body = {
      totals: inputs.map(numberIn),
      all_tricks: allTricks?.map(({ value }) => value() ?? 0),
      reason,
      replaces_rounds: !table.takes_sheet || undefined,
    };
    refuseUnfit(inputs);
    if (!(await areMeant(evening.options, body.totals))) return;
    const seen = { totals: table.totals, winner: table.winner };
    const fate = await client.outbox.write(table.match, { action: "enter_totals", body, seen });
    close();
    if (fate === "saved") await redraw();
  }

  dialog(tableName(table), (close) =>
    form(
      { submit: t("clubs.save"), onSubmit: (values) => save(values, close) },
      !table.takes_sheet && h("p", {}, t("games.replaces_rounds")),
      group(
        { label: sumHint(evening) ?? t("games.points"), pointer: "/totals" },
        h("div", { class: "stack" }, sides),
      ),
      allTricks &&
        group(
          { label: t("tournaments.criterion_all_tricks"), pointer: "/all_tricks" },
          h(
            "div",
            { class: "filters" },
            allTricks.map(({ element }) => element),
          ),
        ),
      table.status === "finished" &&
        field(
          { label: t("tournaments.reason"), pointer: "/reason" },
          h("input", { name: "reason", autocomplete: "off" }),
        ),
    ),
  );
}

/**
 * Marks a table whose sheet is still on this device. Its pad shows a refusal, and asks what to do.
 * @param {import("../schema.js").TournamentTable} table
 */
export function waitingSheet({ match }) {
  const waiting = client.kept
    .get(match)
    .outbox.filter(({ action, taken }) => action === "enter_totals" && !taken);
  if (waiting.some(({ problem }) => problem)) return badge("bad", t("tournaments.sheet_refused"));
  const totals = waiting.at(-1)?.body.totals.join(" : ");
  return totals && badge("warn", t("tournaments.sheet_waits", { totals }));
}
