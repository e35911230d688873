import { h } from "./dom.js";
import { ApiError } from "./http.js";
import { t } from "./i18n.js";

/**
 * A passing message, which screen readers speak too.
 * @param {string} text
 * @param {"good" | "bad"} [tone]
 */
export function toast(text, tone = "good") {
  const message = h("p", { class: `toast ${tone}` }, text);
  document.getElementById("toasts")?.replaceChildren(message);
  setTimeout(() => message.remove(), tone === "bad" ? 8000 : 3000);
}

/**
 * What to tell the user about something thrown.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return t("app.failed");
}
