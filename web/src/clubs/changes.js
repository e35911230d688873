// What has been changed in the club's results and tables, and what waits to be confirmed.

import { deedOf, reasonOf, resultOf } from "../history/entries.js";
import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { formatTime, t } from "../shell/i18n.js";
import { badge, empty, list, panel } from "../shell/page.js";
import { nameOf } from "../shell/people.js";
import { actRow } from "./acts.js";
import { clubPage, dayIn, openClub } from "./frame.js";

/** @import { MatchSummary, RecentChange, RecentChanges } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function changesPage({ params }) {
  const club = await openClub(params.club);
  /** @type {(cursor?: string | null) => Promise<RecentChanges>} */
  const load = (cursor) => api.get(`${club.url}/changes`, { cursor, limit: 30 });
  const first = await load();

  /** @param {MatchSummary} match */
  function occasion({ players, totals, played_at }) {
    const sides = totals.map((_, side) => players.filter((player) => player.side === side));
    const names = sides.map((side) => side.map(({ name }) => name).join(" & "));
    return `${names.join(" : ")} · ${dayIn(club, played_at)}`;
  }
  /** @param {RecentChange} change */
  const row = ({ match, entry, by, reseated }) => ({
    title: deedOf(entry, match.players, reseated),
    detail: [
      occasion(match),
      h("br"),
      [nameOf(by.account, by.name), formatTime(entry.at), reasonOf(entry)]
        .filter(Boolean)
        .join(" · "),
    ],
    end:
      entry.type === "dispute_ruled" &&
      entry.judge?.at_table &&
      badge("warn", t("history.at_table")),
    href: `#/matches/${match.id}/${"dispute" in entry ? `disputes/${entry.dispute}` : "history"}`,
  });
  /** @param {RecentChanges} page */
  function rowsOf({ items, acts }) {
    const dated = [
      ...acts.map((act) => ({ at: act.at, row: actRow(club, act) })),
      ...items.map((change) => ({ at: change.entry.at, row: row(change) })),
    ];
    return dated.sort((a, b) => Date.parse(b.at) - Date.parse(a.at)).map(({ row }) => row);
  }
  const waiting = first.unconfirmed.map((match) => ({
    title: resultOf(match.totals),
    detail: occasion(match),
    href: `#/matches/${match.id}`,
  }));

  const changes = list(rowsOf(first));
  let cursor = first.next_cursor;
  const more = button(t("history.older"), async () => {
    const next = await load(cursor);
    const rows = [...list(rowsOf(next)).children];
    changes.append(...rows);
    rows[0]?.querySelector("a")?.focus();
    cursor = next.next_cursor;
    more.hidden = !cursor;
  });
  return clubPage(
    club,
    "changes",
    waiting.length > 0 && panel(t("history.unconfirmed"), list(waiting)),
    panel(
      t("history.recent"),
      changes.children.length ? changes : empty("book", t("history.no_changes")),
      cursor && more,
    ),
  );
}
