// The parts that pages are laid out with.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** @import { Child, Children } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {object} heading
 * @param {string} heading.title
 * @param {Child} [heading.subtitle]
 * @param {string} [heading.back] the path of the page above this one
 * @param {Child} [heading.actions]
 * @param {"narrow" | "wide" | "task" | "narrow task" | "room"} [heading.layout] `task` hides a
 *   phone's tabs; `room` fills a projector's screen in the slate's colours
 * @param {Children} children
 */
export function page({ title, subtitle, back, actions, layout = "narrow" }, ...children) {
  return h(
    "div",
    { class: `page ${layout}` },
    h(
      "div",
      { class: "page-head" },
      back &&
        h(
          "a",
          { class: "button plain round", href: `#${back}`, "aria-label": t("app.back") },
          icon("back"),
        ),
      h("hgroup", {}, h("h1", { tabindex: -1 }, title), subtitle && h("p", {}, subtitle)),
      actions && h("div", { class: "row" }, actions),
    ),
    children,
  );
}

/**
 * @param {string | {title: string, actions: Child}} heading
 * @param {Children} children
 */
export function panel(heading, ...children) {
  const { title, actions } = typeof heading === "string" ? { title: heading } : heading;
  return h(
    "section",
    { class: "panel" },
    h("div", { class: "row spread" }, h("h2", {}, title), actions),
    children,
  );
}

/**
 * What a page says where it has nothing to list.
 * @param {IconName} picture
 * @param {string} text
 * @param {Children} actions
 */
export const empty = (picture, text, ...actions) =>
  h("div", { class: "empty" }, icon(picture), h("p", {}, text), h("p", { class: "row" }, actions));

/** @typedef {"info" | "good" | "warn" | "bad"} Tone */

/**
 * @param {Tone} tone
 * @param {Children} children
 */
export const notice = (tone, ...children) => h("div", { class: `notice ${tone}` }, children);

/**
 * @param {Tone} tone
 * @param {Children} children
 */
export const badge = (tone, ...children) => h("span", { class: `badge ${tone}` }, children);

/**
 * Rows that lead somewhere (`href`) or end in something (`end`).
 * @param {{title: Child, detail?: Child, href?: string, end?: Child}[]} items
 */
export const list = (items) =>
  h(
    "ul",
    { class: "list" },
    items.map(({ title, detail, href, end }) =>
      h(
        "li",
        {},
        h(
          href ? "a" : "div",
          { class: "item", href },
          h("span", { class: "grow" }, h("strong", {}, title), detail && h("small", {}, detail)),
          end,
          href && icon("next"),
        ),
      ),
    ),
  );

/**
 * Links between the pages of one thing, such as a club.
 * @param {string} label
 * @param {{label: string, href: string, current: boolean}[]} links
 */
export const tabs = (label, links) =>
  h(
    "nav",
    { class: "tabs", "aria-label": label },
    links.map(({ label, href, current }) =>
      h("a", { href, "aria-current": current && "page" }, label),
    ),
  );

/**
 * A table that scrolls sideways where it must. `optional` columns are left out on a phone, and
 * `spare` ones on a phone with large type.
 * @template Row
 * @param {string} caption for screen readers
 * @param {{label: Child, cell: (row: Row) => Child, numeric?: boolean, optional?: boolean, spare?: boolean}[]} columns
 * @param {Row[]} rows
 */
export function table(caption, columns, rows) {
  const styles = columns.map(({ numeric, optional, spare }) => ({
    class: [numeric && "number", optional && "optional", spare && "spare"]
      .filter(Boolean)
      .join(" "),
  }));
  const heads = columns.map(({ label }, i) => h("th", { scope: "col", ...styles[i] }, label));
  /** @param {Row} row */
  const cells = (row) => columns.map(({ cell }, i) => h("td", styles[i], cell(row)));
  return h(
    "div",
    { class: "scroll", role: "group", "aria-label": caption, tabindex: 0 },
    h(
      "table",
      { "aria-label": caption },
      h("thead", {}, h("tr", {}, heads)),
      h(
        "tbody",
        {},
        rows.map((row) => h("tr", {}, cells(row))),
      ),
    ),
  );
}
