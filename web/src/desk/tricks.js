// Tapping in tricks by their numbers, with gaps.

import { cardFace } from "../shell/cards.js";
import { button, choice, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";

/** @import { Editor } from "./draft.js" */
/** @import { PlayedTrick, Trick } from "../schema.js" */

/** @param {Editor} editor */
export function trickFields({ table, draft, set }) {
  const seats = table.names.length;
  /** @returns {Trick[]} */
  const told = () =>
    Array.from({ length: table.layout.tricks }, (_, index) => ({
      leader: draft.tricks?.[index]?.leader,
      cards: table.names.map((_, place) => draft.tricks?.[index]?.cards[place] ?? null),
    }));
  /** The place of the card that is tapped in next, counted through all tricks. */
  const cursor = () => {
    const afterTheLast = () =>
      told()
        .flatMap(({ cards }) => cards)
        .findLastIndex(Boolean) + 1;
    return Math.min(draft.cursor ?? afterTheLast(), table.layout.tricks * seats - 1);
  };
  /** @type {PlayedTrick[]} */
  let replayed = [];
  /** @type {HTMLElement[]} */
  let names = [];
  const trickAt = () => Math.floor(cursor() / seats);

  /** @param {PlayedTrick[]} [known] the referee's replay, which knows who had to lead */
  function nameLeaders(known = replayed) {
    replayed = known;
    const index = trickAt();
    const leader = told()[index].leader ?? known[index]?.leader ?? known[index - 1]?.winner;
    names.forEach((name, place) =>
      fill(name, leader == null ? `${place + 1}.` : table.names[(leader + place) % seats]),
    );
  }

  /** @param {() => void} redraw */
  function draw(redraw) {
    const tricks = told();
    const trick = tricks[trickAt()];
    /** @param {number} to */
    const move = (to) => {
      set("cursor", to);
      redraw();
    };
    const report = () => {
      const known = tricks.map((one) =>
        one.cards.some(Boolean) || one.leader != null ? one : null,
      );
      const last = known.findLastIndex(Boolean);
      set("tricks", last < 0 ? undefined : known.slice(0, last + 1));
    };
    /** @type {(at: number, card: string | null, step: number) => void} */
    const put = (at, card, step) => {
      tricks[Math.floor(at / seats)].cards[at % seats] = card;
      report();
      move(at + step);
    };
    const takeBack = () =>
      put(trick.cards[cursor() % seats] ? cursor() : Math.max(cursor() - 1, 0), null, 0);

    const leaders = table.names.map((label, seat) => ({ value: String(seat), label }));
    const leader = select(
      [{ value: "", label: t("desk.whoever_had_to") }, ...leaders],
      String(trick.leader ?? ""),
      { id: "leader" },
    );
    leader.onchange = () => {
      trick.leader = leader.value ? Number(leader.value) : undefined;
      report();
      nameLeaders();
    };
    names = trick.cards.map(() => h("small"));
    nameLeaders();
    const slots = trick.cards.map((card, place) =>
      h(
        "button",
        {
          type: "button",
          class: "played",
          id: `slot-${place}`,
          "aria-current": place === cursor() % seats && "true",
          onclick: () => move(trickAt() * seats + place),
        },
        cardFace(card, table.pattern),
        names[place],
      ),
    );
    return [
      choice({
        label: t("desk.which_trick"),
        name: "trick",
        kind: "trick-numbers",
        options: tricks.map(({ cards }, index) => ({
          value: index,
          label: h("span", { class: cards.some(Boolean) && "filled" }, index + 1),
        })),
        value: trickAt(),
        onChange: (index) => move(index * seats),
      }),
      h(
        "div",
        { class: "trick-entry" },
        h("div", { class: "trick-cards" }, slots),
        field({ label: t("desk.leader") }, leader),
      ),
      deck(
        table,
        (card) => tricks.some(({ cards }) => cards.includes(card)),
        (card) => put(cursor(), card, 1),
      ),
      h(
        "div",
        { class: "form-end" },
        button(t("desk.take_back"), takeBack, { icon: "undo", id: "take-back" }),
        button(t("desk.leave_gap"), () => put(cursor(), null, 1), { id: "leave-gap" }),
      ),
    ];
  }

  return { draw, nameLeaders };
}
