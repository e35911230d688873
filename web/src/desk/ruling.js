import { draftOf, roundForm } from "../round/form.js";
import { choice, field, numberIn } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";

/** @import { Dispute, MatchRound, RulingKind } from "../schema.js" */

/** @type {RulingKind[]} */
const DECISIONS = ["uphold", "correct", "strike", "forfeit", "penalty"];

/**
 * @param {import("../pad/open-match.js").OpenMatch} open
 * @param {Dispute} dispute
 * @param {MatchRound} round
 */
export function rulingForm(open, dispute, round) {
  const { table } = open;
  /** @type {RulingKind | undefined} */
  let decision;
  let seat = dispute.report.findings[0]?.seat;
  const offender = choice({
    label: t("desk.offender"),
    pointer: "/seat",
    options: table.seatOptions,
    value: seat,
    onChange: (chosen) => (seat = chosen),
  });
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
    return dialog(t("pad.correct_round", { number: round.number }), (close) =>
      roundForm({
        table,
        draft: draftOf(table, round),
        submit: t("desk.give_ruling"),
        onSave: (corrected) => rule({ round: corrected }).then(close),
      }),
    );
  }

  return form(
    { submit: t("desk.give_ruling"), onSubmit },
    choice({
      label: t("desk.decision"),
      pointer: "/decision",
      kind: "decisions",
      options: DECISIONS.map((value) => ({ value, label: t(`desk.decide_${value}`) })),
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
}
