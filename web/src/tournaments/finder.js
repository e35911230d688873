// On a player's own phone: their name, and where they sit next.

import { field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { recall, remember } from "../shell/store.js";
import { namesOf, sittersOf } from "./frame.js";
import { sidesOf, tableName } from "./seating.js";

/** @import { TournamentBoard, TournamentEntrant, TournamentSession } from "../schema.js" */

const MOST_SHOWN = 5;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function finder() {
  const name = h("input", { type: "search", id: "own-name", value: recall("own-name") });
  const found = h("div", { class: "tables", role: "status" });
  /** @type {TournamentBoard} */
  let board;

  function search() {
    const typed = plain(name.value);
    const everyone = new Map(entrantsOf(board).map((entrant) => [entrant.number, entrant]));
    const matching = [...everyone.values()]
      .map((entrant) => ({ entrant, names: sittersOf(entrant).map(plain) }))
      .filter(({ names }) => typed && names.some((one) => one.includes(typed)))
      .sort((a, b) => Number(b.names.includes(typed)) - Number(a.names.includes(typed)));
    fill(
      found,
      matching.slice(0, MOST_SHOWN).map(({ entrant }) => card(board, entrant)),
      typed && matching.length === 0 && h("p", {}, t("room.nobody_found")),
    );
  }
  name.oninput = () => {
    search();
    remember("own-name", name.value || null);
  };

  return {
    element: h("div", { class: "stack finder" }, field({ label: t("room.find") }, name), found),
    /** @param {TournamentBoard} now */
    show(now) {
      board = now;
      search();
    },
  };
}

/**
 * Fillers are not ranked, and a substitute is known only at the table.
 * @param {TournamentBoard} board
 */
const entrantsOf = ({ ranking, session }) => [
  ...ranking.map(({ entrant }) => entrant),
  ...(session?.tables.flatMap(({ entrants }) => entrants) ?? []),
];

/**
 * @param {TournamentBoard} board
 * @param {TournamentEntrant} entrant
 */
function card({ session, next_session: next, ranking, status }, entrant) {
  /** @param {TournamentEntrant} other */
  const isOwn = (other) => other.number === entrant.number;
  /** @param {TournamentSession} where */
  function tableIn({ tables }) {
    const own = tables.filter(({ entrants }) => entrants.some(isOwn));
    return own.find(({ status }) => status === "playing") ?? own.at(-1);
  }
  /** @param {TournamentSession} where */
  function place(where) {
    const table = tableIn(where);
    const away = where.sitting_out.some(isOwn) ? t("tournaments.sitting_out") : t("room.not_drawn");
    return [
      h("small", {}, t("tournaments.session_number", { number: where.number })),
      h("p", { class: "own-table" }, table ? tableName(table) : away),
      table && h("p", {}, sidesOf(table).join(" – ")),
    ];
  }
  const isDone = session && tableIn(session)?.status !== "playing";
  const standing = ranking.find((row) => isOwn(row.entrant) && row.played > 0);
  const hasFinished = isDone && tableIn(session);
  return h(
    "section",
    { class: "panel table-card" },
    h("h2", {}, namesOf(entrant)),
    !session && h("p", {}, t("tournaments.no_draw")),
    session && !hasFinished && place(session),
    isDone && next && place(next),
    hasFinished && !next && status !== "finished" && h("p", {}, t("room.wait_for_draw")),
    standing &&
      h(
        "small",
        {},
        t("room.own_rank", { rank: standing.rank, points: formatNumber(standing.points) }),
      ),
  );
}
