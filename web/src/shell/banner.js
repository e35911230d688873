// Above every page: the server has signed this device out, or has been updated.

import { client } from "./client.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { notice } from "./page.js";
import { release } from "./release.js";
import { redraw } from "./router.js";

export function drawBanner() {
  /** @type {(tone: "warn" | "info", text: string, label: string, action: () => unknown) => Node} */
  const offer = (tone, text, label, action) =>
    notice(tone, h("p", {}, text), button(label, action, { kind: "small" }));
  const { wasSignedOut, playAsGuest } = client.account;
  fill(
    /** @type {HTMLElement} */ (document.getElementById("signed-out")),
    wasSignedOut &&
      offer("warn", t("app.signed_out"), t("app.new_guest"), () => playAsGuest().then(redraw)),
    release.isOutdated && offer("info", t("app.updated"), t("app.reload"), () => location.reload()),
  );
}
