// Closing an evening or a season, and opening it again.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { formatTime, t } from "../shell/i18n.js";
import { notice } from "../shell/page.js";
import { redraw } from "../shell/router.js";

/**
 * Whether the results can still change, with the button for those who decide that.
 * @param {import("./frame.js").OpenClub} club
 * @param {"evening" | "season" | "series"} kind
 * @param {string} url in the API
 * @param {{closed_at?: string | null, final?: boolean}} state
 */
export function closingNotice(club, kind, url, { closed_at, final }) {
  const action = closed_at ? t("clubs.reopen") : t(`clubs.close_${kind}`);
  async function toggle() {
    const text = closed_at ? t("clubs.reopen_text") : t("clubs.close_text");
    if (!(await confirmed({ title: action, text, action }))) return;
    await api.post(`${url}/${closed_at ? "reopen" : "close"}`);
    await redraw();
  }
  const state = closed_at
    ? t(final ? "clubs.closed_final" : "clubs.closed_waiting", { time: formatTime(closed_at) })
    : t("clubs.not_closed");
  return notice(
    final ? "good" : "info",
    h(
      "div",
      { class: "row spread" },
      h("p", {}, state),
      club.role !== "member" && button(action, toggle, { kind: "small", id: "closing" }),
    ),
  );
}
