// Opening a dispute on a round, or giving one's own account in one that is open.

import { OpenMatch } from "../games/open-match.js";
import { contractFields } from "../round/fields.js";
import { contractOf } from "../round/summary.js";
import { api } from "../shell/api.js";
import { button, choice, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { notice, page, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { recall, remember } from "../shell/store.js";
import { toast } from "../shell/toast.js";
import { bench } from "./bench.js";
import { cardsToGo, evidenceIn, tellsOfThePlay } from "./draft.js";
import { proposalFor } from "./proposal.js";
import { cardsOf } from "./report.js";
import { mayRule, refusal, titleOf } from "./ruling.js";

/** @import { Dispute, Report } from "../schema.js" */

const KEPT = "draft.evidence";
/** Which player this phone speaks for, in the last match that asked. */
const SPEAKER = "speaker";
const NO_PLAYER = -1;

/** @type {import("../shell/router.js").Page} */
export default async function newEvidence({ params, signal }) {
  const open = await OpenMatch.open(params.match, signal);
  await open.refresh();
  const { table, match, rights } = open;
  const path = `/matches/${match.id}`;
  const dispute = match.disputes?.find(({ id }) => id === Number(params.dispute));
  const number = dispute?.round ?? Number(params.round);
  const round = match.rounds?.find((one) => one.number === number);
  if (!round && number !== match.next_round)
    throw new ApiError(404, { detail: t("app.not_found") });
  const hasCards = table.game.deck.length > 0 && Boolean(round ?? !match.totals_only);

  const own = dispute?.accounts?.find(({ author }) => author === rights.account);
  const { entered = {}, dealer = match.next_dealer } = round ?? match.current ?? {};
  const record = { ...entered, number: undefined, dealer, trump: round?.trump ?? entered.trump };
  const place = `${path}/${number}/${dispute?.id}`;
  const kept = recall(KEPT)?.place === place ? recall(KEPT) : undefined;
  const draft = kept?.draft ?? {
    ...own?.evidence,
    ...cardsOf({ tricks: entered.tricks }, own?.evidence ?? {}),
    [own?.evidence.piles?.includes(null) ? "pile_gone" : "all_there"]: own?.evidence.piles_in_order,
  };
  const known = recall(SPEAKER)?.match === match.id ? recall(SPEAKER).seat : undefined;
  let speaker = own?.evidence.told_by ?? known;
  const said = kept?.reason ?? own?.reasons?.join("\n");
  const reason = h("textarea", { name: "reason", rows: 2, oninput: keep }, said);
  /** @type {Report | null} */
  let heard = null;

  function keep() {
    remember(KEPT, { place, draft, reason: reason.value });
  }

  const root = h("div", { class: "desk" });
  const differs = notice("warn", t("history.differs"));
  differs.hidden = true;
  const { editor, argument, cards, verdict, report } = bench(table, draft, {
    root,
    record,
    ask: preview,
    othersSpoke: dispute?.accounts?.some(({ evidence }) => tellsOfThePlay(evidence)),
    onChange: keep,
    onReport(latest) {
      heard = latest;
      const rules = differs.hidden && draft.view !== "melds" && mayRule(open, dispute);
      const proposal = rules && latest && proposalFor(table, latest, round, evidenceIn(editor));
      return proposal && button(proposal.label, () => apply(proposal.ruling), { kind: "primary" });
    },
  });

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

  /**
   * @param {string | undefined} reason
   * @returns {Promise<Dispute>}
   */
  function save(reason) {
    const evidence = {
      ...evidenceIn(editor),
      told_by: speaker === NO_PLAYER ? undefined : speaker,
    };
    const isEmpty = Object.values(evidence).every((value) => value == null);
    const body = { reason, evidence: isEmpty && !dispute ? undefined : evidence };
    const where = dispute ? `disputes/${dispute.id}/evidence` : `rounds/${number}/disputes`;
    return api[dispute ? "put" : "post"](`/v1${path}/${where}`, body);
  }

  /** @type {(to: string) => void} */
  function leave(to) {
    remember(KEPT, null);
    navigate(to, { replace: true });
  }

  /**
   * Sent again after a lost reply, each of the two writes counts once.
   * @param {import("../schema.js").NewRuling} ruling
   */
  async function apply(ruling) {
    const saved = await save(reason.value.trim() || (dispute ? undefined : ruling.reason));
    const page = `${path}/disputes/${saved.id}`;
    await open.refresh();
    // Someone may have spoken, or corrected the round, since the report on the screen.
    const now = open.match.rounds?.find((one) => one.number === number);
    const due = proposalFor(table, saved.report, now, evidenceIn(editor));
    if (JSON.stringify(due?.ruling) !== JSON.stringify(ruling)) return leave(page);
    try {
      await open.amend("post", `/disputes/${saved.id}/ruling`, { body: ruling });
    } catch (error) {
      const ruled = open.match.disputes?.find(({ id }) => id === saved.id)?.ruling;
      if (!ruled) leave(page);
      if (!ruled) throw error;
    }
    toast(t(`desk.ruled_${ruling.decision}`));
    leave(path);
  }

  /** @param {Record<string, string>} values */
  async function send(values) {
    const toGo = cardsToGo(table, draft);
    if (toGo > 0) throw refusal("", t("desk.cards_to_go", { count: toGo }));
    if (draft.piles && draft.counting) throw refusal("", t("desk.pile_is_whole"));
    if (speaker === undefined) throw refusal("/evidence/told_by", t("desk.say_who"));
    const reason = values.reason.trim() || (dispute ? undefined : heard?.findings[0]?.text);
    if (!reason && !dispute) throw refusal("/reason", t("desk.say_why"));
    leave(`${path}/disputes/${(await save(reason)).id}`);
  }

  const adding = own ? t("pad.save") : t("desk.add_evidence");
  const sender = form(
    { submit: dispute ? adding : t("desk.open_dispute"), onSubmit: send },
    choice({
      label: t("desk.who_speaks"),
      pointer: "/evidence/told_by",
      options: [...table.seatOptions, { value: NO_PLAYER, label: t("desk.no_player") }],
      value: speaker,
      onChange(seat) {
        speaker = seat;
        remember(SPEAKER, { match: match.id, seat });
      },
    }),
    field({ label: t("desk.what_happened"), pointer: "/reason" }, reason),
  );
  // A round may have been written without its trump, and the deal being played has no record yet.
  const lacksContract = round ? !round.trump && round.outcome !== "passed" : !entered.bids;
  const contract = lacksContract && panel(t("desk.round"), contractFields(editor));
  const end = h(
    "div",
    { class: "stack" },
    differs,
    hasCards && report,
    h("div", { class: "panel" }, sender),
  );
  if (hasCards)
    root.append(
      h("div", { class: "stack" }, argument, round ? [contract, cards] : [cards, contract]),
      verdict,
    );
  root.append(end);
  return page(
    {
      title: titleOf(match, number),
      subtitle: round && contractOf(table, round),
      back: dispute ? `${path}/disputes/${dispute.id}` : path,
      layout: "task",
    },
    root,
  );
}
