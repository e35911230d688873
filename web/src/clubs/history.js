import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { badge, empty, list, panel } from "../shell/page.js";
import { Filters } from "./filters.js";
import { asOptions, clubPage, dayIn, openClub } from "./frame.js";
import { enterOldMatch } from "./old-match.js";

/** @import { MatchPage, MatchSummary } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function historyPage({ params, query }) {
  const club = await openClub(params.club);
  const filters = new Filters(club, query);
  const { player, status } = filters.chosen;
  /** @type {(cursor?: string | null) => Promise<MatchPage>} */
  const load = (cursor) =>
    api.get("/v1/matches", { club: club.id, ...filters.scope, player, status, cursor, limit: 30 });
  const [first, { items: players }] = await Promise.all([
    load(),
    api.get(`${club.url}/players`, { archived: true }),
  ]);

  const matches = matchList(club, first.items);
  matches.classList.add("history");
  let cursor = first.next_cursor;
  const more = button(t("clubs.more"), async () => {
    const next = await load(cursor);
    const rows = [...matchList(club, next.items).children];
    matches.append(...rows);
    rows[0]?.querySelector("a")?.focus();
    cursor = next.next_cursor;
    more.hidden = !cursor;
  });
  const statuses = ["playing", "finished", "abandoned"].map((value) => ({
    value,
    label: t(`clubs.status_${value}`),
  }));
  const actions = button(t("clubs.old_match"), () => enterOldMatch(club, players), {
    kind: "small",
    icon: "edit",
  });
  return clubPage(
    club,
    "history",
    filters.bar(
      filters.list("player", t("clubs.player"), t("clubs.everyone"), asOptions(players)),
      filters.list("status", t("clubs.status"), t("clubs.any_status"), statuses),
    ),
    panel(
      { title: t("clubs.matches"), actions },
      first.items.length ? matches : empty("play", t("clubs.no_matches")),
      cursor && more,
    ),
  );
}

/**
 * @param {OpenClub} club
 * @param {MatchSummary[]} matches
 */
function matchList(club, matches) {
  const item = (/** @type {MatchSummary} */ match) => ({
    title: match.totals.map((total, side) => sideLine(match, side, total)),
    detail: [
      `${dayIn(club, match.played_at)} · ${club.games.find(({ id }) => id === match.game)?.name} `,
      match.status !== "finished" && badge("info", t(`clubs.status_${match.status}`)),
      match.disputed && badge("warn", t("clubs.disputed")),
    ],
    href: `#/matches/${match.id}`,
  });
  return list(matches.map(item));
}

/** @type {(match: MatchSummary, side: number, total: number) => HTMLElement} */
function sideLine({ players, winner }, side, total) {
  const names = players.filter((player) => player.side === side).map(({ name }) => name);
  return h(
    "span",
    { class: winner === side ? "side-line winner" : "side-line" },
    h("span", { class: "grow" }, names.join(" & ")),
    winner === side && [icon("trophy"), spoken(t("clubs.winner"))],
    h("span", { class: "number" }, formatNumber(total)),
  );
}
