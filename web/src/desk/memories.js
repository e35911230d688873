// Tapping in tricks and cards that somebody remembers, without their numbers.

import { cardFace } from "../shell/cards.js";
import { button, field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";
import { cardsOfMemory, namesACard } from "./draft.js";

/** @import { Editor } from "./draft.js" */
/** @import { Recalled } from "../schema.js" */

/**
 * A list of numbers, of which none is an answer too.
 * @param {string} label
 * @param {{value: number, label: string}[]} options
 * @param {{id: string, value?: number | null, onChange: (value?: number) => void}} about
 */
function numberList(label, options, { id, value, onChange }) {
  const all = [{ value: "", label: t("desk.unknown") }, ...options];
  const list = select(
    all.map(({ value, label }) => ({ value: String(value), label })),
    String(value ?? ""),
    { id, onchange: () => onChange(list.value ? Number(list.value) : undefined) },
  );
  return field({ label }, list);
}

/** @param {Editor} editor */
export function memoryFields({ table, draft, set }) {
  /** @param {() => void} redraw */
  function draw(redraw) {
    /** Only the last can be without a card, so leaving it out moves no other. @type {Recalled[]} */
    const items = draft.recalled ?? [];
    /** @param {Recalled[]} all */
    const change = (all) => {
      delete draft.renege;
      set("recalled", all.length ? all : undefined);
      redraw();
    };
    const begin = (/** @type {Recalled} */ item) => () =>
      change([...items.filter(namesACard), item]);
    const last = items.at(-1);
    const hasRoom = last && cardsOfMemory(last).length < (last.cards ? table.names.length : 1);
    /** @param {string | null} card */
    function add(card) {
      if (!hasRoom) return change([...items, { cards: [card] }]);
      change(
        items.with(-1, last.cards ? { ...last, cards: [...last.cards, card] } : { ...last, card }),
      );
    }
    return [
      h("p", { class: "muted" }, t("desk.memory_hint")),
      // Whatever grows stands below the deck, which must stay under the thumb.
      deck(table, (card) => items.flatMap(cardsOfMemory).includes(card), add),
      h(
        "div",
        { class: "row" },
        button(t("desk.add_trick"), begin({ cards: [] }), {
          kind: "small",
          icon: "add",
          id: "add-trick",
        }),
        button(t("desk.add_card"), begin({}), { kind: "small", icon: "add", id: "add-card" }),
        hasRoom &&
          last.cards &&
          button(t("desk.leave_gap"), () => add(null), { kind: "small", id: "leave-gap" }),
      ),
      items.map((_, at) => memory(table, items, at, change)).toReversed(),
    ];
  }

  return { draw };
}

/** @type {(table: Editor["table"], items: Recalled[], at: number, change: (all: Recalled[]) => void) => Node} */
function memory(table, items, at, change) {
  const item = items[at];
  const name = (/** @type {number} */ index) => t("desk.memory", { number: index + 1 });
  const edit = (/** @type {Recalled} */ part) => change(items.with(at, { ...item, ...part }));
  /** @type {(key: "leader" | "seat" | "after" | "before", label: string, options: {value: number, label: string}[]) => Node} */
  const list = (key, label, options) =>
    numberList(label, options, {
      id: `memory-${at}-${key}`,
      value: item[key],
      onChange: (value) => edit({ [key]: value }),
    });
  const others = items.flatMap((one, value) =>
    value !== at && namesACard(one) ? { value, label: name(value) } : [],
  );
  const whole = [1, table.layout.tricks];
  const numbers = Array.from({ length: whole[1] }, (_, i) => ({
    value: i + 1,
    label: String(i + 1),
  }));
  /** @type {(end: number, label: string) => Node} */
  const bound = (end, label) =>
    numberList(label, numbers, {
      id: `memory-${at}-between-${end}`,
      value: item.between?.[end],
      onChange(value) {
        const between = (item.between ?? whole).with(end, value ?? whole[end]);
        edit({ between: String(between) === String(whole) ? undefined : between });
      },
    });
  /** @param {number | null | undefined} link */
  const moved = (link) => (link == null || link === at ? undefined : link - Number(link > at));
  const forget = () =>
    change(
      items
        .toSpliced(at, 1)
        .map((one) => ({ ...one, after: moved(one.after), before: moved(one.before) })),
    );
  return h(
    "div",
    { class: "memory", role: "group", "aria-label": name(at) },
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, name(at)),
      h(
        "span",
        { class: "row pile grow" },
        cardsOfMemory(item).map((card) => cardFace(card, table.pattern)),
      ),
      button(t("desk.forget"), forget, { kind: "plain round", icon: "trash" }),
    ),
    h(
      "div",
      { class: "memory-facts" },
      item.cards
        ? list("leader", t("desk.leader"), table.seatOptions)
        : list("seat", t("desk.played_by"), table.seatOptions),
      others.length > 0 && list("after", t("desk.later_than"), others),
      item.before != null && list("before", t("desk.earlier_than"), others),
      bound(0, t("desk.trick_from")),
      bound(1, t("desk.trick_until")),
    ),
  );
}
