// The controls for a round's fields. Which of them a table gets is the server's description.

import { choice, field, group, numberIn, optionalChoice, select } from "../shell/controls.js";
import { h, uniqueId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { meldsField } from "./melds.js";
import { rowField, sideBoxes, unseenNumbers } from "./promise.js";

/** @import { Table } from "../games/table.js" */
/** @import { FieldDescription, FieldKind } from "../schema.js" */

/**
 * A round that is being filled in.
 * @typedef {object} Editor
 * @property {Table} table
 * @property {Record<string, any>} draft
 * @property {(name: string, value: unknown, typing?: boolean) => void} set
 * @property {(changed: () => void) => void} [watch] calls back after every `set`; only where the
 *   round is still being played
 * @property {() => number[][]} [filled] by side, the rows of the board that are not open
 */

/** @typedef {(editor: Editor, about: FieldDescription) => Node | null | undefined} Control */

/** @type {Control} */
export const controlOf = (editor, about) =>
  (BY_NAME[about.name] ?? BY_KIND[about.kind])?.(editor, about);

/** @type {Partial<Record<FieldKind, Control>>} */
const BY_KIND = {
  seat: (editor, { name, place }) =>
    chips(editor, name, editor.table.seatOptions, { optional: place !== "contract" }),
  seats: seatList,
  side: (editor, { name, required }) => sideField(editor, name, { optional: !required }),
  number({ draft, set }, { name, label }) {
    const input = h("input", { inputmode: "numeric", autocomplete: "off", value: draft[name] });
    input.oninput = () => set(name, numberIn(input), true);
    return field({ label, pointer: `/${name}` }, input);
  },
  number_by_side(editor, { name }) {
    const { layout } = editor.table;
    const total = name === "tricks_won" ? layout.tricks : Reflect.get(layout, name);
    return sideNumbers(editor, name, { total });
  },
  contract(editor, { name }) {
    const { table } = editor;
    const contracts = table.game.contracts.map(({ id, multiplier }) => ({
      value: id,
      label: [table.contract(id), multiplier > 1 && h("small", {}, `×${multiplier}`)],
    }));
    // On a board the trump goes with the row.
    return table.field("row") ? null : chips(editor, name, contracts, { kind: "contracts" });
  },
  melds: (editor, { name }) => meldsField(editor, name),
  forfeit: forfeitField,
};

/**
 * Where a table has a quicker way than the control of that kind.
 * @type {Record<string, Control>}
 */
const BY_NAME = {
  dealer: (editor) => dealerField(editor),
  tricks_bid: (editor, { name }) => chips(editor, name, bidsOf(editor), { kind: "digits" }),
  points_bid: (editor, { name }) => chips(editor, name, bidsOf(editor), { kind: "ladder" }),
  doubled(editor, { name }) {
    const factors = editor.table.game.promise?.factors ?? [];
    const options = factors.map((factor, value) => ({ value, label: `×${factor}` }));
    return chips(editor, name, options.slice(1), { optional: true });
  },
  predictions: (editor, about) =>
    editor.watch && editor.table.game.promise?.hidden
      ? unseenNumbers(editor, about)
      : sideNumbers(editor, about.name),
  row: rowField,
  points: (editor, { name }) => sideNumbers(editor, name, { blank: 0 }),
  roem: (editor, { name }) => sideNumbers(editor, name, { blank: 0 }),
};

/** @param {Editor} editor */
const bidsOf = ({ table }) =>
  (table.game.promise?.bids ?? []).map((value) => ({ value, label: value }));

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
const dealerField = (editor) =>
  chips(editor, "dealer", editor.table.seatOptions, { label: t("round.dealer") });

/** @param {Editor} editor */
export const contractFields = (editor) =>
  editor.table.fieldsAt("contract").map((about) => controlOf(editor, about));

/** @type {(editor: Editor, name: string, look?: {optional: boolean}) => Node | null} */
export const sideField = (editor, name, look) =>
  chips(editor, name, editor.table.sideOptions, look);

/** @param {Editor} editor */
export const belaField = (editor) =>
  chips(editor, "bela", editor.table.seatOptions, { optional: true });

/**
 * A seat for each suit but the first; the same seat may stand more than once.
 * @type {Control}
 */
function seatList({ table, draft, set }, { name, label }) {
  const seats = table.names.map((label, seat) => ({ value: String(seat), label }));
  const lists = table.game.suits.slice(1).map((_, at) =>
    select([{ value: "", label: "–" }, ...seats], String(draft[name]?.[at] ?? ""), {
      "aria-label": `${label} ${at + 1}`,
      onchange() {
        const chosen = lists.flatMap(({ value }) => (value ? Number(value) : []));
        set(name, chosen.length ? chosen : undefined);
      },
    }),
  );
  return group({ label, pointer: `/${name}` }, h("div", { class: "counts" }, lists));
}

/** @type {Control} */
function forfeitField({ table, draft, set }, { name, label }) {
  return optionalChoice({
    label,
    name: uniqueId(),
    pointer: `/${name}`,
    options: table.seatOptions,
    value: draft[name]?.seat,
    onChange: (seat) => set(name, seat === undefined ? seat : { reason: "", ...draft[name], seat }),
  });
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
      // A number of tricks is one byte in a request.
      ...(name === "tricks_won" && { "data-range": "0 255" }),
      autocomplete: "off",
      "aria-label": `${label}: ${side}`,
      value: draft[name]?.[index],
      oninput() {
        const numbers = inputs.map(numberIn);
        const isEmpty = numbers.every((number) => number === null);
        // Where nothing is left, nobody need type the others' noughts.
        const empty = inputs.length > 2 && rest() === 0 ? 0 : blank;
        set(name, isEmpty ? undefined : numbers.map((number) => number ?? empty ?? null), true);
        showRest();
      },
    }),
  );

  const given = () => inputs.map(numberIn).filter((number) => number !== null);
  const rest = () =>
    given().reduce((/** @type {number} */ left, one) => left - Number(one), total ?? NaN);

  function showRest() {
    const follows = rest() === 0 || (given().length === inputs.length - 1 && rest() > 0);
    for (const input of inputs) input.placeholder = String(follows ? rest() : (blank ?? ""));
  }

  showRest();
  return group({ label, pointer: `/${name}` }, sideBoxes(table, inputs));
}
