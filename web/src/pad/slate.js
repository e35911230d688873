// Where a match stands: the totals against the target, and the race so far.

import { lineChart } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

/** @import { Table } from "../games/table.js" */
/** @import { Match } from "../schema.js" */

/** @param {Table} table */
export function goalOf({ game }) {
  const { target, rounds, direction } = game.goal;
  if (target) return t("pad.to_target", { target: formatNumber(target) });
  const length = t("pad.of_rounds", { count: Number(rounds) });
  return direction === "lowest" ? `${length}, ${t("pad.lowest_wins")}` : length;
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
  const { target } = table.game.goal;
  const highest = Math.max(...match.totals);
  // A match that an earlier version has kept on this phone has no places yet.
  const leading = match.totals[match.places?.indexOf(1)] ?? highest;
  const digits = Math.max(...match.totals.map((total) => formatNumber(total).length));
  /** @param {number} total */
  const remark = (total) => {
    if (match.status !== "playing") return "";
    if (target) return t("pad.to_go", { points: formatNumber(Math.max(target - total, 0)) });
    return total !== leading
      ? t("pad.behind", { points: formatNumber(Math.abs(leading - total)) })
      : "";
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
        match.strokes &&
          h("b", { class: "strokes" }, t("pad.strokes", { count: match.strokes[side] })),
        h("span", {
          class: "progress",
          style: { "--share": Math.min(Math.max(total / (target ?? (highest || 1)), 0), 1) },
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
      target: table.game.goal.target ?? undefined,
    })
  );
}

/**
 * @param {Table} table
 * @param {{totals: number[]}} match
 */
export const standingOf = (table, { totals }) =>
  totals.map((total, side) => `${table.sides[side]} ${formatNumber(total)}`).join(", ");
