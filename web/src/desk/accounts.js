// What each person says of a disputed round, and what the referee makes of it.

import { factsOf, reasonsOf } from "../round/summary.js";
import { cardFace } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { cardsOfMemory } from "./draft.js";
import { cardsOf, reportOf, verdictOf } from "./report.js";

/** @import { Table } from "../games/table.js" */
/** @import { Dispute, Report, Round, Testimony } from "../schema.js" */

const NO_FACTS = {
  told_by: undefined,
  pile_ends_checked: undefined,
  pile_sides_checked: undefined,
};

/** @param {Dispute} dispute */
export const accountsDiffer = ({ accounts }) => Boolean(accounts?.some(({ report }) => report));

/**
 * The cards of the record and of these accounts, which must fit together.
 * @param {Dispute} dispute
 * @param {{evidence: Round}[]} accounts
 */
export const tricksIn = ({ written }, accounts) =>
  cardsOf(written?.entered ?? {}, ...accounts.map(({ evidence }) => evidence)).tricks;

/**
 * An account that differs from another comes with what it would prove.
 * @param {Table} table
 * @param {Dispute} dispute
 * @param {Testimony} account
 */
export function accountOf(table, dispute, account) {
  const { evidence, reasons, report } = account;
  const facts = factsOf(table, { ...evidence, ...NO_FACTS });
  /** @type {(label: string, cards?: (string | null)[] | null) => HTMLElement | false} */
  const cardRow = (label, cards) =>
    Boolean(cards?.some(Boolean)) &&
    h(
      "div",
      { class: "row pile" },
      h("small", {}, label),
      cards?.map((card) => cardFace(card, table.pattern)),
    );
  const rows = [
    ...(evidence.tricks ?? []).map((trick, index) =>
      cardRow(t("desk.trick", { number: index + 1 }), trick?.cards),
    ),
    ...(evidence.piles ?? []).map((pile, side) => cardRow(table.sides[side], pile)),
    ...(evidence.recalled ?? []).map((item, at) =>
      cardRow(memoryOf(table, item, at), cardsOfMemory(item)),
    ),
    cardRow(table.field("out_of_order")?.label ?? "", evidence.out_of_order),
    ...(evidence.hands ?? []).map((hand, seat) => cardRow(table.names[seat], hand)),
  ].filter(Boolean);
  return [
    reasons?.filter(Boolean).map((reason) => h("blockquote", {}, reason)),
    facts instanceof HTMLDListElement && facts,
    evidence.piles_in_order && h("small", {}, t("desk.in_order")),
    evidence.irregularities?.map(({ kind, seat }) =>
      h("p", {}, t(`desk.mishap_${kind}`), seat != null && `: ${table.names[seat]}`),
    ),
    rows.length > 0 && h("div", { class: "card-rows" }, rows),
    report && [
      h("h3", {}, t("history.if_true")),
      judged(table, report, tricksIn(dispute, [account])),
    ],
  ];
}

/** @type {(table: Table, item: import("../schema.js").Recalled, at: number) => string} */
function memoryOf({ names }, { leader, seat, after, before, between }, at) {
  const name = (/** @type {number} */ index) => t("desk.memory", { number: index + 1 });
  const facts = [
    name(at),
    leader != null && `${t("desk.leader")} ${names[leader]}`,
    seat != null && `${t("desk.played_by")} ${names[seat]}`,
    after != null && `${t("desk.later_than")} ${name(after)}`,
    before != null && `${t("desk.earlier_than")} ${name(before)}`,
    between && t("desk.trick", { number: between.join("–") }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * The report on all the accounts.
 * @param {Table} table
 * @param {Dispute} dispute
 */
export function jointReport(table, dispute) {
  const differ = accountsDiffer(dispute);
  const tricks = differ ? undefined : tricksIn(dispute, dispute.accounts ?? []);
  const report = differ ? { ...dispute.report, tricks: [] } : dispute.report;
  return [differ && h("h3", {}, t("history.under_all")), judged(table, report, tricks)];
}

/**
 * A report's score is no result, so it stands apart under a label.
 * @type {(table: Table, report: Report, tricks: Round["tricks"]) => import("../shell/dom.js").Child}
 */
const judged = (table, report, tricks) => [
  verdictOf(report),
  reportOf(table, { ...report, score: undefined }, tricks),
  report.score &&
    h(
      "details",
      {},
      h("summary", {}, t("history.score_before", { score: report.score.join(" : ") })),
      reasonsOf(table, report.score, report.lines),
    ),
];
