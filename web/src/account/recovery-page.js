// Where the offer of a recovery code leads.

import { api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { recoveryPanel } from "./recovery.js";

export default async function recoveryPage() {
  const account = await api.get("/v1/account");
  return page(
    { title: t("app.account"), back: "/" },
    recoveryPanel(account, () => navigate("/")),
  );
}
