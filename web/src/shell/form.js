// Forms that put each of the server's complaints next to the field that it points at.

import { whileBusy } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { ApiError } from "./http.js";
import { t } from "./i18n.js";
import { explain } from "./toast.js";

/** @import { Child, Children } from "./dom.js" */

/**
 * @param {object} about
 * @param {string} about.submit the button's label
 * @param {(values: Record<string, string>) => unknown} about.onSubmit gets the named controls' values
 * @param {string} [about.kind] the button's kind
 * @param {Child} [about.beside] shown with the button
 * @param {string} [about.within] where the fields stand in the request, such as `/round`
 * @param {Children} fields
 */
export function form({ submit, onSubmit, kind = "primary", beside, within }, ...fields) {
  const sender = h("button", { class: `button ${kind}` }, submit);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    clearErrors(element);
    const values = Object.fromEntries(
      [...new FormData(element)].map(([name, value]) => [name, String(value)]),
    );
    whileBusy(
      sender,
      () => onSubmit(values),
      (error) => showErrors(element, error, within)?.focus(),
    );
  }
  /** @param {Event} event */
  function oninput({ target }) {
    const edited = target instanceof Element && target.closest(".field");
    if (edited) clearErrors(edited);
  }
  const element = h(
    "form",
    { class: "stack", onsubmit, oninput },
    fields,
    h("div", { class: "form-end" }, beside, sender),
  );
  return element;
}

/**
 * A field's `data-pointer` lists the JSON pointers that it answers for, with all below them.
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {string} [prefix] where the form's content stood in the request, such as `/round`
 * @returns {HTMLElement | undefined} the first empty box at fault, or else the first control
 */
export function showErrors(root, error, prefix = "") {
  clearErrors(root);
  const pointed = error instanceof ApiError ? faultsOf(root, error) : [];
  const faults = pointed.length ? pointed : [{ pointer: "", detail: explain(error) }];
  /** @type {HTMLElement[]} */
  const controls = [];
  for (const { pointer = "", detail } of faults) {
    const message = h("p", { class: "error", role: "alert", id: uniqueId() }, detail);
    const place = fieldAt(
      root,
      pointer.startsWith(prefix) ? pointer.slice(prefix.length) : pointer,
    );
    if (!place) {
      const end = root.querySelector(".form-end");
      if (end) end.prepend(message);
      else root.append(message);
      continue;
    }
    place.append(message);
    place.closest("details")?.setAttribute("open", "");
    for (const control of place.querySelectorAll("input, select, textarea")) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-errormessage", message.id);
      controls.push(/** @type {HTMLElement} */ (control));
    }
  }
  return controls.find((one) => one instanceof HTMLInputElement && !one.value) ?? controls[0];
}

/**
 * Keeps what is no number out of the outbox. `showErrors` has the words for it.
 * @param {Iterable<Element>} inputs read by `numberIn`
 */
export function refuseUnfit(inputs) {
  if ([...inputs].some((input) => input.hasAttribute("data-unfit"))) throw new ApiError(422, {});
}

/**
 * The server words an unreadable number for programmers, so those get words of our own.
 * @param {HTMLElement} root
 * @param {ApiError} error
 */
function faultsOf(root, error) {
  const fields = root.querySelectorAll("[data-pointer]:not([hidden]):has([data-unfit])");
  const innermost = [...fields].filter(
    (field) => !field.querySelector("[data-pointer]:has([data-unfit])"),
  );
  if (error.status !== 422 || innermost.length === 0) return error.errors;
  return innermost.map((field) => ({
    pointer: field.getAttribute("data-pointer")?.split(" ")[0] ?? "",
    detail: t("app.unfit_number"),
  }));
}

/** @param {Element} root */
export function clearErrors(root) {
  for (const message of root.querySelectorAll(".error")) message.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} pointer
 */
function fieldAt(root, pointer) {
  for (const parts = pointer.split("/"); parts.length > 1; parts.pop()) {
    const found = root.querySelector(`[data-pointer~="${CSS.escape(parts.join("/"))}"]`);
    if (found) return found;
  }
  return undefined;
}
