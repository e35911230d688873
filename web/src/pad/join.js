// Taking a seat at a table, by its code or by the link in its QR code.

import { api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";

/**
 * @param {string} code
 * @returns {Promise<string>} the path of the match's page
 */
export const join = async (code) => `/matches/${(await api.post("/v1/join", { code })).id}`;

/** @type {import("../shell/router.js").Page} */
export default async function joinPage({ params }) {
  navigate(await join(params.code), { replace: true });
  return page({ title: t("pad.join") });
}
