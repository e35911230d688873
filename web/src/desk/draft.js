// What has been tapped in on the desk. It holds where the next card goes too, so that a reload or
// Back changes nothing.

/**
 * @typedef {import("../round/fields.js").Editor & DeskOnly} Editor
 * @typedef {object} DeskOnly
 * @property {() => void} reveal scrolls to the next report: the table has said all that it was asked
 * @property {() => string | undefined} trump by the draft, or by the record
 */

/** The fields of a round that tell of its play. */
export const PLAY = ["tricks", "piles", "recalled", "irregularities"];

/** What says more about piles in order, and goes when they change. */
export const ABOUT_THE_PILES = ["pile_ends_checked", "pile_sides_checked", "out_of_order"];

const DESK_ONLY = [
  ...["view", "cursor", "side", "renege", "answers", "claimed_score"],
  ...["counting", "all_there", "pile_gone", "from_end"],
];

/** @param {Record<string, any>} evidence */
export const tellsOfThePlay = (evidence) => PLAY.some((name) => evidence[name]);

/** @param {import("../schema.js").Recalled} item */
export const cardsOfMemory = ({ cards, card }) => cards ?? (card ? [card] : []);

/** @param {import("../schema.js").Recalled} item */
export const namesACard = (item) => cardsOfMemory(item).some(Boolean);

/**
 * Of piles in order, until the table says that it has no more.
 * @type {(table: Editor["table"], draft: Editor["draft"]) => number}
 */
export function cardsToGo({ layout, names }, { piles, piles_in_order, all_there, pile_gone }) {
  if (!piles || !piles_in_order || all_there || pile_gone) return 0;
  return layout.tricks * names.length - piles.flat().filter(Boolean).length;
}

/**
 * The draft as evidence. Half a pile is left out: it would be refereed as a whole one.
 * @type {(editor: Pick<Editor, "table" | "draft">) => Record<string, any>}
 */
export function evidenceIn({ table, draft }) {
  const evidence = { ...draft };
  const drop = (/** @type {string[]} */ ...names) => names.forEach((name) => delete evidence[name]);
  drop(...DESK_ONLY);
  // A pile that is unknown holds all the other tricks of a whole deal. An empty one holds none.
  if (draft.piles_in_order && !draft.pile_gone) {
    evidence.piles = draft.piles?.map((/** @type {string[] | null} */ pile) => pile ?? []);
  }
  if (draft.counting || cardsToGo(table, draft) > 0) drop("piles");
  if (!evidence.piles || !evidence.piles_in_order) drop("piles_in_order", "mixed_within_tricks");
  if (!table.field("style") || table.options.style) drop("style");
  evidence.recalled = draft.recalled?.filter(namesACard);
  if (!evidence.recalled?.length) drop("recalled");
  return evidence;
}
