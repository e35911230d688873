// What the server has to say about a file, and where in it.

import { t } from "../../shell/i18n.js";
import { table } from "../../shell/page.js";

/** @import { ImportRemark } from "../../schema.js" */

const ROWS_NAMED = 10;

/** @type {(place: import("../../schema.js").ImportPlace, rows?: string) => string} */
export const place = ({ sheet, row, column, pointer }, rows) =>
  [sheet, rows ?? (row && t("clubs.row", { row })), column, pointer].filter(Boolean).join(", ");

/** @param {ImportRemark[]} alike */
export function places(alike) {
  const rows = alike
    .slice(0, ROWS_NAMED)
    .map(({ row }) => row)
    .join(", ");
  const more = alike.length > ROWS_NAMED ? " …" : "";
  return place(alike[0], alike.length > 1 ? t("clubs.rows", { rows: rows + more }) : undefined);
}

/**
 * What holds for many rows of a column is said once.
 * @param {ImportRemark[]} all
 */
export function remarks(all) {
  const alike = Map.groupBy(all, ({ sheet, column, row, detail }) =>
    row ? JSON.stringify([sheet, column, detail]) : {},
  );
  return table(
    t("clubs.remark"),
    [
      { label: t("clubs.place"), cell: places },
      { label: t("clubs.remark"), cell: ([{ detail }]) => detail },
    ],
    [...alike.values()],
  );
}
