// Entering or correcting one round, with the score shown before it is saved.

import { field, numberIn } from "../shell/controls.js";
import { fill, h, spoken } from "../shell/dom.js";
import { orEngine } from "../shell/engine.js";
import { clearErrors, form, showErrors } from "../shell/form.js";
import { ApiError, json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import {
  belaField,
  contractFields,
  dealerField,
  forfeitField,
  sideField,
  sideNumbers,
} from "./fields.js";
import { meldsField } from "./melds.js";
import { outcomeBadge, signed } from "./summary.js";

/** @import { Table } from "../games/table.js" */
/** @import { Round, ScoredRound } from "../schema.js" */
/** @import { Editor } from "./fields.js" */

const USUAL = [
  "declarer",
  "trump",
  "tricks_bid",
  "tricks_won",
  "last_trick",
  "bela",
  "melds",
  "roem",
];
const RARE = ["dealer", "all_tricks", "went_out", "set_aside_points", "forfeit"];

/**
 * What the form can show of a round. One entered card by card comes back as its counts.
 * @param {Table} table
 * @param {ScoredRound} round
 * @returns {Round}
 */
export function draftOf(table, round) {
  const shown = [table.game.count_field, ...USUAL, ...RARE];
  const fits = Object.keys(round.entered).every((name) => [...shown, "number"].includes(name));
  const known = Object.entries(fits ? round.entered : round);
  const kept = known.filter(([name]) => shown.includes(name) && table.field(name));
  return { ...Object.fromEntries(kept), dealer: round.dealer };
}

/**
 * @param {object} about
 * @param {Table} about.table
 * @param {Round} about.draft changed in place
 * @param {string} about.submit
 * @param {(round: Round) => Promise<unknown>} about.onSave
 * @param {(round: Round) => ScoredRound | undefined} [about.score] in its match, where the engine
 *   can tell
 * @param {() => void} [about.onChange]
 * @param {import("../shell/dom.js").Child} [about.after] more fields
 */
export function roundForm({ table, draft, submit, onSave, score: inMatch, onChange, after }) {
  const preview = h("output", { class: "preview" });
  const score = latest(
    async () => {
      if (!isWorthScoring(editor)) return null;
      const body = { ...table.setup, round: draft };
      const alone = () =>
        orEngine(send("POST", "/v1/score", { body }).then(json), "score", body, table.names);
      return Promise.resolve(draft)
        .then((round) => inMatch?.(round) ?? alone())
        .catch(table.rethrow);
    },
    (scored) => fill(preview, scored && previewOf(table, scored)),
    (error) => {
      if (!(error instanceof ApiError) || error.code === "incomplete_round" || error.status === 409)
        return;
      if (error.passing) fill(preview, h("small", {}, t("round.scored_later")));
      else showErrors(element, error, "/round");
    },
  );

  /** @type {Editor} */
  const editor = {
    table,
    draft,
    set(name, value, typing) {
      if (value == null) delete editor.draft[name];
      else editor.draft[name] = value;
      clearErrors(element);
      fill(preview);
      // "1" on the way to "100" is no mistake yet.
      score(typing ? 500 : 0);
      onChange?.();
    },
  };

  const element = form(
    {
      submit,
      beside: preview,
      within: "/round",
      onSubmit: () => onSave(draft).catch(table.rethrow),
    },
    usualFields(editor),
    h(
      "details",
      { open: RARE.some((name) => name !== "dealer" && name in draft) },
      h("summary", {}, t("round.more")),
      h("div", { class: "stack" }, rareFields(editor)),
    ),
    after,
  );
  element.classList.add("round-form");
  score(0);
  return element;
}

/** @param {Editor} editor */
const isWorthScoring = ({ table, draft }) =>
  [table.game.count_field, "all_tricks", "forfeit"].some((name) => name in draft);

/** @param {Editor} editor */
function usualFields(editor) {
  const { game, layout } = editor.table;
  const total = game.count_field === "card_points" ? layout.card_points : layout.trick_points;
  return [
    contractFields(editor),
    sideNumbers(editor, game.count_field, { total: layout.every_count_needed ? null : total }),
    editor.table.field("tricks_won")?.required &&
      sideNumbers(editor, "tricks_won", { total: layout.tricks }),
    editor.table.field("last_trick")?.required && sideField(editor, "last_trick"),
    sideNumbers(editor, "roem", { blank: 0 }),
    belaField(editor),
    meldsField(editor),
  ];
}

/** @param {Editor} editor */
function rareFields(editor) {
  const { table, draft, set } = editor;
  const optional = { optional: true };
  const aside = table.field("set_aside_points");
  const asideInput = h("input", { inputmode: "numeric", value: draft.set_aside_points });
  asideInput.oninput = () => set("set_aside_points", numberIn(asideInput), true);
  return [
    sideField(editor, "all_tricks", optional),
    sideField(editor, "went_out", optional),
    !table.field("last_trick")?.required && sideField(editor, "last_trick", optional),
    aside && field({ label: aside.label, pointer: "/set_aside_points" }, asideInput),
    forfeitField(editor),
    dealerField(editor),
  ];
}

/**
 * @param {Table} table
 * @param {ScoredRound} scored
 */
const previewOf = (table, scored) => [
  scored.score.map((points, side) =>
    h("b", { "data-side": side }, spoken(`${table.sides[side]} `), signed(points), " "),
  ),
  outcomeBadge(scored.outcome),
];
