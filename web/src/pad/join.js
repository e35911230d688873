// Taking a seat at a table, by the link in its QR code.

import { client } from "../shell/client.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";

/** @type {import("../shell/router.js").Page} */
export default async function joinPage({ params }) {
  navigate(`/matches/${await client.join(params.code)}`, { replace: true });
  return page({ title: t("pad.join") });
}
