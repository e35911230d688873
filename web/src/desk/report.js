// The referee's report: the verdict, and the play trick by trick with each offending card marked.

import { outcomeBadge, reasonsOf } from "../round/summary.js";
import { cardFace } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { language, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { notice } from "../shell/page.js";

/** @import { Table } from "../games/table.js" */
/** @import { Finding, PlayedTrick, Question, Report, Round } from "../schema.js" */

const VERDICTS = /** @type {const} */ ({
  clean: ["good", "check"],
  fault: ["bad", "alert"],
  undecided: ["warn", "referee"],
  suspected: ["warn", "referee"],
  misfit: ["warn", "alert"],
  mishap: ["warn", "alert"],
});

/** A replay of more tricks shows those that a finding rests on, and folds the others away. */
const SHORT_REPLAY = 3;

/** What the referee could use, and the desk has no control for. */
const NOT_ON_THE_DESK = ["card_points", "trick_points", "tricks_won", "roem", "hands", "talon"];

/** The kinds of missing evidence that are not listed once the report has a question or a score. */
const GAPS = ["tricks", "recalled"];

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
 * @param {Round[]} accounts
 * @returns {Pick<Round, "tricks" | "piles">}
 */
export function cardsOf(...accounts) {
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
function kindOf({ verdict, findings, suspicions, question, needed }) {
  if (verdict === "fault" && findings.every(({ remedy }) => remedy)) return "mishap";
  if (verdict === "fault") return findings.every(isMisfit) ? "misfit" : verdict;
  if (suspicions?.length) return "suspected";
  return !question && needed?.some(({ code }) => code === "piles_in_order") ? "misfit" : verdict;
}

/** @type {(kind: keyof typeof VERDICTS, ...text: import("../shell/dom.js").Children) => HTMLElement} */
function banner(kind, ...text) {
  const [tone, picture] = VERDICTS[kind];
  return h("div", { class: `notice verdict ${tone}` }, icon(picture), h("p", {}, text));
}

/** @param {Report} report */
export function verdictOf(report) {
  const kind = kindOf(report);
  return banner(kind, h("strong", {}, t(`desk.${kind}`)), " ", t(`desk.${kind}_text`));
}

/** @param {Report} report */
export const contestOf = ({ meld_contest: contest }) =>
  contest && banner(contest.needs ? "undecided" : "clean", contest.text);

/** @type {(report: Report) => HTMLElement | null | undefined} */
export const scoreOf = ({ score, outcome }) =>
  score &&
  banner(
    "clean",
    h("strong", {}, t("desk.score", { score: score.join(" : ") })),
    " ",
    outcome && outcomeBadge(outcome),
  );

/**
 * @param {Table} table
 * @param {Report} report
 * @param {Round["tricks"]} tricks the cards that it was given; it may have rebuilt others
 * @param {(fields: Round) => void} [onAnswer] where its question can be answered
 */
export function reportOf(table, report, tricks, onAnswer) {
  const { question } = report;
  const length = Math.max(tricks?.length ?? 0, report.tricks.length);
  const known = Array.from({ length }, (_, index) => ({
    ...tricks?.[index],
    ...report.tricks[index],
    number: index + 1,
  })).filter(({ cards }) => cards?.some(Boolean));
  /** @param {string | null} [card] */
  const trickWith = (card) => known.find(({ cards }) => card && cards?.includes(card))?.number;
  // What the table has confirmed has no trick's number, and is shown where it lies in the piles.
  const findings = report.findings.map(({ trick, proof, ...one }) => ({
    ...one,
    trick: trick ?? (proof ? trickWith(one.card) : undefined),
    proof: proof && { ...proof, trick: proof.trick ?? trickWith(proof.card) },
  }));
  const isShort = known.length <= SHORT_REPLAY && !question?.tricks?.length;
  const shown = known.filter(
    ({ number }) =>
      isShort || findings.some(({ trick, proof }) => trick === number || proof?.trick === number),
  );
  const elsewhere = findings.filter((one) => !shown.some(({ number }) => number === one.trick));
  const unchecked = report.unchecked.map((name) => table.field(name)?.label ?? t("desk.claimed"));
  const claims = new Intl.ListFormat(language()).format(
    unchecked.map((name) => t("round.quoted", { name })),
  );
  const isAnswered = Boolean(question ?? (report.score && report.card_points?.length));
  const needed = (report.needed ?? [])
    .filter(({ code }, at) => !question || (at > 0 && code !== "piles_in_order"))
    .filter(({ code }) => !NOT_ON_THE_DESK.includes(code) && !(isAnswered && GAPS.includes(code)));
  /** @type {(some: typeof known, marks: Finding[]) => Node} */
  const replay = (some, marks) =>
    h(
      "ol",
      { class: "replay", "aria-label": t("desk.replay") },
      some.map((trick) => trickOf(table, trick, marks)),
    );
  return [
    needed.map(({ code, text }) => code === "pile_end" && notice("warn", text)),
    elsewhere.map((finding) => findingOf(table, finding)),
    question && questionOf(table, question, report.suspicions ?? [], onAnswer),
    shown.length > 0 && replay(shown, findings),
    shown.length < known.length &&
      h("details", { class: "screen-only" }, h("summary", {}, t("desk.replay")), replay(known, [])),
    report.score && reasonsOf(table, report.score, report.lines),
    report.verdict === "undecided" && needed.map(({ text }) => notice("info", text)),
    unchecked.length > 0 && !isAnswered && h("small", {}, t("desk.unchecked", { claims })),
  ];
}

/**
 * @param {Table} table
 * @param {Question} question
 * @param {Finding[]} suspicions
 * @param {(fields: Round) => void} [onAnswer]
 */
function questionOf(table, { text, answers, tricks = [] }, suspicions, onAnswer) {
  const asked = suspicions.flatMap(({ card, proof }) => [card, proof?.card]);
  return h(
    "div",
    { class: "notice info question", role: "group", "aria-label": text },
    h("p", {}, h("strong", {}, text)),
    tricks.map((trick) =>
      cardsIn(table, trick, (card) => (asked.includes(card) ? ["proving"] : [])),
    ),
    onAnswer &&
      h(
        "div",
        { class: "row" },
        answers.map(({ text, evidence }) => button(text, () => onAnswer(evidence))),
      ),
  );
}

/**
 * A trick's cards over their players' names.
 * @param {Table} table
 * @param {Pick<PlayedTrick, "leader" | "cards">} trick
 * @param {(card: string) => [string?, Node?]} mark a class, and a word
 */
function cardsIn(table, { leader, cards }, mark) {
  const played = table.names.map((_, place) => {
    const card = cards?.[place];
    const [kind = "", word] = card ? mark(card) : [];
    return h(
      "span",
      { class: `played ${kind}` },
      cardFace(card, table.pattern),
      h("small", {}, leader != null && table.names[(leader + place) % table.names.length]),
      word,
    );
  });
  return h("div", { class: "trick-cards" }, played);
}

/**
 * @param {Table} table
 * @param {PlayedTrick & {number: number}} trick
 * @param {Finding[]} findings of the whole round
 */
function trickOf(table, trick, findings) {
  const { number, winner, points } = trick;
  const here = findings.filter(({ trick }) => trick === number);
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
    cardsIn(table, trick, (card) => {
      if (here.some((one) => one.card === card)) return ["offending", spoken(t("desk.offending"))];
      const proves = findings.some(({ proof }) => proof?.trick === number && proof.card === card);
      return proves ? ["proving", h("b", {}, t("desk.proof"))] : [];
    }),
    here.map((finding) => findingOf(table, finding)),
  );
}

/**
 * @param {Table} table
 * @param {Finding} finding
 */
const findingOf = (table, { text, legal, rule, remedy }) =>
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
    !remedy && h("p", { class: "rule" }, h("b", {}, t("desk.rule")), " ", table.rule(rule)),
  );
