import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { formatTime, t } from "../shell/i18n.js";
import { badge, list, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";

/** @import { DeviceList } from "../schema.js" */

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

export async function devicesPanel() {
  /** @type {DeviceList} */
  const { items } = await api.get(PATH);
  const rows = items.map(({ id, name, current, last_seen_at }) => ({
    title: shortName(name),
    detail: formatTime(last_seen_at),
    end: current
      ? badge("good", t("account.this_device"))
      : button(t("account.sign_out"), () => api.delete(`${PATH}/${id}`).then(redraw), {
          kind: "small",
        }),
  }));
  return panel(t("account.devices"), list(rows));
}

/** @param {string} userAgent */
function shortName(userAgent) {
  const browser = BROWSERS.find(([mark]) => userAgent.includes(mark))?.[1];
  const system = SYSTEMS.find((mark) => userAgent.includes(mark));
  return browser && system ? `${browser} · ${system}` : userAgent;
}
