// Filters live in the address, so that a link or the back button shows the same table.

import { field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { queryString } from "../shell/http.js";
import { formatDate, t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
import { asOptions } from "./frame.js";

/** @typedef {{id: string, name: string}} Named */

const DAYS = "days";

export class Filters {
  /**
   * @param {{seasons: Named[], games: Named[]}} club
   * @param {URLSearchParams} query
   */
  constructor(club, query) {
    this.club = club;
    this.chosen = Object.fromEntries(query);
  }

  /** The game and period, as the API takes them. */
  get scope() {
    const { game, period, from, to } = this.chosen;
    if (period !== DAYS) return { game, season: period };
    return from > to ? { game, from: to, to: from } : { game, from, to };
  }

  /** The game and period in words, for paper, which shows no filters. */
  get caption() {
    const { game, season, from, to } = this.scope;
    const named = [...this.club.seasons, ...this.club.games].filter(
      ({ id }) => id === season || id === game,
    );
    const days = (from || to) && [from, to].map((day) => (day ? formatDate(day) : "")).join(" – ");
    return h(
      "p",
      { class: "print-only" },
      [days, ...named.map(({ name }) => name)].filter(Boolean).join(" · "),
    );
  }

  /** The game and period, for a link to another page of the club. */
  get kept() {
    const { game, period, from, to } = this.chosen;
    return queryString({ game, period, from, to });
  }

  /**
   * The period and the game, then the page's own filters.
   * @param {HTMLElement[]} more
   */
  bar(...more) {
    const periods = [
      ...asOptions(this.club.seasons),
      { value: DAYS, label: t("clubs.other_days") },
    ];
    return h(
      "div",
      { class: "filters screen-only" },
      this.list("period", t("clubs.period"), t("clubs.all_time"), periods),
      this.list("game", t("games.game"), t("clubs.all_games"), asOptions(this.club.games)),
      this.chosen.period === DAYS && [this.#day("from"), this.#day("to")],
      more,
    );
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} usual what the list says while nothing is chosen
   * @param {{value: string, label: string}[]} options
   */
  list(name, label, usual, options) {
    const list = select([{ value: "", label: usual }, ...options], this.chosen[name], { id: name });
    list.onchange = () => this.#set(name, list.value);
    return field({ label }, list);
  }

  /** How many matches a player needs to be ranked among the others. */
  minimum() {
    const options = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50].map((count) => ({
      value: String(count),
      label: String(count),
    }));
    return this.list("min_played", t("clubs.min_played"), "–", options);
  }

  /** @param {"from" | "to"} name */
  #day(name) {
    const input = dayInput({ id: name, value: this.chosen[name] });
    // Each key changes the date, and drawing the page again would end the typing.
    let isTyped = false;
    const apply = () => {
      const isNew = input.value !== (this.chosen[name] ?? "");
      if (isNew && input.isConnected && input.validity.valid) this.#set(name, input.value);
    };
    input.onkeydown = ({ key }) => (key === "Enter" ? apply() : (isTyped = true));
    input.onpointerdown = () => (isTyped = false);
    input.onchange = () => isTyped || apply();
    input.onblur = apply;
    return field({ label: name === "from" ? t("clubs.from") : t("clubs.to") }, input);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    this.chosen[name] = value;
    history.replaceState(null, "", location.hash.split("?")[0] + queryString(this.chosen));
    redraw();
  }
}

/** @param {import("../shell/dom.js").Attributes} attributes */
export const dayInput = (attributes) =>
  h("input", { type: "date", min: "1900-01-01", max: "2999-12-31", ...attributes });
