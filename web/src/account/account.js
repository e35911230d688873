import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { notice, page } from "../shell/page.js";
import { hasSession } from "../shell/session.js";
import { explain } from "../shell/toast.js";
import { dataPanel } from "./data.js";
import { devicesPanel } from "./devices.js";
import { displayPanel } from "./display.js";
import { recoveryPanel } from "./recovery.js";
import { signedInPanel, signInPanel } from "./sign-in.js";

/** @import { Account } from "../schema.js" */

export default function accountPage() {
  // The display can be set without reception, so it does not wait for the rest.
  const rest = h("div", { class: "stack" });
  panels().then(
    (content) => fill(rest, content),
    (error) => {
      const isSignedOut = error instanceof ApiError && error.status === 401;
      fill(rest, notice("warn", explain(error)), isSignedOut && signInPanel());
    },
  );
  return page(
    { title: t("app.account"), layout: "wide" },
    h("div", { class: "columns" }, displayPanel(), rest),
    h("p", {}, h("a", { href: "/docs/" }, t("account.api"))),
  );
}

async function panels() {
  if (!hasSession()) return signInPanel();
  /** @type {Account} */
  const account = await api.get("/v1/account");
  const { username } = account;
  return [
    username ? signedInPanel(username) : signInPanel(),
    recoveryPanel(account),
    await devicesPanel(account),
    dataPanel(account),
  ];
}
