// The rulings that a dispute has had, who gave them, and asking for another.

import { deedOf } from "../history/entries.js";
import { standingOf } from "../pad/slate.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge, notice } from "../shell/page.js";

/** @import { OpenMatch } from "../games/open-match.js" */
/** @import { Dispute, Ruling } from "../schema.js" */

/**
 * @param {OpenMatch} open
 * @param {import("../history/signers.js").Signers} signers
 * @param {Dispute} dispute
 */
export function rulingsOf(
  open,
  signers,
  { id, round: number, ruling, set_aside = [], written_totals },
) {
  const { match, table, rights } = open;
  const own = (open.kept.ledger ?? []).filter((one) => "dispute" in one && one.dispute === id);
  const given = own.filter(({ type }) => type === "dispute_ruled");
  const reviews = own.filter((one) => one.type === "ruling_set_aside");

  /** @type {(ruling: Ruling, index: number) => import("../shell/dom.js").Child} */
  const signed = ({ reason, judge }, index) => [
    reason && h("blockquote", {}, reason),
    h(
      "small",
      {},
      judge && `${t(`history.office_${judge.office}`)}: `,
      signers.signature(given[index], judge?.account),
    ),
    judge?.at_table && h("p", {}, badge("warn", t("history.at_table"))),
  ];
  /** @param {Ruling} ruling */
  const ruled = ({ decision }) =>
    written_totals ? t(`desk.ruled_totals_${decision}`) : t(`desk.ruled_${decision}`);
  const earlier = set_aside.map((one, index) =>
    notice(
      "info",
      h("s", {}, ruled(one)),
      signed(one, index),
      h("strong", {}, t("history.event_ruling_set_aside")),
      reviews[index]?.reason && h("blockquote", {}, reviews[index].reason),
      h("small", {}, signers.signature(reviews[index])),
    ),
  );
  if (!ruling) return earlier;

  const round = match.rounds?.find((one) => one.number === number);
  const fine =
    ruling.decision === "penalty" && own.findLast(({ type }) => type === "penalty_given");
  const offender = ruling.decision === "forfeit" && round?.forfeit;
  return [
    earlier,
    notice(
      "good",
      h("strong", {}, ruled(ruling)),
      fine && h("p", {}, deedOf(fine, match.players)),
      offender && h("p", {}, `${t("desk.offender")}: ${table.names[offender.seat]}`),
      signed(ruling, set_aside.length),
    ),
    round?.counted &&
      h("p", {}, t("history.counts_now", { score: standingOf(table, { totals: round.score }) })),
    rights.review?.includes(id) && button(t("history.review"), () => review(open, id)),
    h("a", { class: "button primary", href: `#/matches/${match.id}` }, t("desk.to_match")),
  ];
}

/** @type {(open: OpenMatch, id: number) => unknown} */
const review = (open, id) =>
  dialog(t("history.review"), (close) =>
    form(
      {
        submit: t("history.set_aside"),
        onSubmit: (body) => open.amend("post", `/disputes/${id}/review`, { body }).then(close),
      },
      field(
        { label: t("desk.reason"), pointer: "/reason", hint: t("history.review_hint") },
        h("textarea", { name: "reason", rows: 2, required: true }),
      ),
    ),
  );
