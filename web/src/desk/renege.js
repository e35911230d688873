// A renege in five taps: who led, who answered, their two cards, and the card that fell later.

import { cardFace } from "../shell/cards.js";
import { button, choice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";

/** @import { Editor } from "./draft.js" */

/**
 * @typedef {object} Renege
 * @property {number} first how many other memories stand before its two
 * @property {number} [leader]
 * @property {number} [seat] who is suspected
 * @property {(string | null)[]} cards the lead, the suspect's card, the later one, and then those
 *   that fell between the first two
 */

/** @param {Editor} editor */
export function renegeFields({ table, draft, set, reveal }) {
  const seats = table.names.length;
  /** @param {Renege} renege */
  const playersBetween = ({ leader, seat }) =>
    leader == null || seat == null ? 0 : ((seat - leader + seats) % seats) - 1;

  /** @param {Renege} renege */
  function memoriesOf(renege) {
    const { first, leader, seat } = renege;
    const [lead, card, later, ...between] = renege.cards;
    if (leader == null || seat == null || !lead || !card || !later) return [];
    const gaps = Array.from({ length: playersBetween(renege) }, (_, at) => between[at] ?? null);
    return [
      { leader, cards: [lead, ...gaps, card] },
      { seat, card: later, after: first },
    ];
  }

  /** @param {() => void} redraw */
  function draw(redraw) {
    /** @type {Renege} */
    const renege = draft.renege ?? { first: draft.recalled?.length ?? 0, cards: [] };
    const { first, leader, seat } = renege;
    /** @param {Partial<Renege>} part */
    function edit(part) {
      draft.renege = { ...renege, ...part };
      const told = memoriesOf(draft.renege);
      const all = [...(draft.recalled ?? []).slice(0, first), ...told];
      set("recalled", all.length ? all : undefined);
      if (told.length && !memoriesOf(renege).length) reveal();
      redraw();
    }
    const name = (/** @type {number | undefined} */ seat) => table.names[seat ?? -1] ?? "…";
    const others = Array.from({ length: playersBetween(renege) }, (_, at) =>
      t("desk.card_of", { name: name(((leader ?? 0) + at + 1) % seats) }),
    );
    const labels = [
      t("desk.card_led"),
      t("desk.card_of", { name: name(seat) }),
      t("desk.card_later", { name: name(seat) }),
      ...others,
    ];
    const cards = labels.map((_, at) => renege.cards[at] ?? null);
    const next = cards.indexOf(null);
    /** @type {(at: number, card: string | null) => unknown} */
    const put = (at, card) => at >= 0 && edit({ cards: cards.with(at, card) });
    /** @param {number} at */
    const slot = (at) =>
      h(
        "button",
        {
          type: "button",
          class: "played",
          id: `slot-${at}`,
          "aria-current": at === next && "true",
          onclick: () => put(at, null),
        },
        cardFace(cards[at], table.pattern),
        h("small", {}, labels[at]),
      );
    // The cards in between were those of other players.
    const threeCards = cards.slice(0, 3);
    return [
      choice({
        label: t("desk.who_led"),
        name: "renege-leader",
        options: table.seatOptions,
        value: leader,
        onChange(leader) {
          const other = seats === 2 ? 1 - leader : seat === leader ? undefined : seat;
          edit({ leader, seat: other, cards: threeCards });
        },
      }),
      seats > 2 &&
        choice({
          label: t("desk.who_suspected"),
          name: "renege-seat",
          options: table.seatOptions,
          value: seat,
          onChange: (seat) =>
            edit({ seat, leader: seat === leader ? undefined : leader, cards: threeCards }),
        }),
      h(
        "div",
        { class: "trick-cards slots" },
        [0, ...others.map((_, at) => at + 3), 1, 2].map(slot),
      ),
      deck(
        table,
        (card) => cards.includes(card),
        (card) => put(next, card),
      ),
      h(
        "div",
        { class: "form-end" },
        button(t("desk.take_back"), () => put(cards.findLastIndex(Boolean), null), {
          icon: "undo",
          id: "take-back",
        }),
      ),
    ];
  }

  return { draw };
}
