// A worksheet as it stands, with a menu over each column that says how it is read.

import { field, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t } from "../../shell/i18n.js";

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
  matches: ["date", ...SIDES, "score", "winner", "time", "game", "status"],
  deals: ["date", "round", "table", ...SIDES, ...ofSides("running_total", [1, 2, 3, 4]), "score"],
  entries: ["date", "table", "round", "side", ...SIDES, "score", "time", "game"],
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
const MAY_REPEAT = /^(ignore|extra_\d|(own|session|evening)_points)$/;

/** @param {string} meaning */
function label(meaning) {
  const [, kind, side = ""] = /^(.+?)(?:_(\d))?$/.exec(meaning) ?? [];
  return t(`import.holds_${kind}`, { side });
}

/**
 * @param {ImportShownSheet} shown
 * @param {ImportSheetReading} reading whole, as the server has read it
 * @param {(change: ImportSheetReading) => void} change gets what is to be sent for this sheet
 */
export function sheetEditor(shown, reading, change) {
  const { sheet, date, dates } = reading;
  const [layout, columns] = [reading.layout ?? "none", reading.columns ?? {}];
  const headerRows = reading.header_rows ?? [];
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
    change({
      ...reading,
      layout: chosen,
      columns: fits && layout !== "none" ? columns : undefined,
    });
  };
  const winnerFirst = h("input", {
    type: "checkbox",
    id: "import-winner",
    checked: reading.winner_first,
  });
  winnerFirst.onchange = () => change({ ...reading, winner_first: winnerFirst.checked });

  /** @param {string} letter */
  function menu(letter) {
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
      change({ ...reading, columns: { ...Object.fromEntries(others), [letter]: list.value } });
    };
    return h("th", { scope: "col" }, list);
  }

  /** @param {ImportShownSheet["rows"][0]} line */
  function row({ row, cells }) {
    const isHeading = headerRows.includes(row);
    const tick = h("input", {
      type: "checkbox",
      id: `import-row-${row}`,
      checked: isHeading,
      disabled: !isHeading && headerRows.length >= MOST_HEADER_ROWS,
      "aria-label": t("import.is_heading", { row }),
    });
    // Other headings call for another proposal.
    tick.onchange = () => {
      const others = headerRows.filter((other) => other !== row);
      change({ sheet, date, dates, header_rows: tick.checked ? [...others, row] : others });
    };
    return h(
      "tr",
      { class: isHeading && "heading" },
      h("th", { scope: "row" }, h("label", {}, tick, row)),
      letters.map((letter) =>
        h("td", { class: (columns[letter] ?? "ignore") === "ignore" && "muted" }, cells[letter]),
      ),
    );
  }

  const caption = sheet ?? t("import.sheet");
  return [
    field({ label: t("import.layout") }, layouts),
    h(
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
          h("tr", {}, h("th", { scope: "col" }, t("import.headings")), letters.map(menu)),
        ),
        h("tbody", {}, shown.rows.map(row)),
      ),
    ),
    shown.rows.length < shown.all_rows &&
      h(
        "p",
        { class: "muted" },
        t("import.first_rows", { shown: shown.rows.length, count: shown.all_rows }),
      ),
    layout === "matches" && field({ label: t("import.winner_first") }, winnerFirst),
  ];
}
