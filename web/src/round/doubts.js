// What the rules would take, but a table has probably not meant.

import { answer } from "../shell/dialog.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";

/** @import { Table } from "../games/table.js" */
/** @import { Round, ScoredRound } from "../schema.js" */

/**
 * What the sides' counts add up to, where that does not vary.
 * @param {Table} table
 */
const totalOf = ({ game, layout }) =>
  game.count_field === "card_points" ? layout.card_points : layout.trick_points;

/** @type {(table: Table, round: Round) => (number | null)[]} */
const countsOf = ({ game }, round) => Reflect.get(round, game.count_field) ?? [];

/**
 * A side that goes out may stop the deal, so the other side's count does not follow from its own.
 * @param {Table} table
 * @param {Round} round
 */
export function demandEveryCount(table, round) {
  if (round.went_out == null || !countsOf(table, round).includes(null)) return;
  const errors = [{ pointer: `/${table.game.count_field}`, detail: t("round.every_count") }];
  throw new ApiError(422, { code: "incomplete_round", errors });
}

/**
 * Tables write a bonus for all tricks into the count, as 257.
 * @param {Table} table
 * @param {Round} round
 * @param {ApiError} refusal
 */
export function withHint(table, round, refusal) {
  const [total, label] = [totalOf(table), table.field("all_tricks")?.label];
  const isAbove = total && countsOf(table, round).some((count) => Number(count) > total + 10);
  if (!label || !isAbove) return refusal;
  const hint = t("round.bonus_hint", { total, label, more: t("round.more") });
  const errors = refusal.errors.map(({ pointer, detail }) => ({
    pointer,
    detail: pointer.includes(table.game.count_field) ? `${detail} ${hint}` : detail,
  }));
  return new ApiError(refusal.status, { ...refusal.problem, errors });
}

/**
 * All the points need not be all the tricks. Asks, where the score depends on it.
 * @param {Table} table
 * @param {Round} round
 * @param {(round: Round) => Promise<ScoredRound>} score
 * @returns {Promise<Round | undefined>} nothing where the question is left unanswered
 */
export async function withAllTricks(table, round, score) {
  const label = table.field("all_tricks")?.label;
  const isLopsided = countsOf(table, round).some((one) => one === 0 || one === totalOf(table));
  if (!label || !isLopsided || round.all_tricks != null) return round;
  const scoreOf = (/** @type {Round} */ round) =>
    score(round).then(
      ({ score }) => String(score),
      () => undefined,
    );
  const [plain, ...sweeps] = await Promise.all([
    scoreOf(round),
    ...table.sides.map((_, side) => scoreOf({ ...round, all_tricks: side })),
  ]);
  const side = sweeps.findIndex((score) => score && score !== plain);
  if (!plain || side < 0) return round;
  return answer(label, t("round.all_tricks_question", { name: table.sides[side] }), [
    { label: t("games.no"), value: round },
    { label: t("games.yes"), value: { ...round, all_tricks: side }, kind: "primary" },
  ]);
}

/**
 * Asks who was first, where both sides pass a mark in a round that was played to its end. The answer
 * is not kept in the draft: with another count it would be a false claim.
 * @param {Table} table
 * @param {Round} round
 * @param {import("../schema.js").FieldDescription} about
 * @param {string} question
 * @returns {Promise<Round | undefined>}
 */
export function withWhoWasFirst(table, round, { name, label }, question) {
  const counts = countsOf(table, round);
  const rest = counts.reduce((left, one) => Number(left) - Number(one), totalOf(table) ?? null);
  const whole = counts.length && { [table.game.count_field]: counts.map((one) => one ?? rest) };
  const sides = table.sides.map((label, side) => ({
    label,
    value: { ...round, ...(whole || {}), [name]: side },
  }));
  return answer(label, question, sides);
}
