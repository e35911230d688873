import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { formatTime, t } from "../shell/i18n.js";
import { badge, list, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";

/** @import { Account, DeviceList } from "../schema.js" */

const PATH = "/v1/account/devices";

/** Browsers name their ancestors too, so the first that is found counts. */
const BROWSERS = Object.entries({
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
});
const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];

/** @param {Account} account */
export async function devicesPanel({ username, has_recovery_code }) {
  /** @type {DeviceList} */
  const { items } = await api.get(PATH);
  const hasOtherWayIn = items.length > 1 || has_recovery_code;
  if (!username && !hasOtherWayIn) return null;
  const rows = items.map(({ id, name, current, last_seen_at }) => ({
    title: shortName(name),
    detail: formatTime(last_seen_at),
    end: current
      ? badge("good", t("account.this_device"))
      : button(t("account.sign_out"), () => api.delete(`${PATH}/${id}`).then(redraw), {
          kind: "small",
        }),
  }));
  const action = t("account.sign_out_others");
  async function signOthersOut() {
    if (!(await confirmed({ title: action, text: t("account.sign_out_others_text"), action })))
      return;
    await api.delete(PATH);
    // This browser's cookie has ended with the rest.
    await api.put("/v1/auth/cookie");
    await redraw();
  }
  return panel(
    t("account.devices"),
    list(rows),
    hasOtherWayIn && h("div", { class: "form-end" }, button(action, signOthersOut)),
  );
}

/** @param {string} userAgent */
function shortName(userAgent) {
  const browser = BROWSERS.find(([mark]) => userAgent.includes(mark))?.[1];
  const system = SYSTEMS.find((mark) => userAgent.includes(mark));
  return browser && system ? `${browser} · ${system}` : userAgent;
}
