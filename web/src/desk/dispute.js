// A dispute: the round as written, each account, the report and the ruling. It prints as one page.

import { Signers } from "../history/signers.js";
import { OpenMatch } from "../games/open-match.js";
import { standingOf } from "../pad/slate.js";
import { contractOf, factsOf } from "../round/summary.js";
import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { formatDate, t } from "../shell/i18n.js";
import { empty, notice, page, panel } from "../shell/page.js";
import { accountOf, jointReport } from "./accounts.js";
import { rulingsOf } from "./given.js";
import { mayRule, rulingForm, titleOf } from "./ruling.js";

/** @import { Dispute, Testimony } from "../schema.js" */

/** @type {import("../shell/router.js").Page} */
export default async function disputePage({ params, signal }) {
  const open = await OpenMatch.open(params.match, signal);
  await open.refresh();
  const { table } = open;
  const path = `/matches/${params.match}`;
  const find = () => open.match.disputes?.find(({ id }) => id === Number(params.dispute));
  const first = find();
  if (!first) return page({ title: t("app.cannot_show") }, empty("alert", t("app.not_found")));

  const signers = new Signers(open);
  const [file, given] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const pending = h("div", { class: "stack" });
  /** Kept while the dispute is open, so that news does not wipe a reason half typed.
   * @type {ReturnType<typeof rulingForm> | undefined} */
  let form;

  const draw = async () => {
    await signers.renew();
    const dispute = find() ?? first;
    fill(
      file,
      objection(open, signers, dispute),
      dispute.accounts?.map((account) => accountPanel(open, signers, dispute, account)),
      !dispute.written_totals && panel(t("desk.report"), jointReport(table, dispute)),
    );
    fill(given, rulingsOf(open, signers, dispute));
    given.hidden = !given.firstChild;
    pending.hidden = Boolean(dispute.ruling);
    if (!mayRule(open, dispute)) {
      form = undefined;
      fill(pending, notice("warn", t("desk.awaits_ruling")));
    } else if (form) {
      form.follow(dispute);
    } else {
      form = rulingForm(open, dispute);
      fill(pending, form.element);
    }
  };
  open.onChange = draw;
  await draw();

  return page(
    {
      title: titleOf(open.match, first.round),
      subtitle: first.written && contractOf(table, first.written),
      back: path,
      layout: "task",
      actions: button(t("history.print"), () => print(), { kind: "plain round", icon: "print" }),
    },
    h("div", { class: "desk dispute" }, file, panel(t("desk.ruling"), given, pending)),
  );
}

/** @type {(open: OpenMatch, signers: Signers, dispute: Dispute) => Node} */
function objection({ table, match, rights, kept }, signers, dispute) {
  const { id, reason, author, written, written_totals, ruling, accounts } = dispute;
  const opened = kept.ledger?.find((one) => one.type === "dispute_opened" && one.dispute === id);
  const href = `#/matches/${match.id}/disputes/${id}/evidence`;
  const player =
    table.names[accounts?.find((one) => one.author === author)?.evidence.told_by ?? -1];
  const hasSpoken = accounts?.some((account) => account.author === rights.account);
  return panel(
    t("desk.objection"),
    h(
      "small",
      {},
      `${table.game.name} · ${table.sides.join(" : ")} · ${formatDate(match.played_at)}`,
    ),
    reason && h("blockquote", {}, reason),
    h("small", {}, player && `${player} · `, signers.signature(opened, author)),
    written &&
      h(
        "div",
        { class: "written" },
        h("h3", {}, t("desk.on_record")),
        factsOf(table, written),
        h("p", {}, h("b", {}, standingOf(table, { totals: written.score }))),
      ),
    written_totals && h("p", {}, h("b", {}, standingOf(table, written_totals))),
    !ruling &&
      rights.dispute &&
      !hasSpoken &&
      h("a", { class: "button", href }, t("desk.add_evidence")),
  );
}

/** @type {(open: OpenMatch, signers: Signers, dispute: Dispute, account: Testimony) => Node} */
function accountPanel(open, signers, dispute, account) {
  const path = `/matches/${open.match.id}/disputes/${dispute.id}/evidence`;
  const player = open.table.names[account.evidence.told_by ?? -1];
  async function withdraw() {
    const action = t("history.withdraw");
    if (!(await confirmed({ title: action, text: t("history.withdraw_text"), action }))) return;
    await api.delete(`/v1${path}`);
    await open.refresh();
  }
  return panel(
    t("history.account_of", { name: player ?? signers.name(account.author) }),
    // Show the sending phone too: the server knows that, but cannot check the player's name.
    player && h("small", {}, t("desk.on_the_phone_of", { name: signers.name(account.author) })),
    accountOf(open.table, dispute, account),
    !dispute.ruling &&
      account.author === open.rights.account &&
      h(
        "div",
        { class: "form-end screen-only" },
        button(t("history.withdraw"), withdraw, { kind: "small", id: "withdraw" }),
        h("a", { class: "button small", href: `#${path}` }, t("history.change_evidence")),
      ),
  );
}
