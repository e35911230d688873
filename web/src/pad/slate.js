// Where a match stands: the totals against the target, and the race so far.

import { lineChart } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

/** @import { Table } from "../games/table.js" */
/** @import { Match } from "../schema.js" */

/** @param {Match} match */
const targetOf = ({ options }) => Number(options.target) || undefined;

/** @param {Match} match */
export function goalOf(match) {
  const target = targetOf(match);
  return target
    ? t("pad.to_target", { target: formatNumber(target) })
    : t("pad.of_rounds", { count: Number(match.options.rounds) });
}

/**
 * @param {Table} table
 * @param {Match} match
 */
export function resultOf(table, { status, winner }) {
  if (status === "abandoned") return t("pad.abandoned");
  if (winner == null) return t("pad.draw");
  const count = table.names.length / table.sides.length;
  return t("pad.wins", { name: table.sides[winner], count });
}

/**
 * @param {Table} table
 * @param {Match} match
 */
export function slate(table, match) {
  const target = targetOf(match);
  const leading = Math.max(...match.totals);
  const digits = Math.max(...match.totals.map((total) => formatNumber(total).length));
  /** @param {number} total */
  const remark = (total) => {
    if (match.status !== "playing") return "";
    if (target) return t("pad.to_go", { points: formatNumber(Math.max(target - total, 0)) });
    return total < leading ? t("pad.behind", { points: formatNumber(leading - total) }) : "";
  };
  return h(
    "ul",
    { class: "slate", "aria-label": t("pad.totals"), style: { "--digits": digits } },
    match.totals.map((total, side) =>
      h(
        "li",
        { "data-side": side },
        h("span", { class: "who" }, match.winner === side && icon("trophy"), table.sides[side]),
        h("strong", { class: "total" }, formatNumber(total)),
        h("span", {
          class: "progress",
          style: { "--share": Math.min(Math.max(total / (target ?? (leading || 1)), 0), 1) },
        }),
        h("small", {}, remark(total)),
      ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Match} match
 */
export function race(table, match) {
  const counted = (match.rounds ?? []).filter((round) => round.counted);
  return (
    counted.length > 0 &&
    lineChart({
      label: `${t("pad.race")}: ${standingOf(table, match)}`,
      lines: table.sides.map((_, side) => [0, ...counted.map(({ totals }) => totals[side])]),
      steps: ["", ...counted.map(({ number }) => String(number))],
      target: targetOf(match),
    })
  );
}

/**
 * @param {Table} table
 * @param {{totals: number[]}} match
 */
export const standingOf = (table, { totals }) =>
  totals.map((total, side) => `${table.sides[side]} ${formatNumber(total)}`).join(", ");
