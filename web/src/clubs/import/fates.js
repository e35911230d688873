// What became of a file's rows, and how its user overrules that.

import { t } from "../../shell/i18n.js";

/** @import { ImportRowFate, ImportSheetReading, ImportShownSheet } from "../../schema.js" */

/** @typedef {"keep" | "sums" | "leave_out"} Ruling the list of a reading that a row is put on */
export const RULINGS = /** @type {const} */ (["keep", "sums", "leave_out"]);

/**
 * The reading's lists, with these rows on one of them or on none.
 * @param {ImportSheetReading} reading
 * @param {number[]} rows
 * @param {Ruling} [ruling]
 * @returns {ImportSheetReading}
 */
export function ruled(reading, rows, ruling) {
  const moved = new Set(rows);
  /** @param {Ruling} list */
  const listed = (list) => [
    ...(reading[list] ?? []).filter((row) => !moved.has(row)),
    ...(list === ruling ? rows : []),
  ];
  return Object.fromEntries(RULINGS.map((list) => [list, listed(list)]));
}

/** @param {ImportRowFate} fate */
export function fateText({ fate, reason, matches, known }) {
  const text = t(`import.fate_${reason ?? fate}`, { numbers: matches?.join(", ") ?? "" });
  return known ? t("import.fate_known", { fate: text }) : text;
}

/**
 * "212 rows: 198 in 66 matches, 3 headings, 11 left out"
 * @param {ImportShownSheet[]} sheets
 */
export function rowCount(sheets) {
  const all = sheets.flatMap(({ fates }) => fates);
  const byFate = Map.groupBy(all, ({ fate }) => fate);
  const matches = new Set(all.flatMap(({ matches }) => matches ?? [])).size;
  const kinds = /** @type {const} */ (["match", "evening", "heading", "sum", "left_out", "open"]);
  const parts = kinds.flatMap((fate) => {
    const rows = byFate.get(fate)?.length ?? 0;
    return rows
      ? t(`import.count_${fate}`, { rows, count: fate === "match" ? matches : rows })
      : [];
  });
  return t("import.count_rows", { count: all.length, parts: parts.join(", ") });
}
