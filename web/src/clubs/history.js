import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { queryString } from "../shell/http.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { badge, empty, list, panel } from "../shell/page.js";
import { Filters } from "./filters.js";
import { asOptions, clubPage, dayIn, openClub } from "./frame.js";
import { enterOldMatch } from "./old-match.js";

/** @import { MatchPage, MatchSummary } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

/**
 * Where the list stood when a match was opened from it.
 * @type {{address: string, count: number, top: number} | undefined}
 */
let place;

/** @param {import("../shell/router.js").Visit} visit */
export default async function historyPage({ params, query, signal }) {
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

  const address = location.hash;
  const left = place?.address === address ? place : undefined;
  let cursor = first.next_cursor;
  while (cursor && first.items.length < (left?.count ?? 0)) {
    const next = await load(cursor);
    first.items.push(...next.items);
    cursor = next.next_cursor;
  }
  const matches = matchList(club, first.items);
  matches.classList.add("history");
  matches.addEventListener("click", () => {
    place = { address, count: matches.children.length, top: scrollY };
  });
  if (left) {
    place = undefined;
    // After the router has put the page in, and has scrolled to its top.
    setTimeout(() => signal.aborted || scrollTo(0, left.top));
  }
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
      match.status !== "finished" &&
        badge("info", t(`clubs.status_${match.walkover ? "walkover" : match.status}`)),
      match.awaits_confirmation && badge("warn", t("clubs.unconfirmed")),
      match.disputed && badge("warn", t("clubs.disputed")),
    ],
    href: `#/matches/${match.id}${queryString({ from: location.hash.split("?")[1] })}`,
  });
  return list(matches.map(item));
}

/** @type {(match: MatchSummary, side: number, total: number) => HTMLElement} */
function sideLine({ players, winner, totals }, side, total) {
  const names = players.filter((player) => player.side === side).map(({ name }) => name);
  return h(
    "span",
    { class: winner === side ? "side-line winner" : "side-line" },
    h("span", { class: "grow" }, names.join(" & ")),
    winner === side && [icon("trophy"), spoken(t("clubs.winner"))],
    h(
      "span",
      { class: "number" },
      winner == null || totals.some(Boolean) ? formatNumber(total) : "–",
    ),
  );
}
