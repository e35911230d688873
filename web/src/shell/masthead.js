import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/**
 * The name and the tabs: on top on a desktop, under the thumb on a phone.
 * @param {string} [current]
 */
export function drawMasthead(current) {
  const tabs = /** @type {const} */ ([
    ["play", "#/", t("app.play")],
    ["referee", "#/referee", t("app.referee")],
    ["clubs", "#/clubs", t("app.clubs")],
    ["account", "#/account", t("app.account")],
  ]);
  fill(
    /** @type {HTMLElement} */ (document.getElementById("masthead")),
    h(
      "a",
      { class: "brand", href: "#/" },
      h("img", { src: "/app/icons/icon.svg", alt: "" }),
      "Jasskeeper",
    ),
    h(
      "nav",
      { "aria-label": t("app.sections") },
      tabs.map(([tab, href, label]) =>
        h("a", { href, "aria-current": tab === current && "true" }, icon(tab), label),
      ),
    ),
  );
}
