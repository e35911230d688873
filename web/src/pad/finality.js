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
  const proposed = rights.consent_to;
  const agree = () => open.amend("put", "/referee", { body: { account: proposed?.account } });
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
    proposed &&
      notice(
        "warn",
        h("p", {}, t("pad.referee_proposed", { name: nameOf(proposed.account, proposed.name) })),
        button(t("pad.agree"), agree, { kind: "primary small" }),
      ),
    match.changed && h("a", { class: "with-icon", href }, icon("edit"), t("pad.see_changes")),
  ];
}
