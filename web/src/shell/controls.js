import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";
import { explain, toast } from "./toast.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * A button that ignores taps while its action runs, and reports what the action throws.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {object} [look]
 * @param {string} [look.kind] any of `primary`, `danger`, `plain`, `small`; `round` shows only the icon
 * @param {import("./icons.js").IconName} [look.icon]
 * @param {string} [look.id] keeps the keyboard's focus when the button is drawn again
 */
export function button(label, action, { kind = "", icon: picture, id } = {}) {
  const onclick = () =>
    whileBusy(element, action, (error) => {
      // A modal dialog would cover a toast.
      const place = element.closest("dialog[open]")?.querySelector(".dialog-error");
      if (place) place.textContent = explain(error);
      else toast(explain(error), "bad");
    });
  const isRound = kind.includes("round");
  const element = h(
    "button",
    { type: "button", class: `button ${kind}`, id, onclick, title: isRound && label },
    picture && icon(picture),
    h("span", { class: isRound && "spoken" }, label),
  );
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {() => unknown} action
 * @param {(error: unknown) => void} report
 */
export async function whileBusy(element, action, report) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await action();
  } catch (error) {
    report(error);
  } finally {
    element.ariaBusy = null;
  }
}

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 22;
const TAPPED = "a, button, summary, dialog, [type=radio], [type=checkbox]";

/**
 * The second half of a double tap does nothing, whatever stands on that spot by then. Controls that
 * are meant to be tapped in quick succession, such as digits, lie inside a `data-repeats`.
 */
export function ignoreDoubleTaps() {
  const { classList, style } = document.documentElement;
  let [spot, timer] = [{ x: 0, y: 0 }, 0];
  /** @param {MouseEvent} event */
  function onclick(event) {
    const { target, clientX: x, clientY: y } = event;
    const isByKey = event.detail === 0;
    if (isByKey || !(target instanceof Element)) return;
    if (classList.contains("tapped") && Math.hypot(x - spot.x, y - spot.y) < DOUBLE_TAP_PX) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = target.closest(TAPPED);
    const isInert = !control || (control.matches("dialog") && control !== target);
    if (isInert || control.closest("[data-repeats]")) return;
    // `controls.css` covers the spot, so that nothing there takes the focus or opens its list.
    spot = { x, y };
    style.setProperty("--tapped", `${y - DOUBLE_TAP_PX}px auto auto ${x - DOUBLE_TAP_PX}px`);
    classList.add("tapped");
    clearTimeout(timer);
    timer = window.setTimeout(() => classList.remove("tapped"), DOUBLE_TAP_MS);
  }
  addEventListener("click", onclick, { capture: true });
}

/** A browser drops the click on a button that news has drawn again while the mouse was down. */
export function keepClicks() {
  /** @param {Event} event */
  const buttonOf = ({ target }) => (target instanceof Element ? target.closest("a, button") : null);
  /** @type {Element | null} */
  let pressed = null;
  addEventListener("mousedown", (event) => (pressed = event.button ? null : buttonOf(event)));
  addEventListener("mouseup", (event) => {
    const now = buttonOf(event);
    if (pressed?.isConnected === false && now?.textContent === pressed.textContent)
      now.dispatchEvent(new MouseEvent("click", event));
  });
}

/**
 * A control with its label, and a place for the server's complaint about `pointer`.
 * @param {{label: Child, pointer?: string, hint?: Child}} about
 * @param {HTMLElement} control
 */
export function field({ label, pointer, hint }, control) {
  control.id ||= uniqueId();
  const help = hint && h("small", { id: uniqueId() }, hint);
  if (help) control.setAttribute("aria-describedby", help.id);
  const isTick = control.matches("[type=checkbox]");
  return h(
    "div",
    { class: isTick ? "field tick" : "field", "data-pointer": pointer },
    h("label", { for: control.id }, label),
    control,
    help,
  );
}

/**
 * @template Value
 * @typedef {{value: Value, label: Child}} Option
 */

/**
 * @param {Option<string>[]} options
 * @param {string | null | undefined} chosen
 * @param {Attributes} [attributes]
 */
export const select = (options, chosen, attributes) =>
  h(
    "select",
    attributes,
    options.map(({ value, label }) => h("option", { value, selected: value === chosen }, label)),
  );

/**
 * One of a few, as radio buttons the size of a thumb.
 * @template Value
 * @param {object} about
 * @param {Child} about.label
 * @param {(Option<Value> & {side?: number})[]} about.options `side` gives one that side's colour
 * @param {Value | null} [about.value]
 * @param {(value: Value) => void} about.onChange
 * @param {string} [about.pointer]
 * @param {string} [about.name] keeps the keyboard's focus when the choice is drawn again
 * @param {string} [about.kind] a class for its layout
 */
export function choice({ label, options, value, onChange, pointer, name = uniqueId(), kind = "" }) {
  const chips = options.map((option, index) =>
    h(
      "label",
      { class: "chip", "data-side": option.side },
      h("input", {
        type: "radio",
        name,
        id: `${name}-${index}`,
        checked: option.value === value,
        onchange: () => onChange(option.value),
      }),
      option.label,
    ),
  );
  return group({ label, pointer }, chipRow(chips, kind));
}

/**
 * Like `choice`, where none is an answer too: a second tap takes the choice back.
 * @template Value
 * @param {object} about
 * @param {Child} about.label
 * @param {(Option<Value> & {side?: number})[]} about.options
 * @param {Value | null} [about.value]
 * @param {(value: Value | undefined) => void} about.onChange
 * @param {string} [about.pointer]
 * @param {string} about.name
 */
export function optionalChoice({ label, options, value, onChange, pointer, name }) {
  const boxes = options.map((option, index) => {
    const box = h("input", {
      type: "checkbox",
      id: `${name}-${index}`,
      checked: option.value === value,
    });
    box.onchange = () => {
      for (const other of boxes) if (other !== box) other.checked = false;
      onChange(box.checked ? option.value : undefined);
    };
    return box;
  });
  const chips = options.map(({ label, side }, index) =>
    h("label", { class: "chip", "data-side": side }, boxes[index], label),
  );
  return group({ label, pointer }, chipRow(chips));
}

/**
 * Four that do not fit in a row break into two and two.
 * @param {Node[]} chips
 */
function chipRow(chips, kind = "") {
  const pair = (/** @type {number} */ start) =>
    h("div", { class: "chips pair" }, chips.slice(start, start + 2));
  return h(
    "div",
    { class: `chips ${kind}` },
    chips.length === 4 && !kind ? [0, 2].map(pair) : chips,
  );
}

/**
 * Several controls under one label and one pointer.
 * @param {{label: Child, pointer?: string}} about
 * @param {Child[]} children
 */
export const group = ({ label, pointer }, ...children) =>
  h("fieldset", { class: "field", "data-pointer": pointer }, h("legend", {}, label), children);

/**
 * The whole number in an input, such as `1’000`. Other text is passed on as typed, to be refused,
 * and the input is marked for `showErrors`. `data-range` on it gives the least and the most.
 * @param {HTMLInputElement} input
 */
export function numberIn(input) {
  const text = input.value.trim().replace("−", "-");
  const isWhole = /^-?(\d+|\d{1,3}(['’\s]\d{3})+)$/.test(text);
  const number = isWhole ? Number(text.replace(/['’\s]/g, "")) : NaN;
  const [least, most] = input.dataset.range?.split(" ").map(Number) ?? [-1e9, 1e9];
  const fits = least <= number && number <= most;
  input.toggleAttribute("data-unfit", text !== "" && !fits);
  return fits ? number : text || null;
}
