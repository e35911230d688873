// Melds: a tap for the usual ones, a list for the rest.

import { cardName, rankName, suitName } from "../shell/cards.js";
import { button, group, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h, uniqueId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { Table } from "../games/table.js" */
/** @import { Meld, MeldDescription } from "../schema.js" */

/** So many of the game's melds, the first that it lists of each worth, have a button of their own. */
const AT_HAND = 3;

/** @type {(table: Table, meld: Meld) => MeldDescription | undefined} */
const describedAs = ({ game }, meld) =>
  game.melds.find(
    ({ kind, length, rank }) => kind === meld.kind && length === meld.length && rank === meld.rank,
  );

/** @type {(table: Table, meld: Meld) => number | undefined} */
export const pointsOf = (table, meld) => describedAs(table, meld)?.points;

/**
 * Whether the best melds of two sides are worth the same, so that their cards must decide.
 * @param {Table} table
 * @param {Meld[]} [melds]
 */
export function isContested(table, melds = []) {
  const best = Math.max(...melds.map((meld) => pointsOf(table, meld) ?? 0));
  const rivals = melds.filter((meld) => pointsOf(table, meld) === best);
  const sides = new Set(rivals.map(({ seat }) => table.sideOf(seat)));
  return table.options.melds !== "all" && sides.size > 1;
}

/**
 * The meld that a player most likely means by its worth. A hand seldom has the same big one twice,
 * so a second is the next of that worth.
 * @param {Table} table
 * @param {Meld[]} melds announced so far
 * @param {number} seat
 * @param {number} points
 * @returns {Meld}
 */
export function meldWorth(table, melds, seat, points) {
  const held = melds.flatMap((meld) => (meld.seat === seat && describedAs(table, meld)) || []);
  const alike = table.game.melds.filter((meld) => meld.points === points);
  const { kind, length, rank } = alike.find((meld) => !held.includes(meld)) ?? alike[0];
  return { seat, kind, length, rank };
}

/**
 * A meld in words, with all that was said of it.
 * @param {Table} table
 * @param {Meld} meld
 */
export function meldOf(table, meld) {
  const known = describedAs(table, meld);
  const { top, suit, cards } = meld;
  if (!known) return cards?.map((card) => cardName(card, table.pattern)).join(", ");
  const details = [top && rankName(top, table.pattern), suit && suitName(suit, table.pattern)];
  return [`${known.name} (${known.points})`, ...details].filter(Boolean).join(", ");
}

/**
 * @param {import("./fields.js").Editor} editor
 * @param {string} [key] the round's field
 */
export function meldsField({ table, draft, set }, key = "melds") {
  const about = table.field(key);
  if (!about) return null;
  const { label } = about;
  const atHand = table.game.melds
    .filter((meld, index, all) => all.findIndex(({ points }) => points === meld.points) === index)
    .slice(0, AT_HAND);
  const announced = h("ul", { class: "announced" });
  /** @returns {Meld[]} */
  const melds = () => draft[key] ?? [];

  /** @param {Meld[]} changed */
  function change(changed) {
    set(key, changed.length ? changed : undefined);
    draw();
  }

  function draw() {
    announced.classList.toggle("contested", isContested(table, melds()));
    fill(announced, melds().map(row));
  }

  /** @type {(seat: number, meld: MeldDescription) => void} */
  const add = (seat, { kind, length, rank }) => change([...melds(), { seat, kind, length, rank }]);

  /** @param {number} points */
  const worth = (points) => table.game.melds.filter((meld) => meld.points === points);

  /** @param {number} seat */
  function pickAnother(seat) {
    dialog(`${label}: ${table.names[seat]}`, (close) =>
      h(
        "div",
        { class: "meld-list" },
        table.game.melds.map((meld) =>
          button([meld.name, " ", h("b", {}, meld.points)], () => {
            add(seat, meld);
            close();
          }),
        ),
      ),
    );
  }

  /** @type {(name: string, seat: number) => Node} */
  const seatRow = (name, seat) =>
    h(
      "div",
      { class: "meld-row", role: "group", "aria-label": name, "data-side": table.sideOf(seat) },
      h("span", {}, name),
      atHand.map((meld) => {
        const announce = () => change([...melds(), meldWorth(table, melds(), seat, meld.points)]);
        const tap = button(meld.points, announce, { kind: "small" });
        tap.title = tap.ariaLabel = `${meld.name}, ${meld.points}`;
        return tap;
      }),
      button(t("round.other_meld"), () => pickAnother(seat), { kind: "small" }),
    );

  const ids = uniqueId();

  /**
   * A run's top card and suit decide a contest between equal melds. A round's form shows
   * them only then.
   * @type {(meld: Meld, index: number, part: "top" | "suit") => Node}
   */
  function detail(meld, index, part) {
    const [name, choices, word] =
      part === "top"
        ? [t("round.top_card"), table.game.ranks, rankName]
        : [t("round.suit"), table.game.suits, suitName];
    const options = choices.map(({ id }) => ({ value: id, label: word(id, table.pattern) }));
    const list = select([{ value: "", label: name }, ...options], meld[part], {
      id: `${ids}-${part}-${index}`,
      "aria-label": name,
      class: !meld[part] && "spare",
    });
    list.onchange = () => change(melds().with(index, { ...meld, [part]: list.value || undefined }));
    return list;
  }

  /** @type {(meld: Meld, index: number) => Node} */
  function row(meld, index) {
    const known = describedAs(table, meld);
    const alike = known ? worth(known.points) : [];
    const kinds = select(
      alike.map(({ name }) => ({ value: name, label: name })),
      known?.name,
      { id: `${ids}-kind-${index}`, "aria-label": t("games.meld") },
    );
    kinds.onchange = () => {
      const { kind, length, rank } = alike[kinds.selectedIndex];
      change(melds().with(index, { seat: meld.seat, kind, length, rank }));
    };
    const name = alike.length > 1 ? known?.points : meldOf(table, meld);
    const remove = () => change(melds().toSpliced(index, 1));
    return h(
      "li",
      { "data-pointer": `/${key}/${index}`, "data-side": table.sideOf(meld.seat) },
      h("span", {}, h("b", {}, table.names[meld.seat]), " ", name),
      alike.length > 1 && kinds,
      meld.kind === "run" && [detail(meld, index, "top"), detail(meld, index, "suit")],
      button(t("round.remove_meld"), remove, { kind: "plain round", icon: "close" }),
    );
  }

  draw();
  return group({ label, pointer: `/${key}` }, table.names.map(seatRow), announced);
}
