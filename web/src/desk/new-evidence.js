// Opening a dispute on a round, or giving one's own account in one that is open.

import { Table } from "../games/table.js";
import { contractFields } from "../round/fields.js";
import { contractOf } from "../round/summary.js";
import { api } from "../shell/api.js";
import { field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { notice, page, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { recall, remember } from "../shell/store.js";
import { bench } from "./bench.js";
import { evidenceIn, tellsOfThePlay } from "./evidence.js";
import { cardsToGo } from "./piles.js";
import { cardsOf } from "./report.js";

/** @import { Dispute, Match, MatchRights, Report } from "../schema.js" */

const KEPT = "draft.evidence";

/** @type {import("../shell/router.js").Page} */
export default async function newEvidence({ params }) {
  const path = `/matches/${params.match}`;
  /** @type {[Match, MatchRights, Dispute | undefined]} */
  const [match, rights, dispute] = await Promise.all([
    api.get(`/v1${path}`),
    api.get(`/v1${path}/rights`),
    params.dispute ? api.get(`/v1${path}/disputes/${params.dispute}`) : undefined,
  ]);
  const table = await Table.of(match);
  const number = dispute?.round ?? Number(params.round);
  const round = match.rounds?.find((one) => one.number === number);
  const isRunning = number === match.next_round;
  if (!round && !isRunning) throw new ApiError(404, { detail: t("app.not_found") });

  const own = dispute?.accounts?.find(({ author }) => author === rights.account);
  const { entered = {}, dealer = match.next_dealer } = round ?? match.current ?? {};
  const record = { ...entered, number: undefined, dealer };
  const place = `${path}/${number}/${dispute?.id}`;
  const kept = recall(KEPT);
  const draft =
    kept?.place === place
      ? kept.draft
      : {
          ...own?.evidence,
          ...cardsOf({ entered }, own && { evidence: [own] }),
          [own?.evidence.piles?.includes(null) ? "pile_gone" : "all_there"]:
            own?.evidence.piles_in_order,
        };
  const root = h("div", { class: "desk" });
  const { editor, evidence, report } = bench(table, draft, {
    root,
    record,
    ask: preview,
    first: isRunning ? "irregularities" : undefined,
    onChange: () => remember(KEPT, { place, draft }),
  });
  const differs = notice("warn", t("history.differs"));
  differs.hidden = true;

  /**
   * The report that saving would give. Without reception there is only this account's own.
   * @param {() => Promise<Report>} alone
   */
  async function preview(alone) {
    const trial = { evidence: evidenceIn(editor), dispute: dispute?.id };
    try {
      /** @type {Dispute} */
      const tried = await api.post(`/v1${path}/rounds/${number}/evidence-preview`, trial);
      const apart = tried.accounts?.find(({ author }) => author === rights.account)?.report;
      differs.hidden = !apart;
      return apart ?? tried.report;
    } catch (error) {
      if (error instanceof ApiError && error.passing) return alone();
      throw error;
    }
  }

  /** @param {Record<string, string>} values */
  async function send({ reason }) {
    if (draft.piles && cardsToGo(table, draft) > 0) {
      throw new ApiError(422, {
        detail: t("desk.cards_to_go", { count: cardsToGo(table, draft) }),
      });
    }
    const told = evidenceIn(editor);
    const body = {
      reason: reason || undefined,
      evidence: dispute || tellsOfThePlay(told) ? told : undefined,
    };
    const where = dispute ? `disputes/${dispute.id}/evidence` : `rounds/${number}/disputes`;
    const { id } = await api[dispute ? "put" : "post"](`/v1${path}/${where}`, body);
    remember(KEPT, null);
    navigate(`${path}/disputes/${id}`, { replace: true });
  }

  const adding = own ? t("pad.save") : t("desk.add_evidence");
  const submit = dispute ? adding : t("desk.open_dispute");
  const said = own?.reasons?.join("\n");
  const reason = h("textarea", { name: "reason", rows: 2, required: !dispute }, said);
  const sender = form(
    { submit, onSubmit: send },
    field({ label: t("desk.what_happened"), pointer: "/reason" }, reason),
  );
  const contract = !round && !entered.bids && panel(t("desk.round"), contractFields(editor));
  root.append(
    h("div", { class: "stack" }, evidence, contract),
    h("div", { class: "stack" }, differs, report, h("div", { class: "panel" }, sender)),
  );
  return page(
    {
      title: t("pad.dispute_on", { number }),
      subtitle: round && contractOf(table, round),
      back: dispute ? `${path}/disputes/${dispute.id}` : path,
      layout: "task",
    },
    root,
  );
}
