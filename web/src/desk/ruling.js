// Giving a ruling: with one tap where a finding calls for one, or by choosing it.

import { contractFields, sideNumbers } from "../round/fields.js";
import { draftOf, roundForm } from "../round/form.js";
import { button, choice, field, numberIn } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form, showErrors } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/store.js";
import { accountsDiffer } from "./accounts.js";
import { proposalFor } from "./proposal.js";

/** @import { OpenMatch } from "../games/open-match.js" */
/** @import { Dispute, Match, RulingKind } from "../schema.js" */

const KEPT = "draft.ruling";

/** @type {(match: Match, number: number) => boolean} */
const isOnPaper = (match, number) => Boolean(match.totals_only) && number === match.next_round;

/** @type {(match: Match, number: number) => string} */
export const titleOf = (match, number) =>
  isOnPaper(match, number) ? t("pad.totals_disputed") : t("pad.dispute_on", { number });

/**
 * On a dispute, or without one on that which the account is about to open.
 * @type {(open: OpenMatch, dispute?: Dispute) => boolean}
 */
export const mayRule = ({ rights }, dispute) =>
  dispute ? !dispute.ruling && Boolean(rights.rule_on?.includes(dispute.id)) : rights.rule;

/**
 * What a form lacks, in the table's words and next to its field.
 * @type {(pointer: string, detail: string) => ApiError}
 */
export const refusal = (pointer, detail) =>
  new ApiError(422, { detail, errors: [{ pointer, detail }] });

/** @type {(match: Match, number: number) => RulingKind[]} */
function decisionsOn(match, number) {
  if (isOnPaper(match, number)) return ["uphold", "correct"];
  // Points come off at a round, so that must be written down first.
  const isWritten = number < match.next_round;
  return [
    "uphold",
    "correct",
    "strike",
    "forfeit",
    ...(isWritten ? /** @type {const} */ (["penalty"]) : []),
  ];
}

/**
 * @param {OpenMatch} open
 * @param {Dispute} dispute
 */
export function rulingForm(open, dispute) {
  const { table } = open;
  const place = `${open.match.id}/${dispute.id}`;
  const onPaper = isOnPaper(open.match, dispute.round);
  const decisions = decisionsOn(open.match, dispute.round);
  const written = () => open.match.rounds?.find(({ number }) => number === dispute.round);
  /** @param {object} body */
  const rule = (body) =>
    open.amend("post", `/disputes/${dispute.id}/ruling`, { body }).then(() => remember(KEPT, null));
  /** @type {RulingKind | undefined} */
  let decision;
  /** @type {number | null | undefined} */
  let seat;
  /** @type {string | undefined} */
  let accused;
  const [quick, offender] = [h("div", { class: "stack screen-only" }), h("div")];

  /**
   * The report proposes the offender, and proposes again when it accuses someone else.
   * @param {Dispute} dispute
   */
  function follow(dispute) {
    const { report, accounts = [] } = dispute;
    const counted = accountsDiffer(dispute)
      ? undefined
      : accounts.find((one) => one.evidence.piles);
    const proposal = proposalFor(table, report, written(), counted?.evidence);
    fill(
      quick,
      proposal && button(proposal.label, () => apply(proposal.ruling), { kind: "primary" }),
    );
    quick.hidden = !proposal;
    const seats = [...new Set(report.findings.flatMap((finding) => finding.seat ?? []))];
    if (accused === String(seats)) return;
    [accused, seat] = [String(seats), seats[0]];
    fill(
      offender,
      choice({
        label: t("desk.offender"),
        pointer: "/seat",
        options: table.seatOptions,
        value: seat,
        onChange: (chosen) => (seat = chosen),
      }),
    );
  }
  follow(dispute);

  /**
   * A deal that is not written down may lack its contract, which the form then asks for.
   * @param {import("../schema.js").NewRuling} ruling
   */
  async function apply(ruling) {
    try {
      await rule(ruling);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "incomplete_round")) throw error;
      document.getElementById(`decision-${decisions.indexOf(ruling.decision)}`)?.click();
      reason.value ||= ruling.reason;
      showErrors(chosen, error)?.focus();
    }
  }

  const points = h("input", { inputmode: "numeric", autocomplete: "off" });
  const penalty = field(
    {
      label: table.sign > 0 ? t("desk.penalty_points") : t("games.points_added"),
      pointer: "/points",
    },
    points,
  );
  /** The paper's totals, or the contract of a deal that is forfeited before it is written.
   * @type {Record<string, any>} */
  const draft = onPaper ? { totals: open.match.totals } : {};
  /** @type {import("../round/fields.js").Editor} */
  const editor = { table, draft, set: (name, value) => void (draft[name] = value) };
  const more = h(
    "div",
    { class: "stack" },
    onPaper
      ? sideNumbers(editor, "totals", { label: t("desk.right_totals") })
      : contractFields(editor),
  );
  offender.hidden = penalty.hidden = more.hidden = true;

  /** @param {Record<string, string>} values */
  function onSubmit({ reason }) {
    if (!decision) throw refusal("/decision", t("desk.say_decision"));
    if (!offender.hidden && seat == null) throw refusal("/seat", t("desk.say_offender"));
    if (!penalty.hidden && numberIn(points) === null)
      throw refusal("/points", t("desk.say_points"));
    if (!reason.trim()) throw refusal("/reason", t("desk.say_why"));
    if (onPaper && !more.hidden && (draft.totals ?? [null]).includes(null)) {
      throw refusal("/totals", t("desk.say_points"));
    }
    if (decision !== "correct" || onPaper) {
      return rule({
        decision,
        reason,
        seat: offender.hidden ? undefined : seat,
        points: penalty.hidden ? undefined : numberIn(points),
        ...(!more.hidden && (onPaper ? draft : { round: draft })),
      });
    }
    const round = written();
    return dialog(t("pad.correct_round", { number: dispute.round }), (close) =>
      roundForm({
        table,
        draft: round ? draftOf(table, round) : {},
        submit: t("desk.give_ruling"),
        onSave: (corrected) => rule({ decision, reason, round: corrected }).then(close),
      }),
    );
  }

  const said = recall(KEPT)?.place === place ? recall(KEPT).reason : "";
  const reason = h("textarea", { name: "reason", rows: 2 }, said);
  reason.oninput = () => remember(KEPT, { place, reason: reason.value });
  const chosen = form(
    { submit: t("desk.give_ruling"), onSubmit, within: "/round" },
    choice({
      label: t("desk.decision"),
      pointer: "/decision",
      kind: "decisions",
      name: "decision",
      options: decisions.map((value) => ({
        value,
        label: onPaper ? t(`desk.totals_${value}`) : t(`desk.decide_${value}`),
      })),
      onChange(kind) {
        decision = kind;
        offender.hidden = kind !== "forfeit" && kind !== "penalty";
        penalty.hidden = kind !== "penalty";
        const lacksContract = !written() && !open.match.current?.entered?.bids;
        more.hidden = onPaper ? kind !== "correct" : kind !== "forfeit" || !lacksContract;
      },
    }),
    offender,
    penalty,
    more,
    field({ label: t("desk.reason"), pointer: "/reason" }, reason),
  );
  return { element: [quick, chosen], follow };
}
