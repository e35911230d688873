// A dispute: what was said, what the referee found, and the ruling.

import { OpenMatch } from "../pad/open-match.js";
import { contractOf, factsOf } from "../round/summary.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { empty, notice, page, panel } from "../shell/page.js";
import { cardsOf, reportOf, verdictOf } from "./report.js";
import { rulingForm } from "./ruling.js";

/** @type {import("../shell/router.js").Page} */
export default async function disputePage({ params, signal }) {
  const open = await OpenMatch.open(params.match, signal);
  await open.refresh();
  const { table } = open;
  const path = `/matches/${params.match}`;
  const find = () => {
    const dispute = open.match.disputes?.find(({ id }) => id === Number(params.dispute));
    const round = open.match.rounds?.find(({ number }) => number === dispute?.round);
    return dispute && round && { dispute, round };
  };
  const first = find();
  if (!first) return page({ title: t("app.cannot_show") }, empty("alert", t("app.not_found")));

  const [report, claim, ruling] = [h("div"), h("div"), h("div")];
  // Drawn once, so that news from another phone does not wipe a reason half typed.
  const undecided = open.rights.rule
    ? rulingForm(open, first.dispute, first.round)
    : notice("warn", t("desk.awaits_ruling"));
  fill(ruling, panel(t("desk.ruling"), undecided));

  open.onChange = () => {
    const { dispute, round } = find() ?? first;
    const { tricks } = cardsOf(round, dispute);
    const remarks = [dispute.reason, ...dispute.evidence.map(({ reason }) => reason)];
    const href = `#${path}/disputes/${dispute.id}/evidence`;
    fill(
      claim,
      panel(
        t("desk.objection"),
        remarks.filter(Boolean).map((remark) => h("blockquote", {}, remark)),
        h("details", {}, h("summary", {}, t("desk.on_record")), factsOf(table, round)),
        !dispute.ruling &&
          open.rights.score &&
          h("a", { class: "button", href }, t("desk.add_evidence")),
      ),
    );
    fill(
      report,
      panel(t("desk.report"), verdictOf(dispute.report), reportOf(table, dispute.report, tricks)),
    );
    if (!dispute.ruling) return;
    const { decision, reason } = dispute.ruling;
    fill(
      ruling,
      panel(
        t("desk.ruling"),
        notice("good", h("strong", {}, t(`desk.ruled_${decision}`)), reason),
        h("a", { class: "button primary", href: `#${path}` }, t("desk.to_match")),
      ),
    );
  };
  open.onChange();

  return page(
    {
      title: t("pad.dispute_on", { number: first.round.number }),
      subtitle: contractOf(table, first.round),
      back: path,
      layout: "task",
    },
    h("div", { class: "desk" }, h("div", { class: "stack" }, claim, report), ruling),
  );
}
