// Where a match stands: the totals against the target, and the race so far.

import { pointsOf } from "../round/melds.js";
import { chalk, zOf } from "../round/z.js";
import { lineChart } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

/** @import { Table } from "../games/table.js" */
/** @import { Match } from "../schema.js" */

/** @param {Table} table */
export function goalOf({ game }) {
  const { target, rounds, direction } = game.goal;
  const length = target
    ? t("pad.to_target", { target: formatNumber(target) })
    : t("pad.of_rounds", { count: Number(rounds) });
  return direction === "lowest" ? `${length}, ${t("pad.lowest_wins")}` : length;
}

/** @param {import("../games/open-match.js").OpenMatch} open */
export const isWalkover = ({ match, rights }) =>
  match.status === "abandoned" && Boolean(rights.place?.walkover);

/** @param {import("../games/open-match.js").OpenMatch} open */
export function resultOf(open) {
  const [{ table }, { status, winner }] = [open, open.match];
  if (status === "abandoned") return t(isWalkover(open) ? "pad.walkover" : "pad.abandoned");
  if (winner == null) return t("pad.draw");
  const count = table.names.length / table.sides.length;
  return t("pad.wins", { name: table.sides[winner], count });
}

/**
 * With what the round in progress has earned.
 * @param {Match} match
 */
export const totalsNow = ({ current, totals }) =>
  current?.totals?.length ? current.totals : totals;

/**
 * Two sides of a Swiss game chalk their points on a Z, unless they fill a board.
 * @param {Table} table
 */
export const hasZ = ({ game, sides }) =>
  game.group.id === "swiss" && sides.length === 2 && game.rows.length === 0;

/**
 * A side's Z. Each Weis and Stöck has its own strokes, as it was written by itself.
 * @param {Table} table
 * @param {Match} match
 * @param {number} side
 */
export function zOfSide(table, match, side) {
  /** @type {number[]} */
  const amounts = [];
  let written = 0;
  /** @type {(announced: number[], total: number) => void} */
  function write(announced, total) {
    const rest = announced.reduce((left, one) => left - one, total - written);
    amounts.push(...(rest < 0 ? [total - written] : [...announced, rest]));
    written = total;
  }
  for (const { lines, totals } of match.rounds?.filter(({ counted }) => counted) ?? []) {
    const own = lines.filter((line) => line.side === side && /^(meld|bela)$/.test(line.kind));
    write(
      own.map(({ points }) => points),
      totals[side],
    );
  }
  write([], match.totals[side]);
  const melds = match.current?.entered.melds?.filter(({ seat }) => table.sideOf(seat) === side);
  write(melds?.map((meld) => pointsOf(table, meld) ?? 0) ?? [], totalsNow(match)[side]);
  const slate = chalk(amounts);
  const label = `${slate[100]} × 100, ${slate[50]} × 50, ${slate[20]} × 20, ${slate.rest}`;
  return h(
    "div",
    { class: "z" },
    zOf(slate, label),
    h("span", { "aria-hidden": "true" }, slate.rest || ""),
  );
}

/**
 * @param {Table} table
 * @param {Match} match
 */
export function slate(table, match) {
  const { target } = table.game.goal;
  const totals = totalsNow(match);
  const highest = Math.max(...totals);
  // A match that an earlier version has kept on this phone has no places yet.
  const leading = totals[match.places?.indexOf(1)] ?? highest;
  const digits = Math.max(...totals.map((total) => formatNumber(total).length));
  /** @param {number} total */
  const remark = (total) => {
    if (match.status !== "playing") return "";
    if (target) return t("pad.to_go", { points: formatNumber(Math.max(target - total, 0)) });
    return table.sign * (leading - total) > 0
      ? t("pad.behind", { points: formatNumber(Math.abs(leading - total)) })
      : "";
  };
  return h(
    "ul",
    { class: "slate", "aria-label": t("pad.totals"), style: { "--digits": digits } },
    totals.map((total, side) =>
      h(
        "li",
        { "data-side": side },
        h("span", { class: "who" }, match.winner === side && icon("trophy"), table.sides[side]),
        h(
          "strong",
          { class: "total" },
          match.winner == null || totals.some(Boolean) ? formatNumber(total) : "–",
        ),
        match.strokes &&
          h("b", { class: "strokes" }, t("pad.strokes", { count: match.strokes[side] })),
        h("span", {
          class: "progress",
          style: { "--share": Math.min(Math.max(total / (target ?? (highest || 1)), 0), 1) },
        }),
        h("small", {}, remark(total)),
        hasZ(table) && zOfSide(table, match, side),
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
 * @param {{totals?: number[]}} match
 */
export const standingOf = (table, { totals = [] }) =>
  totals.map((total, side) => `${table.sides[side]} ${formatNumber(total)}`).join(", ");
