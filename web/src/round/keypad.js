// A keypad of our own. A phone's covers half the pad, and an iPhone's has no minus.

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

const MOST_DIGITS = 7;

/**
 * Types into the box that was tapped last. The boxes stay inputs, so a keyboard works too.
 * @param {HTMLInputElement[]} boxes
 * @param {import("../shell/dom.js").Children} beside stands below the key that deletes
 */
function keypad(boxes, ...beside) {
  /** @type {HTMLInputElement | undefined} */
  let active;
  /** The first digit in a box that was just tapped replaces its number. */
  let isFresh = false;

  /** @type {(label: string, face: Node | string, act: () => void, kind?: string) => HTMLButtonElement} */
  const key = (label, face, onclick, kind = "") =>
    h(
      "button",
      { type: "button", class: `key ${kind}`, "aria-label": label, tabindex: -1, onclick },
      face,
    );

  /** @param {(text: string) => string} edit */
  const typing = (edit) => () => {
    if (!active) return;
    active.focus({ preventScroll: true });
    active.value = edit(active.value);
    isFresh = false;
    active.dispatchEvent(new Event("input", { bubbles: true }));
  };

  /** @param {string} digit */
  function digitKey(digit) {
    const add = (/** @type {string} */ text) =>
      isFresh ? digit : (text.replace(/^(-?)0$/, "$1") + digit).slice(0, MOST_DIGITS);
    return key(digit, digit, typing(add));
  }

  /** @param {string} text */
  const negated = (text) => (text.startsWith("-") ? text.slice(1) : `-${text || 0}`);
  const keys = [
    ...[..."123456789"].map(digitKey),
    key(t("round.minus"), "−", typing(negated), "quiet"),
    digitKey("0"),
    key(
      t("round.delete_digit"),
      icon("erase"),
      typing((text) => text.slice(0, -1).replace(/^-$/, "")),
      "quiet erase",
    ),
  ];
  const next = () => boxes[(boxes.findIndex((box) => box === active) + 1) % boxes.length].focus();

  /** @param {HTMLInputElement} [box] */
  function choose(box) {
    isFresh ||= box !== active;
    active = box;
    for (const one of boxes) one.classList.toggle("active", one === box);
    // A digit must not land on a side that nobody chose.
    for (const one of keys) one.disabled = !box;
  }

  for (const box of boxes) {
    box.inputMode = "none";
    box.addEventListener("focus", () => choose(box));
  }
  choose();
  return h(
    "div",
    {
      class: "keypad form-end",
      // The box keeps the focus.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    h(
      "div",
      { class: "keys", role: "group", "aria-label": t("round.keypad"), "data-repeats": true },
      keys,
      key(t("round.next_box"), icon("next"), next, "quiet"),
    ),
    beside,
  );
}

/**
 * Puts a keypad in the place of a form's button, for the boxes of its counts.
 * @param {HTMLFormElement} form
 */
export function withKeypad(form) {
  const end = /** @type {Element} */ (form.lastElementChild);
  const boxes = [...form.querySelectorAll("input")].filter((box) => box.closest(".count"));
  end.replaceWith(keypad(boxes, ...end.children));
  return form;
}
