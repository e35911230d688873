// What every page of one club shares: the club, its heading and its tabs.

import { allGames } from "../games/catalog.js";
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { formatDate, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { page, tabs } from "../shell/page.js";

/** @import { Club, GameDescription, Season } from "../schema.js" */
/** @import { Children } from "../shell/dom.js" */

/**
 * @typedef {Club & Surroundings} OpenClub
 * @typedef {object} Surroundings
 * @property {string} url in the API
 * @property {string} path in this app
 * @property {boolean} keeps whether this account keeps the club's records
 * @property {Season[]} seasons
 * @property {GameDescription[]} games
 */

/**
 * @param {string} id
 * @returns {Promise<OpenClub>}
 */
export async function openClub(id) {
  const [url, path] = [`/v1/clubs/${id}`, `/clubs/${id}`];
  const [club, seasons, games] = await Promise.all([
    api.get(url),
    api.get(`${url}/seasons`),
    allGames(),
  ]);
  return { ...club, url, path, keeps: keeps(club.role), seasons: seasons.items, games };
}

/** @param {string} role */
export const keeps = (role) => role === "owner" || role === "secretary";

/**
 * @param {OpenClub} club
 * @param {string} current the tab
 * @param {Children} children
 */
export function clubPage(club, current, ...children) {
  const names = [
    "standings",
    "history",
    "changes",
    "tournaments",
    "players",
    "members",
    "files",
    "settings",
  ];
  const links = names
    .filter((name) => name !== "settings" || club.keeps)
    .map((name) => ({
      label: t(`clubs.tab_${name}`),
      href: `#${club.path}${name === "standings" ? "" : `/${name}`}`,
      current: name === current,
    }));
  const bar = tabs(t("clubs.pages"), links);
  const actions = h(
    "a",
    { class: "button primary small", href: `#/new?club=${club.id}` },
    icon("add"),
    t("clubs.new_match"),
  );
  return page({ title: club.name, back: "/clubs", actions, layout: "wide" }, bar, children);
}

/** @type {(club: OpenClub, player: {id: string, name: string}, query?: string) => HTMLElement} */
export const playerLink = (club, { id, name }, query = "") =>
  h("a", { class: "player", href: `#${club.path}/players/${id}${query}` }, name);

/**
 * The day on the club's calendar, wherever this device is.
 * @param {Club} club
 * @param {string} time
 * @param {"short" | "medium"} [dateStyle]
 */
export const dayIn = (club, time, dateStyle = "medium") =>
  formatDate(time, { dateStyle, timeZone: club.time_zone });

/** @param {{id: string, name: string}[]} things */
export const asOptions = (things) => things.map(({ id, name }) => ({ value: id, label: name }));
