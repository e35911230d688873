// What every page of one tournament shares: the tournament, its heading and its tabs.

import { openClub } from "../clubs/frame.js";
import { signOf } from "../games/catalog.js";
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { formatDate, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { notice, page, tabs } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { redraw } from "../shell/router.js";

/** @import { Tournament, TournamentEntrant } from "../schema.js" */
/** @import { OpenClub } from "../clubs/frame.js" */

/**
 * @typedef {Tournament & Surroundings} Evening
 * @typedef {object} Surroundings
 * @property {string} url in the API
 * @property {string} path in this app
 * @property {OpenClub} host
 * @property {import("../schema.js").TournamentStages} event its stages, of which it may be the only one
 * @property {boolean} organises whether this account may change it; nobody may while it is closed
 * @property {number} sign −1 where the lowest total wins, so that a penalty is added
 */

/**
 * @param {string} id
 * @returns {Promise<Evening>}
 */
export async function openEvening(id) {
  const [url, path] = [`/v1/tournaments/${id}`, `/tournaments/${id}`];
  const [tournament, event] = await Promise.all([api.get(url), api.get(`${url}/stages`)]);
  const host = await openClub(tournament.club);
  const sign = signOf(host.games.find(({ id }) => id === tournament.game));
  return {
    ...tournament,
    url,
    path,
    host,
    event,
    organises: host.keeps && !tournament.closed_at,
    sign,
  };
}

/**
 * @param {Evening} evening
 * @param {string} current the tab
 * @param {import("../shell/dom.js").Children} children
 */
export function eveningPage(evening, current, ...children) {
  const links = ["entrants", "tables", "ranking", "board", "settings"]
    .filter((name) => name !== "settings" || evening.organises)
    .map((name) => ({
      label: t(`tournaments.tab_${name}`),
      href: `#${evening.path}${name === "tables" ? "" : `/${name}`}`,
      current: name === current,
    }));
  const heading = {
    title: evening.name,
    subtitle: dayAndGame(evening.host, evening),
    back: `${evening.host.path}/tournaments`,
  };
  const bar = tabs(t("tournaments.pages"), links);
  return page(
    { ...heading, layout: "wide" },
    stageTabs(evening, current),
    bar,
    waitNotice(evening),
    children,
  );
}

/**
 * The stages of an event, each leading to the page that is open now.
 * @param {Evening} evening
 * @param {string} current the tab, or `event` for the list over all stages
 */
export function stageTabs({ id, path, event }, current) {
  const tab = { tables: "", event: "/ranking" }[current] ?? `/${current}`;
  const links = event.items.map((stage) => ({
    label: stage.name,
    href: `#/tournaments/${stage.id}${tab}`,
    current: stage.id === id && current !== "event",
  }));
  links.push({
    label: t("regulations.all_stages"),
    href: `#${path}/event`,
    current: current === "event",
  });
  return (
    event.items.length > 1 &&
    h("div", { class: "stages screen-only" }, tabs(t("regulations.stages"), links))
  );
}

/** @param {Evening} evening */
function waitNotice({ waits_for }) {
  if (!waits_for) return undefined;
  const { tournament, name, level: [one, other] = [] } = waits_for;
  const link = h("a", { href: `#/tournaments/${tournament}/entrants` }, name);
  return one
    ? notice("warn", h("p", {}, t("regulations.level_at_cut", { one, other }), " ", link))
    : notice("info", t("regulations.waits_for", { name }));
}

/** @param {Evening} evening */
export const addStageButton = ({ id, host }) =>
  host.keeps &&
  h(
    "div",
    { class: "screen-only" },
    linkButton(t("regulations.add_stage"), `${host.path}/tournaments/new?after=${id}`, "add"),
  );

/**
 * The tournament as it is played in a session, which may have a length of its own.
 * @type {(evening: Evening, session: import("../schema.js").TournamentSession) => Evening}
 */
export const during = (evening, { options, sheet_total }) => ({ ...evening, options, sheet_total });

/** @param {number} number */
export const poolName = (number) => t("regulations.pool_number", { number });

/** @type {(club: OpenClub, tournament: {day: string, game: string}) => string} */
export const dayAndGame = (club, { day, game }) =>
  `${formatDate(day)} · ${club.games.find(({ id }) => id === game)?.name ?? game}`;

/** @type {(label: string, path: string, picture: import("../shell/icons.js").IconName) => HTMLElement} */
export const linkButton = (label, path, picture) =>
  h("a", { class: "button small", href: `#${path}` }, icon(picture), label);

/**
 * A player, a pair or a side.
 * @param {TournamentEntrant[]} entrants
 */
export const namesOf = (...entrants) =>
  entrants.flatMap(({ players }) => players.map(({ name }) => name)).join(" & ");

/**
 * Who really sits there.
 * @param {TournamentEntrant} entrant
 */
export const sittersOf = ({ players, substitutes }) =>
  players.map(({ id, name }) => {
    const substitute = substitutes?.find(({ in_place_of }) => in_place_of === id)?.player.name;
    return substitute ? t("tournaments.plays_for", { substitute, name }) : name;
  });

/**
 * Draws the page again when another device draws a session or closes the evening.
 * @param {Evening} evening
 * @param {AbortSignal} signal
 * @param {(evening: Evening) => void} [onChange] shows any other change, and the evening as it is now
 */
export function followEvening(evening, signal, onChange) {
  const stage = (
    /** @type {Tournament} */ { sessions, planned_sessions, current_session, closed_at, waits_for },
  ) =>
    String([
      sessions.length,
      planned_sessions,
      current_session,
      closed_at,
      waits_for?.tournament,
      waits_for?.level,
    ]);
  /** @param {Tournament} now */
  function show(now) {
    if (stage(now) === stage(evening)) onChange?.(Object.assign(evening, now));
    else if (!signal.aborted) redraw();
  }
  return poll(() => api.get(evening.url), show, signal);
}

/** @param {TournamentEntrant[]} entrants */
export const entrantOptions = (entrants) =>
  entrants
    .map((entrant) => ({ value: String(entrant.number), label: namesOf(entrant) }))
    .sort((a, b) => a.label.localeCompare(b.label));
