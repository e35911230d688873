// What every page of one tournament shares: the tournament, its heading and its tabs.

import { openClub } from "../clubs/frame.js";
import { signOf } from "../games/catalog.js";
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { formatDate, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { page, tabs } from "../shell/page.js";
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
 * @property {boolean} organises whether this account may change it; nobody may while it is closed
 * @property {number} sign −1 where the lowest total wins, so that a penalty is added
 */

/**
 * @param {string} id
 * @returns {Promise<Evening>}
 */
export async function openEvening(id) {
  const [url, path] = [`/v1/tournaments/${id}`, `/tournaments/${id}`];
  const tournament = await api.get(url);
  const host = await openClub(tournament.club);
  const sign = signOf(host.games.find(({ id }) => id === tournament.game));
  return { ...tournament, url, path, host, organises: host.keeps && !tournament.closed_at, sign };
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
  return page({ ...heading, layout: "wide" }, bar, children);
}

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
 */
export function followEvening(evening, signal) {
  const stage = (/** @type {Tournament} */ { sessions, current_session, closed_at }) =>
    String([sessions.length, current_session, closed_at]);
  /** @param {Tournament} now */
  const show = (now) => stage(now) !== stage(evening) && !signal.aborted && redraw();
  return poll(() => api.get(evening.url), show, signal);
}

/** @param {TournamentEntrant[]} entrants */
export const entrantOptions = (entrants) =>
  entrants
    .map((entrant) => ({ value: String(entrant.number), label: namesOf(entrant) }))
    .sort((a, b) => a.label.localeCompare(b.label));
