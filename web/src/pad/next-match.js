// What a table does once a match is over, and its evening so far.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { panel, table as grid } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { eveningOf, goOn, nextChange, sequelOf, tally, withOtherPartners } from "./evening.js";

/** @import { Match } from "../schema.js" */
/** @import { OpenMatch } from "./open-match.js" */

/** @param {OpenMatch} open */
export function nextMatch({ match, table, rights }) {
  const opened = sequelOf(match);
  if (opened) {
    return h("a", { class: "button primary", href: `#/matches/${opened}` }, t("pad.to_next"));
  }
  // At a tournament the draw decides who plays next.
  if (!rights.score || rights.place) return undefined;
  const { names } = table;

  /** @param {string[]} seated */
  const playing = (seated) => async () => {
    const { game, options, next_dealer: due } = match;
    // The deal goes on to the same person, wherever they now sit.
    const moved = seated[due] === names[due] ? -1 : seated.indexOf(names[due]);
    const players = seated.map((name) => ({ name }));
    const next = { game, options, players, first_dealer: moved < 0 ? due : moved };
    navigate(`/matches/${await goOn(match, next)}`);
  };
  const change = nextChange(eveningOf(match));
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
 * Takes a screen along when its table goes on. One that was opened afterwards stays, to look back.
 * @param {OpenMatch} open
 * @param {string} [page] below the match
 * @returns {() => void} to be called after every change
 */
export function following(open, page = "") {
  const hadGoneOn = open.match.status !== "playing" && sequelOf(open.match);
  return () => {
    const next = open.match.followed_by;
    if (next && !hadGoneOn && open.waiting.length === 0) navigate(`/matches/${next}${page}`);
  };
}

/** @param {Match} match */
export function eveningPanel(match) {
  const evening = eveningOf(match);
  if (evening.length < 2) return undefined;
  const isOneGame = evening.every(({ game }) => game === match.game);
  /** @typedef {ReturnType<typeof tally>[number]} Row */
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
    grid(t("pad.evening"), columns, tally(evening)),
    evening[0].follows && h("small", {}, t("pad.evening_in_part")),
  );
}
