// The board of a game in which each side plays each row once.

import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { panel, table as grid } from "../shell/page.js";

/** @import { Table } from "../games/table.js" */
/** @import { BoardRow, Match } from "../schema.js" */

/**
 * @param {Table} table
 * @param {Match} match
 */
export function boardOf(table, { board, totals_only }) {
  if (!board || totals_only) return null;
  /** @type {(row: BoardRow, side: number) => Node} */
  const cell = ({ cells }, side) =>
    cells[side]
      ? h("b", {}, formatNumber(cells[side].points))
      : h("span", { class: "open-row", "data-side": side }, spoken(t("pad.open_row")));
  const columns = [
    { label: table.field("row")?.label, cell: (/** @type {BoardRow} */ { row }) => table.row(row) },
    ...table.sides.map((name, side) => ({
      label: h("span", { "data-side": side }, name),
      cell: (/** @type {BoardRow} */ row) => cell(row, side),
      numeric: true,
    })),
  ];
  const element = panel(t("pad.rows"), grid(t("pad.rows"), columns, board));
  element.classList.add("score-sheet", "rows");
  return element;
}

/**
 * By side, the rows that a round cannot be written in.
 * @param {Match} match
 * @param {number} number of that round
 */
export const filledRows = ({ board, totals }, number) =>
  totals.map((_, side) =>
    (board ?? [])
      .filter(({ cells }) => (cells[side]?.round ?? number) < number)
      .map(({ row }) => row),
  );
