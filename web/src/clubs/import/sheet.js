// A worksheet as it stands, with a menu over each column and beside each row that says how it is read.

import { button, field, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t } from "../../shell/i18n.js";
import { RULINGS, fateText, ruled } from "./fates.js";

/** @import { ImportLayout, ImportSheetReading, ImportShownSheet } from "../../schema.js" */

const MOST_HEADER_ROWS = 3;
/** @type {(kinds: string, sides: number[]) => string[]} */
const ofSides = (kinds, sides) =>
  sides.flatMap((side) => kinds.split(" ").map((kind) => `${kind}_${side}`));
const NAMES = "player partner team first_name partner_first_name";
const SIDES = [
  ...ofSides(`${NAMES} points extra total`, [1, 2]),
  ...ofSides("player points", [3, 4]),
];

/**
 * What a column can hold in each layout.
 * @type {Record<ImportLayout, string[]>}
 */
const MEANINGS = {
  matches: ["date", ...SIDES, "score", "winner", "won", "time", "game", "status"],
  deals: ["date", "round", "table", ...SIDES, ...ofSides("running_total", [1, 2, 3, 4]), "score"],
  entries: ["date", "table", "round", "side", ...SIDES, "score", "winner", "won", "time", "game"],
  player_columns: ["date", "own_points", "time", "game"],
  evenings: [
    ...ofSides(`${NAMES} points total`, [1]),
    "evening_points",
    "session_points",
    "own_points",
    "date",
    "round",
  ],
  none: [],
};
const MAY_REPEAT = /^(ignore|score|extra_\d|(own|session|evening)_points)$/;

/** @param {string} meaning */
function label(meaning) {
  const [, kind, side = ""] = /^(.+?)(?:_(\d))?$/.exec(meaning) ?? [];
  return t(`import.holds_${kind}`, { side });
}

/**
 * A list that shows its choice as text, which can wrap where a list's own would be cut off.
 * @param {HTMLSelectElement} list
 */
const wrapping = (list) =>
  h(
    "div",
    { class: "menu" },
    h("span", { "aria-hidden": "true" }, list.selectedOptions[0]?.text),
    list,
  );

/**
 * @param {ImportShownSheet} shown
 * @param {ImportSheetReading} reading whole, as the server has read it
 * @param {(change: ImportSheetReading) => void} change gets what the user has said of this sheet
 * @param {(row: number) => void} showFrom
 */
