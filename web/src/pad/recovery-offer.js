// After a first match, a guest is offered the code that brings their matches to another phone.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { notice } from "../shell/page.js";
import { recall, remember } from "../shell/store.js";

/** @import { Account } from "../schema.js" */

/** @returns {() => HTMLElement} empty unless the server says that this is a guest without a code */
export function recoveryOffer() {
  const box = h("div", { hidden: true });
  /** @type {Promise<unknown> | undefined} */
  let asking;

  /** @param {Account} account */
  function show({ id, username, has_recovery_code }) {
    if (username || has_recovery_code || recall("no-recovery-code") === id) return;
    function decline() {
      remember("no-recovery-code", id);
      box.hidden = true;
    }
    const actions = [
      h("a", { class: "button small", href: "#/recovery-code" }, t("pad.recovery_get")),
      button(t("pad.not_now"), decline, { kind: "small plain" }),
    ];
    fill(
      box,
      notice("info", h("p", {}, t("pad.recovery_offer")), h("p", { class: "row" }, actions)),
    );
    box.hidden = false;
  }

  return () => {
    asking ??= api.get("/v1/account").then(show, () => (asking = undefined));
    return box;
  };
}
