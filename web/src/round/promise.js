// The controls for what is promised before the first card: a bid, a prediction, a row of the board.

import { choice, group, numberIn } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { FieldDescription } from "../schema.js" */
/** @import { Editor } from "./fields.js" */

const COVER = "•••";

/**
 * The rows that are open to the declarers, and a row's trumps where it leaves a choice.
 * @param {Editor} editor
 * @param {FieldDescription} about
 */
export function rowField({ table, draft, set, watch, filled }, { label }) {
  const trumps = h("div");
  const element = choice({
    label,
    pointer: "/row /trump",
    kind: "board-rows",
    options: table.game.rows.map(({ row }) => ({ value: row, label: table.row(row) })),
    value: draft.row,
    onChange(row) {
      const [first, second] = table.game.rows[row - 1].trumps;
      set("trump", second ? undefined : first, true);
      set("row", row);
      drawTrumps();
    },
  });
  const rows = [...element.querySelectorAll("input")];

  function drawTrumps() {
    const open = table.game.rows[draft.row - 1]?.trumps ?? [];
    trumps.hidden = open.length < 2;
    fill(
      trumps,
      choice({
        label: table.field("trump")?.label,
        pointer: trumps.hidden ? undefined : "/trump",
        kind: "contracts",
        options: open.map((value) => ({ value, label: table.contract(value) })),
        value: draft.trump,
        onChange: (trump) => set("trump", trump),
      }),
    );
  }

  function closeRows() {
    // Before the declarer is known, only a row that both sides have filled is closed.
    const sides = (filled?.() ?? []).filter(
      (_, side) => draft.declarer == null || side === table.sideOf(draft.declarer),
    );
    rows.forEach((input, at) => {
      const isFilled = sides.length > 0 && sides.every((numbers) => numbers.includes(at + 1));
      // The chosen row stays, for the rules to say what is wrong with it.
      input.disabled = isFilled && draft.row !== at + 1;
    });
  }

  drawTrumps();
  closeRows();
  watch?.(closeRows);
  element.append(trumps);
  return element;
}

/**
 * Predictions on a phone that goes round the table. Each is covered once it is typed, and a tap
 * on a covered box gives an empty one, so that nobody reads another's before the count.
 * @param {Editor} editor
 * @param {FieldDescription} about
 */
export function unseenNumbers({ table, draft, set, watch }, { name, label }) {
  const hint = h("small", {}, t("round.unseen"));
  function isCounted() {
    /** @type {unknown[]} */
    const counts = draft[table.game.count_field] ?? [];
    const given = counts.filter((count) => count !== null).length;
    return given >= table.sides.length - 1 || "all_tricks" in draft || "forfeit" in draft;
  }

  const inputs = table.sides.map((side, index) => {
    const input = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "done",
      "aria-label": `${label}: ${side}`,
    });
    input.onfocus = () => {
      if (!isCounted()) input.value = "";
    };
    input.oninput = () => {
      const numbers = draft[name] ?? table.sides.map(() => null);
      set(name, numbers.with(index, numberIn(input)), true);
    };
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || isCounted()) return;
      event.preventDefault();
      input.blur();
    };
    input.onblur = draw;
    return input;
  });

  function draw() {
    hint.hidden = isCounted();
    inputs.forEach((input, side) => {
      if (input === document.activeElement) return;
      const number = draft[name]?.[side];
      input.value = number == null ? "" : hint.hidden ? number : COVER;
    });
  }

  draw();
  watch?.(draw);
  return group({ label, pointer: `/${name}` }, sideBoxes(table, inputs), hint);
}

/** @type {(table: Editor["table"], inputs: HTMLInputElement[]) => Node} */
export const sideBoxes = (table, inputs) =>
  h(
    "div",
    { class: "counts" },
    inputs.map((input, side) =>
      h("label", { class: "count", "data-side": side }, h("span", {}, table.sides[side]), input),
    ),
  );
