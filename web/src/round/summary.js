// A round in words and numbers.

import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { auctionOf } from "./bids.js";
import { meldOf, pointsOf } from "./melds.js";

/** @import { Table } from "../games/table.js" */
/** @import { FieldDescription, Meld, Outcome, Round, ScoreLine, ScoredRound } from "../schema.js" */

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
export function contractOf(table, round) {
  const { trump, row, declarer, tricks_bid, points_bid, doubled } = round;
  const bid = tricks_bid ?? points_bid;
  const isChosen = !row || table.game.rows[row - 1]?.trumps.length > 1;
  return h(
    "span",
    { class: "contract" },
    row ? [table.row(row), " "] : null,
    isChosen && trump && [table.contract(trump), " "],
    declarer != null && table.names[declarer],
    bid != null && ` · ${bid}`,
    doubled ? ` ${factorOf(table, doubled)}` : null,
  );
}

/** @type {(table: Table, doubled: number) => string} */
const factorOf = ({ game }, doubled) => `×${game.promise?.factors[doubled]}`;

/**
 * A field's value in words, where it has any.
 * @param {Table} table
 * @param {FieldDescription} about
 * @param {any} value
 */
function inWords(table, { name, kind }, value) {
  /** @param {number} seat */
  const player = (seat) => table.names[seat];
  /** @type {Record<string, (value: any) => import("../shell/dom.js").Child>} */
  const words = {
    bids: (bids) => auctionOf(table, bids),
    row: (row) => table.row(row),
    doubled: (doubled) => factorOf(table, doubled),
    seat: player,
    seats: (/** @type {number[]} */ seats) => seats.map(player).join(", "),
    side: (seat) => table.sides[table.sideOf(seat)],
    number: String,
    number_by_side: (/** @type {(number | null)[]} */ numbers) =>
      numbers
        .flatMap((one, side) => (one === null ? [] : `${table.sides[side]} ${one}`))
        .join(", "),
    contract: (trump) => table.contract(trump),
    melds: (/** @type {Meld[]} */ melds) =>
      melds.map((meld) => h("p", {}, `${player(meld.seat)}: ${meldOf(table, meld)}`)),
    forfeit: ({ seat }) => player(seat),
  };
  // By its name where a field has words of its own, and else by its kind.
  return (words[name] ?? words[kind])?.(value);
}

/** @type {typeof inWords} */
export const briefly = (table, about, value) =>
  about.kind === "melds"
    ? value.map((/** @type {Meld} */ meld) => pointsOf(table, meld) ?? "…").join(" · ")
    : inWords(table, about, value);

/**
 * What was entered, field by field, so that two versions can be compared.
 * @param {Table} table
 * @param {Round | ScoredRound} round
 */
export function factsOf(table, round) {
  const facts = table.game.fields.flatMap((about) => {
    const value = Reflect.get(round, about.name);
    const words = value != null && about.name !== "dealer" && inWords(table, about, value);
    return words ? h("div", {}, h("dt", {}, about.label), h("dd", {}, words)) : [];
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
            h("summary", {}, h("span", {}, text), " ", h("b", {}, formatNumber(points))),
            h("small", {}, table.rule(rule)),
          ),
        ),
    ),
  );
