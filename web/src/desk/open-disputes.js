import { client } from "../shell/client.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { list, panel } from "../shell/page.js";

/** @import { Dispute, MatchSummary } from "../schema.js" */

/**
 * The open disputes that this account may rule on; it stays hidden where there are none.
 * @param {AbortSignal} signal
 */
export function disputesToRuleOn(signal) {
  const box = h("div", { hidden: true });
  /** @param {Node | false} content */
  const show = (content) => {
    fill(box, content);
    box.hidden = !content;
  };
  /** @param {{match: MatchSummary, dispute: Dispute}} item */
  const row = ({ match, dispute }) => ({
    title: `${match.players.map(({ name }) => name).join(", ")} · ${t("pad.round", { number: dispute.round })}`,
    detail: dispute.reason,
    href: `#/matches/${match.id}/disputes/${dispute.id}`,
  });
  function draw() {
    const items = client.disputes ?? [];
    show(items.length > 0 && panel(t("desk.waiting"), list(items.map(row))));
  }
  client.subscribe((news) => ["disputes", "account"].includes(news) && draw(), signal);
  draw();
  return box;
}
