// "Count it again": one pile in any order, with its count as it grows.

import { choice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { cardsToGo } from "./draft.js";
import { pileControls } from "./piles.js";

/** @import { Editor } from "./draft.js" */

/**
 * By the values that the game's description lists, so that it follows every tap at once.
 * @type {(table: Editor["table"], trump: string, cards: string[]) => number}
 */
function worthOf({ game }, trump, cards) {
  const contract = game.contracts.find(({ id }) => id === trump);
  const isSuit = game.suits.some(({ id }) => id === trump);
  return cards.reduce((sum, card) => {
    const values = !isSuit ? contract?.card_values : card[0] === trump ? "trump" : "plain";
    const order = game.card_values.find(({ id }) => id === values);
    return sum + (order?.cards.find(({ rank }) => rank === card.slice(1))?.points ?? 0);
  }, 0);
}

/** @param {Editor} editor */
export function countFields(editor) {
  const { table, draft, set, reveal } = editor;

  /** @param {() => void} redraw */
  function draw(redraw) {
    const { piles, whose, deck, takeBack, pile } = pileControls(editor, redraw, () => {
      delete draft.piles_in_order;
      delete draft.last_trick;
      draft.counting = true;
    });
    const trump = editor.trump();
    const isOpen = !draft.piles || draft.counting || cardsToGo(table, draft) > 0;
    const last = isOpen || draft.last_trick == null ? undefined : table.sideOf(draft.last_trick);
    const given = piles.map((cards) =>
      trump && cards.length ? worthOf(table, trump, cards) : null,
    );
    const total = table.layout.card_points;
    const follows = total != null && given.filter((points) => points === null).length === 1;
    const rest = given.reduce((/** @type {number} */ left, one) => left - (one ?? 0), total ?? 0);

    /** @type {(points: number | null, side: number) => Node} */
    function countOf(points, side) {
      points ??= follows ? rest : null;
      const bonus = side === last ? table.game.last_trick : 0;
      return h(
        "span",
        { "data-side": side },
        h("b", {}, points === null ? "–" : points + bonus),
        h(
          "small",
          {},
          bonus ? t("desk.with_last_trick", { points: points ?? "–", bonus }) : t("desk.in_cards"),
        ),
      );
    }

    return [
      whose,
      h("output", { class: "tally" }, trump ? given.map(countOf) : t("desk.trump_first")),
      deck,
      h("div", { class: "form-end" }, takeBack),
      draft.piles &&
        choice({
          label: t("desk.pile_is_whole"),
          name: "last-trick",
          pointer: "/last_trick",
          options: table.sideOptions,
          value: last,
          onChange(side) {
            if (isOpen) delete draft.piles_in_order;
            delete draft.counting;
            set("last_trick", side);
            reveal();
            redraw();
          },
        }),
      pile,
    ];
  }

  return { draw };
}
