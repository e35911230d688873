// A misdeal, a card out of turn, an exposed card or a missing one.

import { choice, optionalChoice } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";
import { numberList } from "./memories.js";

/** @import { Irregularity } from "../schema.js" */

const KINDS = ["misdeal", "out_of_turn", "exposed_card", "missing_card"];
const MOMENTS = ["while_dealing", "at_once", "later"];

/** @param {import("../round/fields.js").Editor} editor */
export function mishapFields({ table, draft, set }) {
  /** @param {() => void} redraw */
  function draw(redraw) {
    /** @type {Irregularity | undefined} */
    const mishap = draft.irregularities?.[0];
    /** @param {Record<string, unknown>} part */
    function edit(part) {
      const changed = { ...mishap, ...part };
      set("irregularities", changed.kind ? [changed] : undefined);
      redraw();
    }
    return [
      optionalChoice({
        label: t("desk.which_mishap"),
        name: "mishap",
        options: KINDS.map((value) => ({ value, label: t(`desk.mishap_${value}`) })),
        value: mishap?.kind,
        onChange: (kind) => edit({ kind }),
      }),
      mishap && [
        numberList(t("desk.whose_cards"), table.seatOptions, {
          id: "mishap-seat",
          value: mishap.seat,
          onChange: (seat) => edit({ seat }),
        }),
        choice({
          label: t("desk.noticed"),
          name: "noticed",
          options: MOMENTS.map((value) => ({ value, label: t(`desk.noticed_${value}`) })),
          value: mishap.noticed ?? "at_once",
          onChange: (noticed) => edit({ noticed }),
        }),
        mishap.kind !== "misdeal" &&
          deck(
            table,
            (card) => card === mishap.card,
            (card) => edit({ card }),
          ),
      ],
    ];
  }

  return { draw };
}
