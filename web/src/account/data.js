import { download } from "../shell/api.js";
import { client } from "../shell/client.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { keysStarting, remember } from "../shell/store.js";
import { toast } from "../shell/toast.js";
import { passwordField } from "./sign-in.js";

/** @import { Account } from "../schema.js" */

/** @param {Account} account */
export const dataPanel = (account) =>
  panel(
    t("account.data"),
    h(
      "div",
      { class: "form-end" },
      button(t("account.download"), () => download("/v1/account/export"), { icon: "download" }),
      button(t("account.delete"), () => askToDelete(account), { kind: "danger" }),
    ),
  );

/** @param {Account} account */
function askToDelete({ username }) {
  dialog(t("account.delete"), (close) =>
    form(
      {
        submit: t("account.delete"),
        kind: "danger",
        async onSubmit({ password, names }) {
          const played_as = names.split(",").flatMap((name) => name.trim() || []);
          await client.account.delete({ password, played_as });
          for (const key of keysStarting("draft.")) remember(key, null);
          close();
          toast(t("account.deleted"));
          await redraw();
        },
      },
      h("p", {}, t("account.delete_text")),
      field(
        { label: t("account.played_as"), hint: t("account.played_as_hint"), pointer: "/played_as" },
        h("input", { name: "names", autocomplete: "off" }),
      ),
      username && passwordField("password", t("account.password"), "current-password"),
    ),
  );
}