export function sheetEditor(shown, reading, change, showFrom) {
  const [layout, columns] = [reading.layout ?? "none", reading.columns ?? {}];
  const headerRows = reading.header_rows ?? [];
  const shape = shapeOf(reading);
  const fates = new Map(shown.fates.map((fate) => [fate.row, fate]));
  const letters = [...new Set(shown.rows.flatMap(({ cells }) => Object.keys(cells)))];
  letters.push(...Object.keys(columns).filter((letter) => !letters.includes(letter)));
  letters.sort((one, other) => one.length - other.length || (one < other ? -1 : 1));

  const layouts = select(
    Object.keys(MEANINGS).map((value) => ({ value, label: t(`import.layout_${value}`) })),
    layout,
    { id: "import-layout" },
  );
  layouts.onchange = () => {
    const chosen = /** @type {ImportLayout} */ (layouts.value);
    const fits = Object.values(columns).every(
      (it) => it === "ignore" || MEANINGS[chosen].includes(it),
    );
    change({ ...shape, layout: chosen, columns: fits && layout !== "none" ? columns : undefined });
  };
  const winnerFirst = h("input", {
    type: "checkbox",
    id: "import-winner",
    checked: reading.winner_first,
  });
  winnerFirst.onchange = () => change({ ...shape, winner_first: winnerFirst.checked });

  /** @param {string} letter */
  function columnMenu(letter) {
    const meaning = columns[letter] ?? "ignore";
    const offered = [...new Set(["ignore", ...MEANINGS[layout], meaning])];
    const list = select(
      offered.map((value) => ({ value, label: label(value) })),
      meaning,
      { id: `import-column-${letter}`, "aria-label": t("import.column", { letter }) },
    );
    list.onchange = () => {
      // The column that meant this until now gives way.
      const others = Object.entries(columns).filter(
        ([, it]) => it !== list.value || MAY_REPEAT.test(it),
      );
      change({ ...shape, columns: { ...Object.fromEntries(others), [letter]: list.value } });
    };
    return h("th", { scope: "col" }, letter, layout !== "none" && wrapping(list));
  }

  /** @param {import("../../schema.js").ImportRowFate} fate */
  function rowMenu(fate) {
    const { row } = fate;
    const others = headerRows.filter((other) => other !== row);
    const isHeading = others.length < headerRows.length;
    /** Other headings call for another proposal. */
    const headedBy = (/** @type {number[] | undefined} */ header_rows) => ({
      ...shapeOf({}),
      header_rows,
    });
    /** @type {(rows: number[], ruling?: import("./fates.js").Ruling) => ImportSheetReading} */
    const rule = (rows, ruling) => ({
      ...ruled(reading, rows, ruling),
      ...(headerRows.some((it) => rows.includes(it)) && headedBy(undefined)),
    });
    const rows = (/** @type {(other: number) => boolean} */ fits) => [...fates.keys()].filter(fits);
    const isRuled = RULINGS.some((list) => reading[list]?.includes(row));
    /** @type {Record<string, false | (() => ImportSheetReading)>} */
    const choices = {
      unruled: isRuled && (() => rule([row])),
      keep:
        !["match", "evening"].includes(fate.fate) &&
        (() => (isHeading ? headedBy(others) : rule([row], "keep"))),
      heading:
        !isHeading &&
        others.length < MOST_HEADER_ROWS &&
        (() => ({ ...rule([row]), ...headedBy([...others, row]) })),
      sums: fate.fate !== "sum" && (() => rule([row], "sums")),
      leave_out: fate.reason !== "asked" && (() => rule([row], "leave_out")),
      leave_above: () =>
        rule(
          rows((other) => other <= row),
          "leave_out",
        ),
      leave_below: () =>
        rule(
          rows((other) => other >= row),
          "leave_out",
        ),
      all_back: (reading.leave_out?.length ?? 0) > 1 && (() => ({ leave_out: [] })),
    };
    const offered = Object.keys(choices).filter((choice) => choices[choice]);
    const list = select(
      [
        { value: "", label: fateText(fate) },
        ...offered.map((value) => ({ value, label: t(`import.rule_${value}`) })),
      ],
      "",
      { id: `import-row-${row}`, "aria-label": t("clubs.row", { row }) },
    );
    list.onchange = () => change((choices[list.value] || (() => ({})))());
    return wrapping(list);
  }

  /** @param {ImportShownSheet["rows"][0]} line */
  function row({ row, cells }) {
    const fate = fates.get(row);
    return h(
      "tr",
      { "data-fate": fate?.fate },
      h("th", { scope: "row" }, row),
      layout !== "none" && h("td", {}, fate && rowMenu(fate)),
      letters.map((letter) =>
        h("td", { class: (columns[letter] ?? "ignore") === "ignore" && "muted" }, cells[letter]),
      ),
    );
  }

  const caption = reading.sheet ?? t("import.sheet");
  const heads = [t("import.row"), ...(layout === "none" ? [] : [t("import.fate")])];
  const grid = h(
    "div",
    {
      class: "scroll worksheet",
      id: "import-sheet",
      role: "group",
      "aria-label": caption,
      tabindex: 0,
    },
    h(
      "table",
      { "aria-label": caption },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
          letters.map(columnMenu),
        ),
      ),
      h("tbody", {}, shown.rows.map(row)),
    ),
  );
  const cue = h("p", { class: "muted" }, t("import.more_columns", { last: letters.at(-1) ?? "" }));
  new ResizeObserver(() => (cue.hidden = grid.scrollWidth <= grid.clientWidth)).observe(grid);
  return [
    field({ label: t("import.layout") }, layouts),
    cue,
    grid,
    shown.rows.length < shown.all_rows && pager(shown, showFrom),
    layout === "matches" && field({ label: t("import.winner_first") }, winnerFirst),
  ];
}

/**
 * What a user confirms or changes as a whole.
 * @type {(reading: ImportSheetReading) => ImportSheetReading}
 */
export const shapeOf = ({ layout, header_rows, columns, winner_first }) => ({
  layout,
  header_rows,
  columns,
  winner_first,
});

/**
 * @param {ImportShownSheet} shown
 * @param {(row: number) => void} showFrom
 */
function pager({ rows, all_rows, fates }, showFrom) {
  const isShown = new Set(rows.map(({ row }) => row));
  const from = h("input", {
    type: "number",
    min: 1,
    value: fates.find(({ row }) => !isShown.has(row))?.row,
  });
  return [
    h("p", { class: "muted" }, t("import.some_rows", { shown: rows.length, count: all_rows })),
    h(
      "div",
      { class: "filters" },
      field({ label: t("import.from_row") }, from),
      button(
        t("import.show_rows"),
        () => showFrom(Math.min(Math.max(Math.trunc(from.valueAsNumber) || 1, 1), 2 ** 31)),
        { kind: "small" },
      ),
    ),
  ];
}
