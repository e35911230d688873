// Taking a seat at a table, by its code or by the link in its QR code.

import { client } from "../shell/client.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";

/**
 * @param {string} code
 * @returns {Promise<string>} the path of the match's page
 */
export const join = async (code) => `/matches/${await client.join(code)}`;

/** @type {import("../shell/router.js").Page} */
export default async function joinPage({ params }) {
  navigate(await join(params.code), { replace: true });
  return page({ title: t("pad.join") });
}
