// A match of which only the totals are known: one that was kept on paper, or imported.

import { areMeant } from "../games/doubtful-totals.js";
import { withKeypad } from "../round/keypad.js";
import { sideBoxes } from "../round/promise.js";
import { button, field, group, numberIn, select } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form, refuseUnfit } from "../shell/form.js";
import { t } from "../shell/i18n.js";

/** @import { OpenMatch } from "../games/open-match.js" */

/** @param {OpenMatch} open */
export const totalsActions = (open) =>
  h(
    "div",
    { class: "form-end" },
    button(t("pad.correct_totals"), () => enterTotals(open, t("pad.correct_totals")), {
      kind: "small",
      icon: "edit",
      id: "totals",
    }),
    open.rights.abandon && button(t("pad.void"), () => voidMatch(open), { kind: "small danger" }),
  );

/**
 * @param {OpenMatch} open
 * @param {string} title
 */
export function enterTotals(open, title) {
  const { totals, winner, totals_only: isCorrection } = open.match;
  const seen = open.seen();
  const hasRounds = open.match.rounds?.some(({ struck }) => !struck);
  const { sides } = open.table;
  const inputs = totals.map((total) =>
    h("input", { value: isCorrection && String(total), autocomplete: "off", required: true }),
  );
  const { sign } = open.table;
  const wentOutFirst = totals.some(
    (total, side) => winner != null && side !== winner && sign * total >= sign * totals[winner],
  );
  const winners = [
    { value: "", label: t("pad.most_points") },
    ...sides.map((label, side) => ({ value: String(side), label })),
  ];

  /** @param {Record<string, string>} values */
  async function save({ winner, reason }) {
    const body = {
      totals: /** @type {number[]} */ (inputs.map(numberIn)),
      winner: winner ? Number(winner) : undefined,
      reason: reason?.trim() || undefined,
      replaces_rounds: hasRounds || undefined,
    };
    refuseUnfit(inputs);
    if (!(await areMeant(open.match.options, body.totals))) return;
    await open.enterTotals(body, seen);
    sheet.close();
  }

  const sheet = dialog(title, () =>
    withKeypad(
      form(
        { submit: t("pad.save"), onSubmit: save },
        hasRounds && h("p", {}, t("games.replaces_rounds")),
        group({ label: t("pad.totals"), pointer: "/totals" }, sideBoxes(open.table, inputs)),
        field(
          { label: t("pad.winner"), pointer: "/winner" },
          select(winners, wentOutFirst ? String(winner) : "", { name: "winner" }),
        ),
        isCorrection &&
          field(
            { label: t("pad.why"), pointer: "/reason" },
            h("input", { name: "reason", autocomplete: "off" }),
          ),
      ),
    ),
  );
}

/** @param {OpenMatch} open */
async function voidMatch(open) {
  if (await confirmed({ title: t("pad.void"), text: t("pad.void_text"), action: t("pad.void") })) {
    await open.abandon();
  }
}
