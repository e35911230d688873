// Tapping in the piles. In the order taken, they let the referee rebuild the deal.

import { cardFace } from "../shell/cards.js";
import { button, choice, field, select } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";

/** @import { Editor } from "../round/fields.js" */

/**
 * Of piles in order, until the table says that it has no more.
 * @type {(table: Editor["table"], draft: Editor["draft"]) => number}
 */
export function cardsToGo({ layout, names }, { piles, piles_in_order, all_there, pile_gone }) {
  if (!piles_in_order || all_there || pile_gone) return 0;
  return layout.tricks * names.length - (piles ?? []).flat().filter(Boolean).length;
}

/** @param {Editor} editor */
export function pileFields({ table, draft, set }) {
  let side = 0;

  /** @param {() => void} redraw */
  function draw(redraw) {
    /** Always from the first trick on. @type {string[][]} */
    const piles = table.sides.map((_, side) => draft.piles?.[side] ?? []);
    const fromEnd = Boolean(draft.from_end?.[side]);
    /** @param {string[]} pile */
    function change(pile) {
      const given = piles.with(side, pile).map((one) => (one.length ? one : null));
      set("piles", given.some(Boolean) ? given : undefined);
      redraw();
    }
    const add = (/** @type {string} */ card) =>
      change(fromEnd ? [card, ...piles[side]] : [...piles[side], card]);
    const takeBack = () => change(fromEnd ? piles[side].slice(1) : piles[side].slice(0, -1));
    /** @type {(name: string, label: string, opposite?: string) => HTMLElement} */
    function tick(name, label, opposite = "") {
      const box = h("input", { type: "checkbox", id: name, checked: draft[name] });
      box.onchange = () => {
        delete draft[opposite];
        set(name, box.checked || undefined);
        redraw();
      };
      return field({ label }, box);
    }
    const ends = [
      { value: "", label: t("desk.from_first") },
      { value: "last", label: t("desk.from_last") },
    ];
    const end = select(ends, fromEnd ? "last" : "", { id: "pile-end" });
    end.onchange = () => {
      draft.from_end = { ...draft.from_end, [side]: Boolean(end.value) };
      change(piles[side].toReversed());
    };
    const size = table.names.length;
    const faces = piles[side].map((card) => cardFace(card, table.pattern));
    const tricks = Array.from({ length: Math.ceil(faces.length / size) }, (_, at) =>
      h("span", { class: "pile-trick" }, faces.slice(at * size, (at + 1) * size)),
    );
    const toGo = cardsToGo(table, draft);
    return [
      tick("piles_in_order", t("desk.in_order")),
      draft.piles_in_order && tick("mixed_within_tricks", t("desk.mixed")),
      choice({
        label: t("desk.whose_pile"),
        name: "pile",
        options: table.sideOptions,
        value: side,
        onChange(chosen) {
          side = chosen;
          redraw();
        },
      }),
      draft.piles_in_order && field({ label: t("desk.entered_from") }, end),
      deck(table, (card) => piles.flat().includes(card), add),
      h(
        "div",
        { class: "row pile" },
        spoken(table.sides[side]),
        draft.piles_in_order ? tricks : faces,
        faces.length === 0 && h("small", {}, t("desk.pile_hint")),
      ),
      h(
        "div",
        { class: "form-end" },
        toGo > 0 && h("small", {}, t("desk.cards_to_go", { count: toGo })),
        button(t("desk.take_back"), takeBack, { icon: "undo", id: "take-back" }),
      ),
      (toGo > 0 || draft.all_there || draft.pile_gone) && [
        tick("all_there", t("desk.all_there"), "pile_gone"),
        tick("pile_gone", t("desk.pile_gone"), "all_there"),
      ],
    ];
  }

  return { draw };
}
