// What a table does once a match is over, and its evening so far.

import { isSameName } from "../../../client/src/evening.js";
import { client } from "../shell/client.js";
import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { ApiError } from "../shell/http.js";
import { formatNumber, t } from "../shell/i18n.js";
import { notice, panel, table as grid } from "../shell/page.js";
import { navigate } from "../shell/router.js";

/** @import { Match } from "../schema.js" */
/** @import { OpenMatch } from "../games/open-match.js" */

/** @param {OpenMatch} open */
export function nextMatch(open) {
  const { match, table, rights, sequel: opened } = open;
  if (opened) {
    return h("a", { class: "button primary", href: `#/matches/${opened}` }, t("pad.to_next"));
  }
  // At a tournament the draw decides who plays next.
  if (!rights.score || rights.place) return undefined;
  const { names } = table;

  /** @param {string[]} seated */
  const playing = (seated) => async () => {
    const due = match.next_dealer;
    // The deal goes on to the same person, wherever they now sit.
    const moved = seated[due] === names[due] ? -1 : seated.indexOf(names[due]);
    const players = seated.map((name) => ({ name }));
    navigate(`/matches/${await open.goOn({ players, first_dealer: moved < 0 ? due : moved })}`);
  };
  const change = nextChange(open.evening);
  return [
    button(t("pad.rematch"), playing(names), { kind: "primary", id: "rematch" }),
    h(
      "div",
      { class: "row" },
      table.sides.length < names.length &&
        button(t("pad.change_partners"), playing(withOtherPartners(names)), { kind: "small" }),
      change &&
        button(
          t("pad.comes_in", { comes: change.comes, goes: names[change.seat] }),
          playing(names.with(change.seat, change.comes)),
          { kind: "small" },
        ),
      h("a", { class: "button small", href: `#/new?after=${match.id}` }, t("pad.other_table")),
    ),
  ];
}

/**
 * Opens the next match. Where another phone has opened a different one, the table chooses.
 * @param {Match} before
 * @param {import("../../../client/src/evening.js").Table} table
 * @returns {Promise<string | undefined>} the match to go to; nothing where the question was closed
 */
export async function followOn(before, table) {
  try {
    return await client.evenings.goOn(before, table);
  } catch (error) {
    const next = error instanceof ApiError && error.problem.next;
    const theirs = next && client.kept.standing(next).match;
    if (!theirs) throw error;
    const isUnplayed = theirs.status === "playing" && !theirs.rounds?.length && !theirs.current;
    return new Promise((go) => {
      /** Their match ends unplayed, so every phone follows on to this one. */
      async function instead() {
        await client.outbox.write(theirs.id, { action: "abandon_match" });
        go(await client.evenings.goOn(theirs, table));
      }
      dialog(t("pad.other_table"), () => [
        h("p", {}, t("app.already_followed"), " ", h("b", {}, namesOf(theirs).join(", "))),
        button(t("pad.to_next"), () => go(theirs.id), { kind: "primary" }),
        isUnplayed && button(t("pad.mine_instead"), instead),
      ]).addEventListener("close", () => go(undefined));
    });
  }
}

/**
 * Takes a screen along when its table goes on. One that was opened afterwards stays, to look back.
 * @param {OpenMatch} open
 * @param {string} [page] below the match
 * @returns {() => void} to be called after every change
 */
export function following(open, page = "") {
  let hasGoneOn = Boolean(open.sequel);
  return async () => {
    if (!open.sequel) hasGoneOn = false;
    if (hasGoneOn || !open.match.followed_by || open.waiting.length > 0) return;
    hasGoneOn = true;
    const id = await client.evenings.latest(open.match);
    if (!open.signal.aborted) navigate(`/matches/${id}${page}`);
  };
}

/** @param {OpenMatch} open */
export function eveningPanel({ match, evening }) {
  if (evening.length < 2) return undefined;
  const rows = client.evenings.tally(evening);
  const reopened = evening.find((one) => one !== match && one.status === "playing");
  const isOneGame = evening.every(({ game }) => game === match.game);
  /** @typedef {(typeof rows)[number]} Row */
  /** @type {(label: string, figure: "played" | "won" | "points") => any} */
  const column = (label, figure) => ({
    label,
    cell: (/** @type {Row} */ row) => formatNumber(row[figure]),
    numeric: true,
  });
  const columns = [
    { label: t("pad.players"), cell: (/** @type {Row} */ row) => row.name },
    column(t("pad.played"), "played"),
    column(t("pad.won"), "won"),
    ...(isOneGame ? [column(t("games.points"), "points")] : []),
  ];
  const before = { class: "button small", href: `#/matches/${match.follows}` };
  return panel(
    { title: t("pad.evening"), actions: h("a", before, t("pad.to_previous")) },
    grid(t("pad.evening"), columns, rows),
    reopened && notice("info", h("a", { href: `#/matches/${reopened.id}` }, t("pad.reopened"))),
    evening[0].follows && h("small", {}, t("pad.evening_in_part")),
  );
}

/** @param {Match} match */
export const namesOf = ({ players }) => players.map(({ name }) => name);

/**
 * Three of these give everyone each partner once.
 * @param {string[]} names by seat
 */
const withOtherPartners = ([first, second, ...rest]) => [first, ...rest, second];

/**
 * Whoever has waited longest comes in for whoever has played longest, if anyone is sitting out.
 * @param {Match[]} evening
 * @returns {{comes: string, seat: number} | undefined}
 */
function nextChange(evening) {
  const tables = evening.map(namesOf);
  const last = tables[tables.length - 1];
  /** @type {(name: string, sat: boolean) => number} */
  const lastTime = (name, sat) =>
    tables.findLastIndex((names) => names.some((one) => isSameName(one, name)) === sat);
  const everyone = client.evenings.tally(evening).map(({ name }) => name);
  const waiting = everyone.filter((name) => lastTime(name, true) < tables.length - 1);
  const [comes] = waiting.sort((a, b) => lastTime(a, true) - lastTime(b, true));
  const rested = last.map((name) => lastTime(name, false));
  return comes ? { comes, seat: rested.indexOf(Math.min(...rested)) } : undefined;
}
