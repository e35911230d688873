import { download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { likelyLocale } from "./sheet-locales.js";

/** @param {string} url the match's */
export function matchExport(url) {
  const save = () => download(`${url}/export`, { format: "xlsx", locale: likelyLocale() });
  return button(t("pad.export"), save, { kind: "plain small", icon: "download" });
}
