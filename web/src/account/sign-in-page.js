// Where the link of `jasskeeper demo` leads. It only fills in the form: a link that signed in by
// itself could cost a guest their matches.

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
  const form = signInForm(hasSession() && !account?.username, () =>
    navigate("/", { replace: true }),
  );
  for (const input of form.querySelectorAll("input")) input.value = query.get(input.name) ?? "";
  return page({ title: t("account.sign_in") }, h("div", { class: "panel" }, form));
}
