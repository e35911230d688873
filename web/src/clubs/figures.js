// Numbers as the standings and a player's page both show them.

import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** @param {number} rating */
export const formatRating = (rating) => formatNumber(rating, ONE_DECIMAL);

/** @param {number} change */
export const ratingChange = (change) =>
  h(
    "small",
    { class: `change ${change < 0 ? "bad" : "good"}` },
    formatNumber(change, { ...ONE_DECIMAL, signDisplay: "exceptZero" }),
  );

/**
 * A column of a table.
 * @param {keyof import("../schema.js").MatchTally} name
 * @param {boolean} [optional] left out on a phone
 */
export const tallyColumn = (name, optional = false) => ({
  label: t(`clubs.tally_${name}`),
  cell: (/** @type {import("../schema.js").MatchTally} */ row) => formatNumber(row[name]),
  numeric: true,
  optional,
});

/** @param {number | null | undefined} average */
export const formatAverage = (average) =>
  average == null ? "–" : formatNumber(average, { minimumFractionDigits: 2 });

/** @param {{rank: number, too_few?: boolean}} row */
export const rankOf = ({ rank, too_few }) =>
  h("span", { class: "rank", title: too_few && t("clubs.too_few") }, too_few ? `(${rank})` : rank);
