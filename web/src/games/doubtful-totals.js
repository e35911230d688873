import { confirmed } from "../shell/dialog.js";
import { formatNumber, t } from "../shell/i18n.js";

/**
 * Asks about a total that is far beyond the target, as a slip of the finger gives.
 * @param {import("../schema.js").Options} options
 * @param {unknown[]} totals
 */
export async function areMeant({ target }, totals) {
  const total = Math.max(...totals.map(Number));
  if (typeof target !== "number" || !(total > Math.max(4 * target, target + 500))) return true;
  const text = t("games.far_beyond", { total: formatNumber(total), target: formatNumber(target) });
  return confirmed({ title: t("games.really"), text, action: t("games.yes") });
}
