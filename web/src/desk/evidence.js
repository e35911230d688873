// Tapping in what the table has: tricks, its piles, a few memories, or a mishap that it saw.

import { choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { memoryFields, namesACard } from "./memories.js";
import { mishapFields } from "./mishap.js";
import { cardsToGo, pileFields } from "./piles.js";
import { trickFields } from "./tricks.js";

/** @import { Editor } from "../round/fields.js" */

/** By the field of a round that each fills. */
const KINDS = ["tricks", "piles", "recalled", "irregularities"];

/** @param {Record<string, any>} evidence */
export const tellsOfThePlay = (evidence) => KINDS.some((name) => evidence[name]);

/**
 * The draft without what only the desk keeps, and without what is half entered: half a pile in
 * order would be refereed as a deal that was stopped.
 * @type {(editor: Pick<Editor, "table" | "draft">) => Record<string, any>}
 */
export function evidenceIn({ table, draft }) {
  const evidence = { ...draft };
  const drop = (/** @type {string[]} */ ...names) => names.forEach((name) => delete evidence[name]);
  drop("claimed_score", "from_end", "all_there", "pile_gone");
  // A pile that is unknown holds all the other tricks of a whole deal. An empty one holds none.
  if (draft.piles_in_order && draft.all_there) {
    evidence.piles = draft.piles?.map((/** @type {string[] | null} */ pile) => pile ?? []);
  }
  if (cardsToGo(table, draft) > 0) drop("piles");
  if (!evidence.piles || !evidence.piles_in_order) drop("piles_in_order", "mixed_within_tricks");
  evidence.recalled = draft.recalled?.filter(namesACard);
  if (!evidence.recalled?.length) drop("recalled");
  return evidence;
}

/**
 * @param {Editor} editor
 * @param {string} [first] the kind to begin with, where the draft has none
 */
export function evidenceFields(editor, first = "tricks") {
  const tricks = trickFields(editor);
  const fields = [tricks, pileFields(editor), memoryFields(editor), mishapFields(editor)];
  const body = h("div", {
    class: "stack",
    "data-pointer": KINDS.map((one) => `/${one}`).join(" "),
  });
  let kind = KINDS.find((name) => editor.draft[name]) ?? first;
  const draw = () => fill(body, fields[KINDS.indexOf(kind)].draw(draw));
  draw();
  const kinds = choice({
    label: t("desk.evidence_kind"),
    options: KINDS.map((value) => ({ value, label: t(`desk.kind_${value}`) })),
    value: kind,
    onChange(chosen) {
      kind = chosen;
      draw();
    },
  });
  const element = h("div", { class: "stack" }, kinds, body);
  return { element, draw, nameLeaders: tricks.nameLeaders };
}
