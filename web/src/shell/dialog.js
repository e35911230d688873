import { button } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Opens a modal dialog, which is a sheet from the bottom on a phone.
 * @param {string} title
 * @param {(close: () => void) => import("./dom.js").Child} content
 */
export function dialog(title, content) {
  const id = uniqueId();
  const close = () => element.close();
  /** @param {Event} event */
  const onclick = (event) => event.target === element && close();
  const element = h("dialog", { "aria-labelledby": id, onclose: () => element.remove(), onclick });
  element.append(
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "dialog-head" },
        h("h2", { id }, title),
        button(t("app.close"), close, { kind: "plain round", icon: "close" }),
      ),
      content(close),
      h("p", { class: "dialog-error", role: "alert" }),
    ),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before something that is hard to take back.
 * @param {{title: string, text: string, action: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, action }) {
  return new Promise((resolve) => {
    const element = dialog(title, (close) => [
      h("p", {}, text),
      h(
        "div",
        { class: "form-end" },
        button(t("app.cancel"), close),
        button(action, () => element.close("yes"), { kind: "danger" }),
      ),
    ]);
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}
