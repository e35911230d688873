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
 * Asks a question that one tap answers.
 * @template Value
 * @param {string} title
 * @param {string} text
 * @param {{label: string, value: Value, kind?: string}[]} answers
 * @returns {Promise<Value | undefined>} nothing where the dialog is closed unanswered
 */
export function answer(title, text, answers) {
  const element = dialog(title, () => [
    h("p", {}, text),
    h(
      "div",
      { class: "form-end" },
      answers.map(({ label, kind }, at) => button(label, () => element.close(`${at}`), { kind })),
    ),
  ]);
  return new Promise((resolve) =>
    element.addEventListener("close", () => resolve(answers[parseInt(element.returnValue)]?.value)),
  );
}

/**
 * Asks before something that is hard to take back.
 * @param {{title: string, text: string, action: string}} question
 */
export const confirmed = ({ title, text, action }) =>
  answer(title, text, [
    { label: t("app.cancel"), value: false },
    { label: action, value: true, kind: "danger" },
  ]).then(Boolean);
