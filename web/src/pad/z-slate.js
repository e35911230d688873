// The slate as it lies in the middle of a Swiss table, one half turned to the other side.

import { meldWorth } from "../round/melds.js";
import { openFields } from "../round/tools.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { totalsNow, zOfSide } from "./slate.js";

/** @import { Editor } from "../round/fields.js" */

/**
 * A side's half. Each of its players has a column of it to tap: a referee must know whose Weis it was.
 * @param {import("../schema.js").Match} match
 * @param {Editor} editor of the round in progress
 * @param {number} side
 * @param {() => void} count opens the keypad for this side
 */
export function zHalf(match, editor, side, count) {
  const { table, draft, set } = editor;
  const seats = table.seatOptions.filter((seat) => seat.side === side);
  const [melds, bela, trump] = ["melds", "bela", "trump"].map((name) => table.field(name));

  /** @type {(label: string, worth: string | number, write: (seat: number) => void) => Node[]} */
  const line = (label, worth, write) =>
    seats.map(({ value: seat, label: name }) => {
      async function tap() {
        write(seat);
        if (trump?.required && !draft.trump) await openFields(editor, [trump]);
      }
      const zone = button([name, " ", h("b", {}, worth)], tap, {
        id: `z-${seat}-${worth}`,
        kind: "plain",
      });
      zone.ariaLabel = `${name} ${worth}${label}`;
      return zone;
    });

  /** @type {(worth: number) => (seat: number) => void} */
  const weis = (worth) => (seat) =>
    set("melds", [...(draft.melds ?? []), meldWorth(table, draft.melds ?? [], seat, worth)]);
  const stoeck = (/** @type {number} */ seat) =>
    set("bela", draft.bela === seat ? undefined : seat);

  return h(
    "section",
    { class: "z-half", "data-side": side, "aria-label": table.sides[side] },
    h(
      "div",
      { class: "z-head" },
      h("span", { class: "who" }, table.sides[side]),
      h("strong", { class: "total" }, formatNumber(totalsNow(match)[side])),
      button(t("pad.count_of", { name: table.sides[side] }), count, {
        kind: "round",
        icon: "edit",
        id: `z-count-${side}`,
      }),
    ),
    h(
      "div",
      { class: "z-lines" },
      zOfSide(table, match, side),
      melds && [100, 50, 20].map((worth) => line(`, ${melds.label}`, worth, weis(worth))),
    ),
    bela && h("div", { class: "z-stoeck" }, line("", bela.label, stoeck)),
  );
}
