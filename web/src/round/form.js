// Entering or correcting one round, with the score shown before it is saved.

import { fill, h, spoken } from "../shell/dom.js";
import { orEngine } from "../shell/engine.js";
import { clearErrors, form, refuseUnfit, showErrors } from "../shell/form.js";
import { ApiError, json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { preferences } from "../shell/preferences.js";
import { bidsField } from "./bids.js";
import { demandEveryCount, withAllTricks, withHint } from "./doubts.js";
import { fieldsAt } from "./fields.js";
import { outcomeBadge, signed } from "./summary.js";

/** @import { Table } from "../games/table.js" */
/** @import { Round, ScoredRound } from "../schema.js" */
/** @import { Editor } from "./fields.js" */

/**
 * What the form can show of a round. One entered card by card comes back as its counts.
 * @param {Table} table
 * @param {ScoredRound} round
 * @returns {Round}
 */
export function draftOf(table, round) {
  const shown = table.game.fields.flatMap(({ name, place }) => (place === "elsewhere" ? [] : name));
  const asEntered = [...shown, "number", ...(round.outcome === "passed" ? [] : ["bids", "upcard"])];
  const fits = Object.keys(round.entered).every((name) => asEntered.includes(name));
  // A round need not name its row, and the form must show it.
  const row = round.entered.bids ? undefined : round.row;
  const known = Object.entries(fits ? { ...(row && { row }), ...round.entered } : round);
  const kept = known.filter(
    ([name]) => (fits ? asEntered : shown).includes(name) && table.field(name),
  );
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
 * @param {Editor["filled"]} [about.filled]
 * @param {() => void} [about.onChange]
 * @param {import("../shell/dom.js").Child} [about.after] more fields
 */
export function roundForm({
  table,
  draft,
  submit,
  onSave,
  score: inMatch,
  filled,
  onChange,
  after,
}) {
  const preview = h("output", { class: "preview" });

  /**
   * @param {Round} round
   * @returns {Promise<ScoredRound>}
   */
  async function scoreOf(round) {
    const body = { ...table.setup, round };
    const alone = () => send("POST", "/v1/score", { body }).then(json);
    return inMatch?.(round) ?? orEngine(alone(), "score", body);
  }

  function check() {
    refuseUnfit(element.querySelectorAll("input"));
    demandEveryCount(table, draft);
  }

  /**
   * @param {unknown} error
   * @returns {never}
   */
  function refuse(error) {
    if (!(error instanceof ApiError)) throw error;
    if (isAboutMelds(error)) element.classList.add("needs-cards");
    throw withHint(table, draft, error);
  }

  async function save() {
    check();
    const round = await withAllTricks(table, draft, scoreOf);
    if (round) await onSave(round).catch(refuse);
  }

  const score = latest(
    async () => {
      if (!isWorthScoring(editor)) return null;
      check();
      return scoreOf(draft).catch(refuse);
    },
    (scored) => fill(preview, scored && previewOf(table, scored)),
    (error) => {
      if (!(error instanceof ApiError) || error.status === 409) return;
      if (error.code === "incomplete_round" && !isAboutMelds(error)) return;
      if (error.passing) fill(preview, h("small", {}, t("round.scored_later")));
      else showErrors(element, error, "/round");
    },
  );

  /** @type {(() => void)[]} */
  const watchers = [];
  /** @type {Editor} */
  const editor = {
    table,
    draft,
    filled,
    watch: (changed) => watchers.push(changed),
    set(name, value, typing) {
      if (value == null) delete editor.draft[name];
      else editor.draft[name] = value;
      for (const changed of watchers) changed();
      if (name === "dealer") auction?.draw();
      clearErrors(element);
      fill(preview);
      // "1" on the way to "100" is no mistake yet.
      score(typing ? 500 : 0);
      onChange?.();
    },
  };

  const contract = h("div", { class: "contract-fields" }, fieldsAt(editor, "contract"));
  const hasBids = table.field("bids") && (draft.bids || preferences().bids === "recorded");
  const auction = hasBids ? bidsField(editor, contract) : undefined;
  const element = form(
    {
      submit,
      beside: preview,
      within: "/round",
      onSubmit: save,
    },
    auction?.element,
    contract,
    fieldsAt(editor, "count"),
    h(
      "details",
      { open: table.fieldsAt("rare").some(({ name }) => name !== "dealer" && name in draft) },
      h("summary", {}, t("round.more")),
      h("div", { class: "stack" }, fieldsAt(editor, "rare")),
    ),
    after,
  );
  element.classList.add("round-form");
  score(0);
  return element;
}

/** @param {ApiError} refusal */
const isAboutMelds = ({ errors }) => errors.some(({ pointer }) => pointer.includes("/melds"));

/** @param {Editor} editor */
const isWorthScoring = ({ table, draft }) =>
  [table.game.count_field, "all_tricks", "forfeit", "bids"].some((name) => name in draft);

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
