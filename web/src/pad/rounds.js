// The score sheet, and one round in detail.

import { allPassed, auctionOf } from "../round/bids.js";
import { draftOf, roundForm } from "../round/form.js";
import { meldOf } from "../round/melds.js";
import { contractOf, outcomeBadge, reasonsOf, signed } from "../round/summary.js";
import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { badge, empty, notice, panel, table as grid } from "../shell/page.js";
import { announcedIn } from "./announced.js";
import { filledRows } from "./rows.js";

/** @import { MatchRound, Round } from "../schema.js" */
/** @import { OpenMatch } from "../games/open-match.js" */

/**
 * The line under the totals: what was written last, a Weis or a round, and the way back.
 * @param {OpenMatch} open
 */
export function lastEntry(open) {
  const { table, match, rights } = open;
  const last = match.rounds?.findLast((round) => !round.struck);
  const latest = open.unscored.at(-1) ?? last;
  const step = announcedIn(open, match.next_round) && match.current?.steps.at(-1);
  const mayUndo = rights.score && !open.conflict;
  /** @param {() => unknown} action */
  const undo = (action) =>
    mayUndo && button(t("pad.undo"), action, { kind: "small", icon: "undo", id: "undo" });
  if (step) {
    const { meld, bela } = step;
    const words = meld ? meldOf(table, meld) : table.field("bela")?.label;
    const seat = meld?.seat ?? Number(bela);
    const who = h("b", { "data-side": table.sideOf(seat) }, table.names[seat]);
    return [h("p", {}, who, h("span", {}, words)), undo(() => open.undoSteps(step.step))];
  }
  return [
    last &&
      h(
        "button",
        { id: "last-round", onclick: () => details(open, last) },
        spoken(t("pad.last_round"), " "),
        h("small", {}, `${last.number}.`),
        last.score.map((points, side) => h("b", { "data-side": side }, signed(points))),
        contractOf(table, last),
      ),
    latest && !rights.locked_rounds?.includes(latest.number) && undo(() => strike(open, latest)),
  ];
}

/**
 * Newest first.
 * @param {OpenMatch} open
 */
export function scoreSheet(open) {
  const { table } = open;
  const recorded = open.match.rounds ?? [];
  const { unscored } = open;
  const waiting = new Set(open.waiting.map(({ number }) => number));
  if (recorded.length + unscored.length === 0) {
    return !open.match.totals_only && empty("play", t("pad.no_rounds"));
  }

  /** @typedef {MatchRound | Round & {number: number}} Row */
  /** @param {Row} row */
  function about(row) {
    const contract = contractOf(table, row);
    if (!("score" in row)) return [contract, " ", badge("warn", t("pad.waiting"))];
    return h(
      "button",
      { class: "opener", id: `round-${row.number}`, onclick: () => details(open, row) },
      spoken(`${t("pad.round", { number: row.number })}: `),
      contract,
      row.outcome !== "made" && outcomeBadge(row.outcome),
      marks(row),
      waiting.has(row.number) && badge("warn", t("pad.waiting")),
    );
  }

  /** @type {(row: Row, side: number) => import("../shell/dom.js").Child} */
  function points(row, side) {
    if (!("score" in row)) return "…";
    if (!row.counted) return h("s", { class: "muted" }, formatNumber(row.score[side]));
    return [
      h("b", {}, formatNumber(row.score[side])),
      " ",
      h("small", {}, spoken(`${t("pad.total")} `), formatNumber(row.totals[side])),
    ];
  }

  const sheet = panel(
    t("pad.rounds"),
    grid(
      t("pad.rounds"),
      [
        { label: "#", cell: (/** @type {Row} */ row) => row.number },
        { label: t("pad.contract"), cell: about },
        ...table.sides.map((name, side) => ({
          label: h("span", { "data-side": side }, name),
          cell: (/** @type {Row} */ row) => points(row, side),
          numeric: true,
        })),
      ],
      [...recorded, ...unscored].reverse(),
    ),
  );
  sheet.classList.add("score-sheet");
  return sheet;
}

/** @param {MatchRound} round */
const marks = ({ struck, counted, corrected, disputed, penalties }) => [
  !counted && badge("info", struck ? t("pad.struck") : t("pad.uncounted")),
  counted && corrected && badge("info", t("pad.corrected")),
  disputed && badge("warn", t("pad.disputed")),
  Boolean(penalties?.length) && badge("bad", t("pad.penalty")),
];

/**
 * @param {OpenMatch} open
 * @param {{number: number}} round
 */
async function strike(open, { number }) {
  const seen = open.seen({ number });
  const title = t("pad.strike_round", { number });
  if (await confirmed({ title, text: t("pad.strike_text"), action: t("pad.strike") })) {
    await open.strike(number, seen);
  }
}

/**
 * @param {OpenMatch} open
 * @param {MatchRound} round
 */
function correct(open, round) {
  const { table } = open;
  const { number } = round;
  const seen = open.seen({ number });
  const reason = h("input", { autocomplete: "off" });
  const draft = draftOf(table, round);

  /** @param {Round} [corrected] */
  function save(corrected) {
    const body = { ...corrected, reason: reason.value.trim() || undefined };
    return open.correct(number, body, seen);
  }

  const passed = () => allPassed(table, draft.dealer ?? round.dealer);
  dialog(t("pad.correct_round", { number }), (close) => [
    passed() && button(t("pad.all_passed"), () => save(passed()).then(close), { kind: "small" }),
    roundForm({
      table,
      draft,
      submit: t("pad.save"),
      filled: () => filledRows(open.match, number),
      after: field({ label: t("pad.why"), pointer: "/reason" }, reason),
      score: (body) =>
        open
          .trial({ action: "correct_round", number, body })
          ?.rounds?.find((scored) => scored.number === number),
      onSave: (corrected) => save(corrected).then(close),
    }),
  ]);
}

/**
 * @param {OpenMatch} open
 * @param {MatchRound} round
 */
function details(open, round) {
  const { table, match, rights } = open;
  const { number } = round;
  dialog(t("pad.round", { number }), (close) => {
    /** @param {(open: OpenMatch, round: MatchRound) => unknown} action */
    const instead = (action) => () => {
      close();
      return action(open, round);
    };
    const path = `#/matches/${match.id}/rounds/${number}`;
    const isSent = open.kept.match?.rounds?.some((sent) => sent.number === number);
    const isLocked = rights.score && rights.locked_rounds?.includes(number);
    const mayChange = rights.score && !isLocked;
    return [
      h("p", { class: "row" }, contractOf(table, round), outcomeBadge(round.outcome), marks(round)),
      round.outcome !== "passed" && round.bids && auctionOf(table, round.bids),
      reasonsOf(table, round.score, round.lines),
      round.strokes?.map(({ side, strokes: count, text }) =>
        notice("good", `${text}: ${table.sides[side]}, ${t("pad.strokes", { count })}`),
      ),
      round.penalties?.map(({ side, points }) =>
        notice("bad", `${t("pad.penalty")}: ${table.sides[side]} ${signed(-table.sign * points)}`),
      ),
      round.notes.map(({ text }) => notice("info", text)),
      isLocked && notice("warn", t("pad.locked")),
      isSent && h("a", { href: `${path}/history` }, t("pad.round_history")),
      h(
        "div",
        { class: "form-end" },
        mayChange && button(t("pad.correct"), instead(correct), { icon: "edit" }),
        mayChange && !round.struck && button(t("pad.strike"), instead(strike), { icon: "trash" }),
        isSent &&
          rights.dispute &&
          h("a", { class: "button", href: `${path}/dispute` }, t("pad.dispute")),
      ),
    ];
  });
}
