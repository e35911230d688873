// A mishap that the table saw.

import { choice, optionalChoice } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { deck } from "./deck.js";

/** @import { Irregularity } from "../schema.js" */

const OF_A_CARD = ["out_of_turn", "exposed_card", "missing_card"];
/** Mishaps whose remedy is the same whenever they are noticed. */
const MISCONDUCT = ["looked_at_tricks", "table_talk"];
const KINDS = ["misdeal", ...OF_A_CARD, "false_claim", ...MISCONDUCT];
const MOMENTS = ["while_dealing", "at_once", "later"];

/** @param {import("./draft.js").Editor} editor */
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
        onChange: (kind) => edit({ kind, card: undefined, noticed: undefined }),
      }),
      mishap && [
        optionalChoice({
          label: t("desk.whose_mishap"),
          name: "mishap-seat",
          options: table.seatOptions,
          value: mishap.seat,
          onChange: (seat) => edit({ seat }),
        }),
        !MISCONDUCT.includes(mishap.kind) &&
          choice({
            label: t("desk.noticed"),
            name: "noticed",
            options: MOMENTS.slice(Number(mishap.kind === "false_claim")).map((value) => ({
              value,
              label: t(`desk.noticed_${value}`),
            })),
            value: mishap.noticed ?? "at_once",
            onChange: (noticed) => edit({ noticed }),
          }),
        OF_A_CARD.includes(mishap.kind) &&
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
