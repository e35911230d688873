// How firm a result is: changed, waiting to be confirmed, or closed.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { notice } from "../shell/page.js";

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
    rights.closed && rights.dispute && !rights.score && notice("info", t("pad.closed")),
    match.changed && h("a", { class: "with-icon", href }, icon("edit"), t("pad.see_changes")),
  ];
}
