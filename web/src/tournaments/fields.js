// The kinds of field that tournaments and series are set with. Each gives its element and its value.

import { dayInput } from "../clubs/filters.js";
import { field, group, numberIn, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @typedef {Parameters<typeof field>[0]} About */

/** @param {string | undefined} value */
export const nameField = (value) =>
  field(
    { label: t("clubs.name"), pointer: "/name" },
    h("input", { name: "name", value, autocomplete: "off" }),
  );

/** @param {string | undefined} value */
export const dayField = (value) =>
  field(
    { label: t("tournaments.day"), pointer: "/day" },
    dayInput({ name: "day", value, required: true }),
  );

/**
 * Its value is `null` while it is empty.
 * @param {About} about
 * @param {number | null | undefined} value
 */
export function numberField(about, value) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off", value });
  return { element: field(about, input), value: () => numberIn(input), input };
}

/**
 * Numbers with commas or spaces between them. Other words are passed on, to be refused.
 * @param {About} about
 * @param {number[] | null | undefined} values
 */
export function numbersField(about, values) {
  const input = h("input", { autocomplete: "off", value: values?.join(", ") });
  const words = () => input.value.split(/[\s,;]+/).filter(Boolean);
  function value() {
    const all = words().map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : word));
    input.toggleAttribute(
      "data-unfit",
      all.some((one) => typeof one === "string"),
    );
    return all;
  }
  return { element: field(about, input), value };
}

/**
 * @param {About} about
 * @param {boolean | null | undefined} checked
 */
export function tickField(about, checked) {
  const input = h("input", { type: "checkbox", checked });
  return { element: field(about, input), value: () => input.checked, input };
}

/**
 * @param {About} about
 * @param {Record<string, string>} labels by value
 * @param {string | null | undefined} chosen
 */
export function listField(about, labels, chosen) {
  const input = select(
    Object.entries(labels).map(([value, label]) => ({ value, label })),
    chosen,
  );
  return { element: field(about, input), value: () => input.value, input };
}

/** @type {(values: readonly string[], label: (value: string) => string) => Record<string, string>} */
export const labelled = (values, label) =>
  Object.fromEntries(values.map((value) => [value, label(value)]));

/**
 * Shows `element` only while the list or tick has a value that needs it.
 * @param {HTMLElement} input
 * @param {() => unknown} isNeeded
 * @param {HTMLElement} element
 */
export function shownIf(input, isNeeded, element) {
  const follow = () => (element.hidden = !isNeeded());
  input.addEventListener("change", follow);
  follow();
  return element;
}

/**
 * What absence is worth.
 * @param {{label: string, pointer: string}} about
 * @param {string} usual what it is worth if nothing is set
 * @param {unknown} points a number, or `lowest`
 */
export function absenceField(about, usual, points) {
  const isFixed = typeof points === "number";
  const kinds = {
    "": usual,
    lowest: t("regulations.lowest"),
    fixed: t("regulations.fixed_points"),
  };
  const kind = listField({ label: about.label }, kinds, isFixed ? "fixed" : String(points));
  const label = t("regulations.points_for", { what: about.label });
  const number = numberField({ ...about, label }, isFixed ? points : null);
  return {
    element: [kind.element, shownIf(kind.input, () => kind.value() === "fixed", number.element)],
    value: () => (kind.value() === "fixed" ? number.value() : kind.value() || null),
  };
}

/**
 * @param {string} pointer
 * @param {readonly string[]} criteria
 * @param {string[]} chosen
 */
export function tieBreakField(pointer, criteria, chosen) {
  const options = criteria.map((value) => ({ value, label: t(`tournaments.criterion_${value}`) }));
  const lists = Array.from({ length: Math.max(3, chosen.length + 1) }, (_, index) =>
    select([{ value: "", label: "–" }, ...options], chosen[index], {
      "aria-label": t("tournaments.tie_break_number", { number: index + 1 }),
    }),
  );
  return {
    element: group(
      { label: t("tournaments.tie_breaks"), pointer },
      h("div", { class: "filters" }, lists),
    ),
    value: () => lists.map(({ value }) => value).filter(Boolean),
    lists,
  };
}

/** @type {(title: string, ...children: import("../shell/dom.js").Children) => HTMLElement} */
export const folded = (title, ...children) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, children));
