// The referee's report: the verdict, and the play trick by trick with each offending card marked.

import { reasonsOf } from "../round/summary.js";
import { cardFace } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { language, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { notice } from "../shell/page.js";

/** @import { Table } from "../games/table.js" */
/** @import { Finding, PlayedTrick, Report, Round } from "../schema.js" */

const VERDICTS = /** @type {const} */ ({
  clean: ["good", "check"],
  fault: ["bad", "alert"],
  undecided: ["warn", "referee"],
  misfit: ["warn", "alert"],
});

/** What the referee could use, and the desk has no control for. */
const NOT_ON_THE_DESK = ["card_points", "trick_points", "tricks_won", "roem", "hands", "talon"];

/**
 * More often a slip in entering the cards than in playing them.
 * @param {Finding} finding
 */
const isMisfit = ({ code, pointer, seat, side, card }) =>
  code === "no_legal_play"
    ? (seat ?? side ?? card ?? null) === null
    : code === "wrong_count" && pointer?.startsWith("/piles");

/**
 * The cards that a round's record and its dispute name; the later account prevails.
 * @param {{entered: Round}} round
 * @param {{evidence: {evidence: Round}[]}} [dispute]
 * @returns {Pick<Round, "tricks" | "piles">}
 */
export function cardsOf(round, dispute) {
  const accounts = [round.entered, ...(dispute?.accounts ?? []).map(({ evidence }) => evidence)];
  /** @type {Round["tricks"]} */
  let tricks;
  for (const account of accounts) {
    account.tricks?.forEach((trick, index) => {
      const known = (tricks ??= [])[index];
      const length = Math.max(trick?.cards.length ?? 0, known?.cards.length ?? 0);
      const cards = Array.from({ length }, (_, i) => trick?.cards[i] ?? known?.cards[i] ?? null);
      tricks[index] = length ? { leader: trick?.leader ?? known?.leader, cards } : null;
    });
  }
  return { tricks, piles: accounts.findLast(({ piles }) => piles)?.piles };
}

/** @param {Report} report */
export function verdictOf(report) {
  const verdict =
    report.verdict === "fault" && report.findings.every(isMisfit) ? "misfit" : report.verdict;
  const [tone, picture] = VERDICTS[verdict];
  return h(
    "div",
    { class: `notice verdict ${tone}` },
    icon(picture),
    h("p", {}, h("strong", {}, t(`desk.${verdict}`)), " ", t(`desk.${verdict}_text`)),
  );
}

/**
 * @param {Table} table
 * @param {Report} report
 * @param {Round["tricks"]} tricks the cards that it was given; it may have rebuilt others
 * @param {(fields: Round) => void} [onAnswer] where its question can be answered
 */
export function reportOf(table, report, tricks, onAnswer) {
  const length = Math.max(tricks?.length ?? 0, report.tricks.length);
  const shown = Array.from({ length }, (_, index) => ({
    ...tricks?.[index],
    ...report.tricks[index],
    number: index + 1,
  })).filter(({ cards }) => cards?.some(Boolean));
  const question = onAnswer && report.question;
  const elsewhere = report.findings.filter(
    (one) => !shown.some(({ number }) => number === one.trick),
  );
  const unchecked = report.unchecked.map((name) => table.field(name)?.label ?? t("desk.claimed"));
  const claims = new Intl.ListFormat(language()).format(
    unchecked.map((name) => t("round.quoted", { name })),
  );
  const needed = (report.needed ?? [])
    .slice(question ? 1 : 0)
    .filter(({ code }) => !NOT_ON_THE_DESK.includes(code));
  return [
    needed.map(({ code, text }) => code === "pile_end" && notice("warn", text)),
    elsewhere.map((finding) => findingOf(table, finding)),
    question &&
      h(
        "div",
        { class: "notice info", role: "group", "aria-label": question.text },
        h("p", {}, h("strong", {}, question.text)),
        h(
          "div",
          { class: "row" },
          question.answers.map(({ text, evidence }) => button(text, () => onAnswer(evidence))),
        ),
      ),
    shown.length > 0 &&
      h(
        "ol",
        { class: "replay", "aria-label": t("desk.replay") },
        shown.map((trick) => trickOf(table, trick, report.findings)),
      ),
    report.score && reasonsOf(table, report.score, report.lines),
    report.verdict === "undecided" && needed.map(({ text }) => notice("info", text)),
    unchecked.length > 0 && h("small", {}, t("desk.unchecked", { claims })),
  ];
}

/**
 * @param {Table} table
 * @param {PlayedTrick & {number: number}} trick
 * @param {Finding[]} findings of the whole round
 */
function trickOf(table, { number, cards, leader, winner, points }, findings) {
  const here = findings.filter(({ trick }) => trick === number);
  const played = table.names.map((_, place) => {
    const card = cards?.[place];
    const seat = leader == null ? undefined : (leader + place) % table.names.length;
    const offends = card && here.some((finding) => finding.card === card);
    const proves = findings.some(({ proof }) => proof?.trick === number && proof.card === card);
    return h(
      "span",
      { class: offends ? "played offending" : proves ? "played proving" : "played" },
      cardFace(card, table.pattern),
      h("small", {}, seat !== undefined && table.names[seat]),
      offends ? spoken(t("desk.offending")) : proves && h("b", {}, t("desk.proof")),
    );
  });
  return h(
    "li",
    {},
    h(
      "div",
      { class: "trick-head" },
      h("h3", {}, t("desk.trick", { number })),
      winner != null && h("small", {}, t("desk.taken_by", { name: table.names[winner] })),
      points != null && h("small", {}, t("desk.points", { count: points })),
    ),
    h("div", { class: "trick-cards" }, played),
    here.map((finding) => findingOf(table, finding)),
  );
}

/**
 * @param {Table} table
 * @param {Finding} finding
 */
const findingOf = (table, { text, legal, rule }) =>
  notice(
    "bad",
    h("p", {}, h("strong", {}, text)),
    Boolean(legal?.length) &&
      h(
        "div",
        { class: "row allowed", role: "group", "aria-label": t("desk.allowed") },
        h("b", { "aria-hidden": "true" }, t("desk.allowed")),
        legal?.map((card) => cardFace(card, table.pattern)),
      ),
    h("p", { class: "rule" }, h("b", {}, t("desk.rule")), " ", table.rule(rule)),
  );
