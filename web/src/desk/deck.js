import { cardFace } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/**
 * The game's cards to tap, a suit to a row. Arrow keys move between them.
 * @param {import("../games/table.js").Table} table
 * @param {(card: string) => boolean} isUsed
 * @param {(card: string) => void} onTap
 */
export function deck({ game, pattern }, isUsed, onTap) {
  const perRow = game.deck.length / game.suits.length;
  const buttons = game.deck.map((card, index) =>
    h(
      "button",
      {
        type: "button",
        id: `deck-${card}`,
        tabindex: index === 0 ? 0 : -1,
        "aria-pressed": String(isUsed(card)),
        // A double tap must not enter a card twice, which would prove a fault.
        onclick: () => isUsed(card) || onTap(card),
      },
      cardFace(card, pattern),
    ),
  );
  /** @type {Record<string, number>} */
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow };
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in moves)) return;
    event.preventDefault();
    buttons[buttons.findIndex((one) => one === event.target) + moves[event.key]]?.focus();
  }
  return h(
    "div",
    {
      class: "deck",
      role: "toolbar",
      "aria-label": t("desk.deck"),
      style: { "--per-row": perRow },
      onkeydown,
    },
    buttons,
  );
}
