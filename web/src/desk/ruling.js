import { draftOf, roundForm } from "../round/form.js";
import { choice, field, numberIn } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";

/** @import { Dispute, RulingKind } from "../schema.js" */

/** @type {RulingKind[]} */
const DECISIONS = ["uphold", "correct", "strike", "forfeit", "penalty"];

/**
 * @param {import("../games/open-match.js").OpenMatch} open
 * @param {Dispute} dispute
 */
export function rulingForm(open, dispute) {
  const { table } = open;
  /** @type {RulingKind | undefined} */
  let decision;
  /** @type {number | null | undefined} */
  let seat;
  /** @type {string | undefined} */
  let accused;
  const offender = h("div");
  /**
   * The report proposes the offender, and proposes again when it accuses someone else.
   * @param {Dispute} dispute
   */
  function follow({ report }) {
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
  const points = h("input", { inputmode: "numeric", autocomplete: "off" });
  const penalty = field(
    {
      label: table.sign > 0 ? t("desk.penalty_points") : t("games.points_added"),
      pointer: "/points",
    },
    points,
  );
  offender.hidden = penalty.hidden = true;

  /** @param {Record<string, string>} values */
  function onSubmit({ reason }) {
    /** @param {object} details */
    const rule = (details) =>
      open.amend("post", `/disputes/${dispute.id}/ruling`, {
        body: { decision, reason, ...details },
      });
    if (decision !== "correct") {
      return rule({
        seat: offender.hidden ? undefined : seat,
        points: penalty.hidden ? undefined : numberIn(points),
      });
    }
    const round = open.match.rounds?.find(({ number }) => number === dispute.round);
    return dialog(t("pad.correct_round", { number: dispute.round }), (close) =>
      roundForm({
        table,
        draft: round ? draftOf(table, round) : {},
        submit: t("desk.give_ruling"),
        onSave: (corrected) => rule({ round: corrected }).then(close),
      }),
    );
  }

  const element = form(
    { submit: t("desk.give_ruling"), onSubmit },
    choice({
      label: t("desk.decision"),
      pointer: "/decision",
      kind: "decisions",
      // Points come off at a round, so that must be written down first.
      options: DECISIONS.filter(
        (one) => one !== "penalty" || dispute.round < open.match.next_round,
      ).map((value) => ({ value, label: t(`desk.decide_${value}`) })),
      onChange(chosen) {
        decision = chosen;
        offender.hidden = chosen !== "forfeit" && chosen !== "penalty";
        penalty.hidden = chosen !== "penalty";
      },
    }),
    offender,
    penalty,
    field(
      { label: t("desk.reason"), pointer: "/reason" },
      h("textarea", { name: "reason", rows: 2, required: true }),
    ),
  );
  return { element, follow };
}
