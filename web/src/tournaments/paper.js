// The totals of a table that wrote on paper.

import { api } from "../shell/api.js";
import { field, group, numberIn } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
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
  const headers = { "If-Match": `"${table.version}"` };
  /** @param {Record<string, string>} values */
  const save = ({ reason }) =>
    api.put(
      `/v1/matches/${table.match}/totals`,
      { totals: inputs.map(numberIn), reason },
      { headers },
    );
  dialog(tableName(table), (close) =>
    form(
      { submit: t("clubs.save"), onSubmit: (values) => save(values).then(close).then(redraw) },
      group(
        { label: sumHint(evening) ?? t("games.points"), pointer: "/totals" },
        h("div", { class: "stack" }, sides),
      ),
      table.status === "finished" &&
        field(
          { label: t("tournaments.reason"), pointer: "/reason" },
          h("input", { name: "reason", autocomplete: "off" }),
        ),
    ),
  );
}
