// A round in words and numbers.

import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";

/** @import { Table } from "../games/table.js" */
/** @import { Outcome, Round, ScoreLine, ScoredRound } from "../schema.js" */

/** @param {number} points */
export const signed = (points) => formatNumber(points, { signDisplay: "exceptZero" });

/** @type {Record<Outcome, import("../shell/page.js").Tone | null>} */
const TONES = {
  made: "good",
  failed: "bad",
  tied: "warn",
  passed: "info",
  forfeited: "bad",
  played: null,
};

/** @param {Outcome} outcome */
export function outcomeBadge(outcome) {
  const tone = TONES[outcome];
  return tone && badge(tone, t(`round.outcome_${outcome}`));
}

/**
 * Trump, declarer and bid.
 * @param {Table} table
 * @param {Round | ScoredRound} round
 */
export const contractOf = (table, { trump, declarer, tricks_bid }) =>
  h(
    "span",
    { class: "contract" },
    trump && [table.contract(trump), " "],
    declarer != null && table.names[declarer],
    tricks_bid != null && ` · ${tricks_bid}`,
  );

/**
 * What was entered, field by field, so that two versions can be compared.
 * @param {Table} table
 * @param {Round | ScoredRound} round
 */
export function factsOf(table, round) {
  /** @param {number} seat */
  const side = (seat) => table.sides[table.sideOf(seat)];
  /** @param {(number | null)[]} numbers */
  const counts = (numbers) =>
    numbers
      .flatMap((one, index) => (one === null ? [] : `${table.sides[index]} ${one}`))
      .join(", ");
  /** @type {Record<string, (value: any) => import("../shell/dom.js").Child>} */
  const words = {
    declarer: (seat) => table.names[seat],
    trump: (trump) => table.contract(trump),
    tricks_bid: String,
    card_points: counts,
    trick_points: counts,
    tricks_won: counts,
    last_trick: side,
    all_tricks: side,
    went_out: side,
    roem: counts,
    bela: (seat) => table.names[seat],
    melds: (/** @type {{seat: number}[]} */ melds) =>
      melds.map(({ seat }) => table.names[seat]).join(", "),
    forfeit: ({ seat }) => table.names[seat],
  };
  const facts = Object.entries(words).flatMap(([name, word]) => {
    const value = Reflect.get(round, name);
    if (value == null) return [];
    return h("div", {}, h("dt", {}, table.field(name)?.label ?? name), h("dd", {}, word(value)));
  });
  return facts.length ? h("dl", { class: "facts" }, facts) : outcomeBadge("passed");
}

/**
 * Each side's points with their reasons; a reason opens to its rule.
 * @param {Table} table
 * @param {number[]} score
 * @param {ScoreLine[]} lines
 */
export const reasonsOf = (table, score, lines) =>
  score.map((points, side) =>
    h(
      "div",
      { class: "reasons", "data-side": side },
      h("h3", {}, h("span", {}, table.sides[side]), " ", formatNumber(points)),
      lines
        .filter((line) => line.side === side)
        .map(({ text, points, rule }) =>
          h(
            "details",
            {},
            h(
              "summary",
              {},
              h("span", {}, table.named(text)),
              " ",
              h("b", {}, formatNumber(points)),
            ),
            h("small", {}, table.rule(rule)),
          ),
        ),
    ),
  );
