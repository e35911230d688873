// The score sheet, and one round in detail.

import { draftOf, roundForm } from "../round/form.js";
import { contractOf, outcomeBadge, reasonsOf, signed } from "../round/summary.js";
import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { badge, empty, notice, panel, table as grid } from "../shell/page.js";
import { discard } from "./outbox.js";

/** @import { MatchRound } from "../schema.js" */
/** @import { OpenMatch } from "./open-match.js" */

/**
 * Newest first, so the last round is in sight without scrolling.
 * @param {OpenMatch} open
 */
export function scoreSheet(open) {
  const { table, rights } = open;
  const recorded = open.match.rounds ?? [];
  const waiting = open.unsent.map(({ round }) => round);
  if (recorded.length + waiting.length === 0) {
    return !open.match.totals_only && empty("play", t("pad.no_rounds"));
  }

  /** @typedef {MatchRound | import("./outbox.js").Unsent["round"]} Row */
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

  const last = recorded.findLast((round) => !round.struck);
  const undoButton =
    rights.score &&
    (last || waiting.length > 0) &&
    button(t("pad.undo"), () => undo(open, last), { kind: "small", icon: "undo", id: "undo" });
  const sheet = panel(
    { title: t("pad.rounds"), actions: undoButton },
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
      [...recorded, ...waiting].reverse(),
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
 * @param {MatchRound} [last]
 */
async function undo(open, last) {
  const waiting = open.unsent.at(-1);
  if (!waiting) return last && strike(open, last);
  const title = t("pad.strike_round", { number: waiting.round.number });
  if (await confirmed({ title, text: t("pad.discard_text"), action: t("pad.discard") })) {
    discard(open.match.id, waiting.id);
    open.onChange();
  }
}

/**
 * @param {OpenMatch} open
 * @param {MatchRound} round
 */
async function strike(open, { number }) {
  const { version } = open.match;
  const title = t("pad.strike_round", { number });
  if (await confirmed({ title, text: t("pad.strike_text"), action: t("pad.strike") })) {
    await open.amend("delete", `/rounds/${number}`, { version });
  }
}

/**
 * @param {OpenMatch} open
 * @param {MatchRound} round
 */
function correct(open, round) {
  const { table } = open;
  const { number } = round;
  const { version } = open.match;
  const reason = h("input", { autocomplete: "off" });
  dialog(t("pad.correct_round", { number }), (close) =>
    roundForm({
      table,
      draft: draftOf(table, round),
      submit: t("pad.save"),
      after: field({ label: t("pad.why"), pointer: "/reason" }, reason),
      async onSave(corrected) {
        const body = { ...corrected, reason: reason.value.trim() || undefined };
        await open.amend("put", `/rounds/${number}`, { body, version });
        close();
      },
    }),
  );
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
    const dispute = `#/matches/${match.id}/rounds/${number}/dispute`;
    return [
      h("p", { class: "row" }, contractOf(table, round), outcomeBadge(round.outcome), marks(round)),
      reasonsOf(table, round.score, round.lines),
      round.penalties?.map(({ side, points }) =>
        notice("bad", `${t("pad.penalty")}: ${table.sides[side]} ${signed(-points)}`),
      ),
      round.notes.map(({ text }) => notice("info", table.named(text))),
      rights.score &&
        h(
          "div",
          { class: "form-end" },
          button(t("pad.correct"), instead(correct), { icon: "edit" }),
          !round.struck && button(t("pad.strike"), instead(strike), { icon: "trash" }),
          h("a", { class: "button", href: dispute }, t("pad.dispute")),
        ),
    ];
  });
}
