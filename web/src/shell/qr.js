import { h } from "./dom.js";
import { send } from "./http.js";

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
