// The controls for a round's fields. Which of them a table gets is the server's description.

import { choice, group, numberIn, optionalChoice } from "../shell/controls.js";
import { h, uniqueId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { Table } from "../games/table.js" */

/**
 * A round that is being filled in.
 * @typedef {object} Editor
 * @property {Table} table
 * @property {Record<string, any>} draft
 * @property {(name: string, value: unknown, typing?: boolean) => void} set
 */

/**
 * @param {Editor} editor
 * @param {string} name
 * @param {(import("../shell/controls.js").Option<any> & {side?: number})[]} options
 * @param {{optional?: boolean, kind?: string, label?: string}} [look]
 */
function chips({ table, draft, set }, name, options, { optional, kind, label } = {}) {
  label ??= table.field(name)?.label;
  if (!label) return null;
  const about = { label, options, name: uniqueId(), pointer: `/${name}`, value: draft[name] };
  /** @param {unknown} value */
  const onChange = (value) => set(name, value);
  return optional ? optionalChoice({ ...about, onChange }) : choice({ ...about, kind, onChange });
}

/** @param {Editor} editor */
export const dealerField = (editor) =>
  chips(editor, "dealer", editor.table.seatOptions, { label: t("round.dealer") });

/** @param {Editor} editor */
export function contractFields(editor) {
  const { table } = editor;
  const contracts = table.game.contracts.map(({ id, multiplier }) => ({
    value: id,
    label: [table.contract(id), multiplier > 1 && h("small", {}, `×${multiplier}`)],
  }));
  const bid = table.field("tricks_bid");
  const bids = Array.from({ length: bid?.max ?? 0 }, (_, i) => ({ value: i + 1, label: i + 1 }));
  return [
    chips(editor, "declarer", table.seatOptions),
    chips(editor, "trump", contracts, { kind: "contracts" }),
    chips(editor, "tricks_bid", bids.slice((bid?.min ?? 1) - 1), { kind: "digits" }),
  ];
}

/** @type {(editor: Editor, name: string, look?: {optional: boolean}) => Node | null} */
export const sideField = (editor, name, look) =>
  chips(editor, name, editor.table.sideOptions, look);

/** @param {Editor} editor */
export const belaField = (editor) =>
  chips(editor, "bela", editor.table.seatOptions, { optional: true });

/** @param {Editor} editor */
export function forfeitField({ table, draft, set }) {
  const about = table.field("forfeit");
  return (
    about &&
    optionalChoice({
      label: about.label,
      name: uniqueId(),
      pointer: "/forfeit",
      options: table.seatOptions,
      value: draft.forfeit?.seat,
      onChange: (seat) =>
        set("forfeit", seat === undefined ? seat : { reason: "", ...draft.forfeit, seat }),
    })
  );
}

/**
 * A number for each side. Where `total` is known, one is enough and the other shows what is left.
 * @param {Editor} editor
 * @param {string} name
 * @param {{total?: number | null, blank?: number, label?: string}} [about] `blank` is what an empty
 *   box means
 */
export function sideNumbers({ table, draft, set }, name, { total, blank, label } = {}) {
  label ??= table.field(name)?.label;
  if (!label) return null;
  const inputs = table.sides.map((side, index) =>
    h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": `${label}: ${side}`,
      value: draft[name]?.[index],
      oninput() {
        const numbers = inputs.map(numberIn);
        const isEmpty = numbers.every((number) => number === null);
        set(name, isEmpty ? undefined : numbers.map((number) => number ?? blank ?? null), true);
        showRest();
      },
    }),
  );

  function showRest() {
    const given = inputs.map(numberIn).filter((number) => number !== null);
    const rest = given.reduce(
      (/** @type {number} */ left, one) => left - Number(one),
      total ?? NaN,
    );
    const follows = given.length === inputs.length - 1 && rest >= 0;
    for (const input of inputs) input.placeholder = String(follows ? rest : (blank ?? ""));
  }

  showRest();
  const boxes = inputs.map((input, side) =>
    h("label", { class: "count", "data-side": side }, h("span", {}, table.sides[side]), input),
  );
  return group({ label, pointer: `/${name}` }, h("div", { class: "counts" }, boxes));
}
