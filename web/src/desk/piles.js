// Tapping in the piles as they lie. The referee rebuilds the deal, and asks which way they run.

import { cardFace } from "../shell/cards.js";
import { button, choice, field } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";
import { ABOUT_THE_PILES, cardsToGo } from "./draft.js";

/** @import { Editor } from "./draft.js" */

/**
 * The controls that put cards on a side's pile.
 * @param {Editor} editor
 * @param {() => void} redraw
 * @param {() => void} onCard before the piles change
 */
export function pileControls({ table, draft, set, reveal }, redraw, onCard) {
  const side = draft.side ?? 0;
  /** @type {string[][]} */
  const piles = table.sides.map((_, side) => draft.piles?.[side] ?? []);
  /** @param {string[]} pile */
  function change(pile) {
    const given = piles.with(side, pile).map((one) => (one.length ? one : null));
    const wasOpen = cardsToGo(table, draft) > 0;
    onCard();
    for (const name of ABOUT_THE_PILES) delete draft[name];
    set("piles", given.some(Boolean) ? given : undefined);
    if (wasOpen && draft.piles && draft.piles_in_order && cardsToGo(table, draft) === 0) reveal();
    redraw();
  }
  const size = table.names.length;
  const faces = piles[side].map((card) => cardFace(card, table.pattern));
  const tricks = Array.from({ length: Math.ceil(faces.length / size) }, (_, at) =>
    h("span", { class: "pile-trick" }, faces.slice(at * size, (at + 1) * size)),
  );
  return {
    piles,
    whose: choice({
      label: t("desk.whose_pile"),
      name: "pile",
      options: table.sideOptions,
      value: side,
      onChange(chosen) {
        set("side", chosen);
        redraw();
      },
    }),
    deck: deck(
      table,
      (card) => piles.flat().includes(card),
      (card) => change([...piles[side], card]),
    ),
    takeBack: button(t("desk.take_back"), () => change(piles[side].slice(0, -1)), {
      icon: "undo",
      id: "take-back",
    }),
    pile: h(
      "div",
      { class: "row pile" },
      spoken(table.sides[side]),
      faces.length ? tricks : h("small", {}, t("desk.pile_hint")),
    ),
  };
}

/** @param {Editor} editor */
export function pileFields(editor) {
  const { table, draft, set } = editor;

  /** @param {() => void} redraw */
  function draw(redraw) {
    const { whose, deck, takeBack, pile } = pileControls(editor, redraw, () => {
      if (!draft.piles) draft.piles_in_order = true;
      delete draft.counting;
    });
    /** @type {(name: string, label: string, opposite: string) => HTMLElement} */
    function tick(name, label, opposite) {
      const box = h("input", { type: "checkbox", id: name, checked: draft[name] });
      box.onchange = () => {
        delete draft[opposite];
        set(name, box.checked || undefined);
        redraw();
      };
      return field({ label }, box);
    }
    const toGo = cardsToGo(table, draft);
    return [
      whose,
      deck,
      h(
        "div",
        { class: "form-end" },
        toGo > 0 && h("small", {}, t("desk.cards_to_go", { count: toGo })),
        takeBack,
      ),
      pile,
      draft.piles && tick("piles_in_order", t("desk.in_order"), "counting"),
      draft.piles && draft.piles_in_order && tick("mixed_within_tricks", t("desk.mixed"), ""),
      (toGo > 0 || draft.all_there || draft.pile_gone) && [
        tick("all_there", t("desk.all_there"), "pile_gone"),
        tick("pile_gone", t("desk.pile_gone"), "all_there"),
      ],
    ];
  }

  return { draw };
}
