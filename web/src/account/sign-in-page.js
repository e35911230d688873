// Where the link of `jasskeeper demo` leads. It only fills in the form: a link that signed in by
// itself could cost a guest their matches, or give them to whoever made the link.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { hasSession } from "../shell/session.js";
import { signInForm } from "./sign-in.js";

/** @type {import("../shell/router.js").Page} */
export default async function signInPage({ query }) {
  // The session of an earlier demo is refused, and ends by that.
  const account = hasSession() && (await api.get("/v1/account").catch(() => null));
  const guest = hasSession() && !account?.username ? "stays" : "none";
  const form = signInForm(guest, () => navigate("/", { replace: true }));
  for (const name of ["username", "password"]) form[name].value = query.get(name) ?? "";
  return page({ title: t("account.sign_in") }, h("div", { class: "panel" }, form));
}
