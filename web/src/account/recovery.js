// The slip of paper that opens an account on a new phone.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { passwordField } from "./sign-in.js";

/** @import { Account, RecoveryCode } from "../schema.js" */

/**
 * @param {Account} account
 * @param {() => unknown} [onKept]
 */
export function recoveryPanel({ username, has_recovery_code }, onKept = redraw) {
  const label = has_recovery_code ? t("account.code_replace") : t("account.code_get");
  /** @param {object} proof */
  const issue = async (proof) => show(await api.post("/v1/auth/recovery-code", proof), onKept);
  const askForPassword = () =>
    dialog(label, (close) =>
      form(
        { submit: label, onSubmit: (proof) => issue(proof).then(close) },
        passwordField("password", t("account.password"), "current-password"),
      ),
    );
  return panel(
    t("account.recovery_code"),
    h("p", { class: "muted" }, has_recovery_code ? t("account.code_held") : t("account.code_text")),
    h("div", { class: "form-end" }, button(label, username ? askForPassword : () => issue({}))),
  );
}

/**
 * @param {RecoveryCode} slip
 * @param {() => unknown} onKept
 */
function show(slip, onKept) {
  dialog(t("account.recovery_code"), (close) =>
    form(
      {
        submit: t("account.code_written"),
        async onSubmit() {
          await api.post("/v1/auth/recovery-code/confirm", slip);
          close();
          toast(t("account.code_kept"));
          await onKept();
        },
      },
      h("p", {}, t("account.code_write")),
      h("p", { class: "code" }, slip.recovery_code),
    ),
  );
}
