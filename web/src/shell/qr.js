import { field } from "./controls.js";
import { h } from "./dom.js";
import { send } from "./http.js";
import { t } from "./i18n.js";
import { notice } from "./page.js";

/**
 * A link as a picture for a phone's camera.
 * @param {string} text
 * @param {string} alt
 */
export async function qrCode(text, alt) {
  const response = await send("POST", "/v1/qr", { body: { text } });
  const src = URL.createObjectURL(await response.blob());
  return h("img", { class: "qr", src, alt, onload: () => URL.revokeObjectURL(src) });
}

/**
 * A page of this app as a QR code and as a link to copy.
 * @param {string} page
 * @param {string} hint
 * @param {Node} [code]
 */
export async function linkToPass(page, hint, code) {
  const address = `${location.origin}/#${page}`;
  const link = h("input", { readonly: true, value: address });
  link.onfocus = () => link.select();
  return [
    h("p", { class: "muted" }, hint),
    await qrCode(address, t("app.qr")),
    code,
    field({ label: t("app.link") }, link),
    loopbackWarning(),
  ];
}

/** For links and codes that no other device could open. */
export const loopbackWarning = () =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
  notice("warn", t("app.loopback"));
