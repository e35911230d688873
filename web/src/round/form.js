// Entering or correcting one round, with the score shown before it is saved.

import { client } from "../shell/client.js";
import { fill, h, spoken } from "../shell/dom.js";
import { clearErrors, form, refuseUnfit, showErrors } from "../shell/form.js";
import { ApiError, json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { preferences } from "../shell/preferences.js";
import { bidsField } from "./bids.js";
import { demandEveryCount, withAllTricks, withHint, withWhoWasFirst } from "./doubts.js";
import { controlOf } from "./fields.js";
import { withKeypad } from "./keypad.js";
import { outcomeBadge, signed } from "./summary.js";
import { openFields, tools } from "./tools.js";

/** @import { Table } from "../games/table.js" */
/** @import { FieldDescription, Round, ScoredRound } from "../schema.js" */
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
 * @param {(field: string) => void} [about.onChange]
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
    return inMatch?.(round) ?? client.rules.standIn(alone(), "score", body);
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
    throw error instanceof ApiError ? withHint(table, draft, error) : error;
  }

  /**
   * Saves, and asks for what the rules still need.
   * @param {Round} [round]
   * @returns {Promise<unknown>}
   */
  async function saveAsking(round) {
    try {
      return round && (await onSave(round));
    } catch (error) {
      const [about, question] = lackOf(error, unseen) ?? refuse(error);
      if (isAboutWhoWasFirst(about) && round) {
        return saveAsking(await withWhoWasFirst(table, round, about, question));
      }
      return (await openFields(editor, [about], question)) && save();
    }
  }

  /** @returns {Promise<unknown>} */
  async function save() {
    check();
    return saveAsking(await withAllTricks(table, draft, scoreOf));
  }

  const score = latest(
    async () => {
      if (!isWorthScoring(editor)) return null;
      check();
      return scoreOf(draft).catch(refuse);
    },
    (scored) => fill(preview, scored && previewOf(table, scored)),
    (error) => {
      if (!(error instanceof ApiError) || error.status === 409 || isQuestion(error)) return;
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
      onChange?.(name);
    },
  };

  const hasBids = table.field("bids") && (draft.bids || preferences().bids === "recorded");
  const fields = table.game.fields.filter(
    ({ name, place }) =>
      table.field(name) && place !== "elsewhere" && !(name === "trump" && table.field("row")),
  );
  const inSight = fields.filter((one) => (hasBids && one.place === "contract") || isAtHand(one));
  const unseen = fields.filter((one) => !inSight.includes(one));
  /** @param {(about: FieldDescription) => boolean} wanted */
  const controls = (wanted) => inSight.filter(wanted).map((about) => controlOf(editor, about));
  const contract = h(
    "div",
    { class: "contract-fields" },
    controls(({ place }) => place === "contract"),
  );
  const auction = hasBids ? bidsField(editor, contract) : undefined;
  const element = form(
    { submit, beside: preview, within: "/round", onSubmit: save },
    auction?.element,
    contract,
    controls(({ place, kind }) => place === "count" && kind === "number_by_side"),
    controls(({ place, kind }) => place === "count" && kind !== "number_by_side"),
    tools(editor, unseen),
    after,
  );
  element.classList.add("round-form");
  score(0);
  return Object.assign(withKeypad(element), { editor });
}

/**
 * In sight stands what every round needs, unless it is a choice among too many for one line.
 * @param {FieldDescription} about
 */
const isAtHand = ({ kind, place, required }) =>
  kind === "number_by_side" ? place !== "rare" : required && kind !== "number";

/** @param {FieldDescription} about */
const isAboutWhoWasFirst = ({ name }) => name === "went_out" || name === "berg";

/** @param {ApiError} refusal */
const isQuestion = ({ code }) => code === "incomplete_round" || /_needed$/.test(code ?? "");

/**
 * The field out of sight that a refusal asks for, and its words for that.
 * @param {unknown} error
 * @param {FieldDescription[]} unseen
 * @returns {[FieldDescription, string] | undefined}
 */
function lackOf(error, unseen) {
  const [fault] = error instanceof ApiError && isQuestion(error) ? error.errors : [];
  const about = unseen.find(({ name }) => fault?.pointer.endsWith(`/${name}`));
  return about && [about, fault.detail];
}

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
