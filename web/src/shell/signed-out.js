// Above every page, once the server has signed this device out.

import { button } from "./controls.js";
import { watchDisk } from "./disk.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { notice } from "./page.js";
import { redraw } from "./router.js";
import { endSession, wasSignedOut } from "./session.js";

export function drawSignedOut() {
  const anew = button(t("app.new_guest"), () => endSession().then(redraw), { kind: "small" });
  fill(
    /** @type {HTMLElement} */ (document.getElementById("signed-out")),
    wasSignedOut() && notice("warn", h("p", {}, t("app.signed_out")), anew),
  );
}

export const watchSignedOut = () => watchDisk((key) => key === "session" && drawSignedOut());
