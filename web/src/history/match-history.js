// Every version of a match, or of one of its rounds: who wrote it, when and why.

import { OpenMatch } from "../games/open-match.js";
import { factsOf } from "../round/summary.js";
import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { badge, empty, page } from "../shell/page.js";
import { deedOf, reasonOf } from "./entries.js";
import { Signers } from "./signers.js";

/** @import { LedgerEntry, Match } from "../schema.js" */

/** @type {import("../shell/router.js").Page} */
export default async function historyPage({ params, signal }) {
  const open = await OpenMatch.open(params.match, signal);
  await open.refresh();
  const [signers, number] = [new Signers(open), Number(params.round)];
  const path = `/matches/${params.match}`;
  const content = h("div", { class: "panel" });

  const { club } = open.rights;
  const isReseated = club && open.kept.ledger?.some((entry) => "reseated" in entry);
  const others = isReseated
    ? (await api.get(`/v1/clubs/${club.id}/players`, { archived: true })).items
    : [];

  /** @param {LedgerEntry} entry */
  function item(entry) {
    const deed = deedOf(entry, open.match.players, others);
    const reason = reasonOf(entry);
    const judge = entry.type === "dispute_ruled" ? entry.judge : undefined;
    const href = "dispute" in entry && `#${path}/disputes/${entry.dispute}`;
    const author = judge?.account ?? ("author" in entry ? entry.author : undefined);
    return (
      deed &&
      h(
        "li",
        {},
        h("p", {}, h(href ? "a" : "strong", { href }, deed)),
        h("small", {}, signers.signature(entry, author)),
        judge?.at_table && h("p", {}, badge("warn", t("history.at_table"))),
        reason && h("blockquote", {}, reason),
        number > 0 && entry.round && factsOf(open.table, entry.round),
      )
    );
  }

  async function draw() {
    await signers.renew();
    const entries = (open.kept.ledger ?? []).filter(
      (entry) => !number || roundOf(entry, open.match) === number,
    );
    const items = entries.map(item).filter(Boolean).reverse();
    fill(
      content,
      items.length ? h("ol", { class: "versions" }, items) : empty("book", t("history.nothing")),
    );
  }
  open.onChange = draw;
  await draw();

  const title = number ? t("history.of_round", { number }) : t("pad.history");
  return page({ title, subtitle: open.table.sides.join(" : "), back: path }, content);
}

/** @type {(entry: LedgerEntry, match: Match) => number | undefined} */
function roundOf(entry, { disputes }) {
  if ("number" in entry) return entry.number;
  return "dispute" in entry ? disputes?.find(({ id }) => id === entry.dispute)?.round : undefined;
}
