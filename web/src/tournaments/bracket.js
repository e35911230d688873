// A knock-out as a bracket: a column for each round, from the first to the final.

import { h, spoken } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { namesOf } from "./frame.js";

/** @import { KnockoutBout, KnockoutRound, TournamentEntrant } from "../schema.js" */

/**
 * The way to the title, and below it the second lives and the matches for places.
 * @param {KnockoutRound[]} rounds
 * @param {TournamentEntrant[]} entrants
 */
export function bracket(rounds, entrants) {
  const names = new Map(entrants.map((entrant) => [entrant.number, namesOf(entrant)]));
  /** @type {[string, (bout: KnockoutBout) => boolean][]} */
  const parts = [
    [t("regulations.bracket"), ({ places, second_life }) => places[0] === 1 && !second_life],
    [t("regulations.second_life"), ({ second_life }) => second_life],
    [t("regulations.for_places"), ({ places }) => places[0] > 1],
  ];
  return parts.map(([title, belongs], index) => {
    const columns = rounds.map((round) => ({ ...round, bouts: round.bouts.filter(belongs) }));
    /** @type {(round: KnockoutRound, at: number) => HTMLElement} */
    const column = ({ session, bouts, by_lot }, at) =>
      h(
        "div",
        { class: "bracket-round" },
        bouts.length > 0 && h("h4", {}, roundName(session, bouts)),
        h(
          "ol",
          {
            class: index === 0 && !by_lot && feeds(bouts, columns[at + 1]?.bouts ?? []) && "feeds",
          },
          bouts.map((bout) => h("li", {}, boutCard(bout, names))),
        ),
      );
    return (
      columns.some(({ bouts }) => bouts.length > 0) &&
      h(
        "section",
        { class: "bracket-part" },
        h("h3", { class: index === 0 && "spoken" }, title),
        h(
          "div",
          { class: "bracket scroll", role: "group", "aria-label": title, tabindex: 0 },
          columns.map(column),
        ),
      )
    );
  });
}

/**
 * Whether each two neighbours lead to one meeting of the next round, so that lines may say so.
 * @param {KnockoutBout[]} bouts
 * @param {KnockoutBout[]} next
 */
const feeds = (bouts, next) =>
  bouts.length === 2 * next.length &&
  next.every(({ sides }, at) =>
    sides.every(
      ({ entrant }) =>
        entrant == null ||
        bouts
          .slice(2 * at, 2 * at + 2)
          .some((bout) => bout.sides.some((side) => side.entrant === entrant)),
    ),
  );

/** @type {(session: number, bouts: KnockoutBout[]) => string} */
const roundName = (session, [{ places }]) =>
  places[1] === 2 ? t("regulations.final") : t("tournaments.session_number", { number: session });

/**
 * @param {KnockoutBout} bout
 * @param {Map<number, string>} names
 */
function boutCard({ sides, places: [first, last], table }, names) {
  const note = [
    first > 1 &&
      (last - first > 1
        ? t("regulations.places_between", { first, last })
        : t("regulations.for_place", { place: first })),
    table && t("tournaments.table_number", { number: table }),
    sides.length === 1 && t("regulations.for_bye"),
  ];
  return h(
    "div",
    { class: "bout" },
    sides.map(({ entrant, score, through }) =>
      h(
        "p",
        { class: through && sides.length > 1 && "won" },
        h(
          "span",
          { class: "grow" },
          entrant ? names.get(entrant) : spoken(t("regulations.not_known")),
        ),
        score != null && h("span", { class: "number" }, formatNumber(score)),
        through && spoken(` (${t("regulations.goes_through")})`),
      ),
    ),
    h("small", {}, note.filter(Boolean).join(" · ")),
  );
}
