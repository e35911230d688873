// How firm a result is: changed, waiting to be confirmed, or closed; and who is to referee it.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { notice } from "../shell/page.js";
import { nameOf } from "../shell/people.js";

/** @param {import("../games/open-match.js").OpenMatch} open */
export function finality(open) {
  const { match, rights } = open;
  const href = `#/matches/${match.id}/history`;
  const confirm = () => open.amend("post", "/confirm", { version: match.version });
  return [
    match.awaits_confirmation &&
      notice(
        "warn",
        h("p", {}, t("pad.unconfirmed")),
        rights.confirm && button(t("pad.confirm"), confirm, { kind: "primary small" }),
      ),
    rights.closed &&
      !rights.score &&
      notice("info", t(rights.dispute ? "pad.closed" : "pad.closed_to_you")),
    proposal(open),
    match.changed && h("a", { class: "with-icon", href }, icon("edit"), t("pad.see_changes")),
  ];
}

/**
 * Asks for this scorer's consent to a new referee, until they give it or decline.
 * @param {import("../games/open-match.js").OpenMatch} open
 */
function proposal(open) {
  const { account, name } = open.rights.consent_to ?? {};
  const key = `declined.${open.match.id}`;
  if (!account || sessionStorage.getItem(key) === account) return undefined;
  const agree = () => open.amend("put", "/referee", { body: { account } });
  function decline() {
    sessionStorage.setItem(key, account ?? "");
    asking.remove();
  }
  const asking = notice(
    "warn",
    h("p", {}, t("pad.referee_proposed", { name: nameOf(account, name) })),
    h(
      "div",
      { class: "row" },
      button(t("pad.agree"), agree, { kind: "small" }),
      button(t("pad.decline"), decline, { kind: "small" }),
    ),
  );
  return asking;
}
