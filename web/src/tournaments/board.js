// For the projector: who sits where, which tables are still playing, and the ranking.

import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { poll } from "./poll.js";
import { progressOf, seating } from "./seating.js";
import { rankingTable } from "./standings.js";

const TURN_MS = 8000;

/** @param {import("../shell/router.js").Visit} visit */
export default async function boardPage({ params, query, signal }) {
  const url = `/v1/tournaments/${params.tournament}`;
  /** @type {import("../schema.js").Tournament} */
  const { name } = await api.get(url);
  const [subtitle, tables, ranking] = [h("span"), pane(), pane()];

  /** @param {import("../schema.js").TournamentBoard} board */
  function show({ session, status, planned_sessions: planned, ...board }) {
    fill(
      subtitle,
      session
        ? t("tournaments.session_of", { number: session.number, planned })
        : t("tournaments.no_draw"),
    );
    tables.element.hidden = !session;
    if (session) tables.show(progressOf(session), seating(session));
    const heading = { open: "tournaments.tab_entrants", playing: "tournaments.so_far" };
    ranking.show(
      t(status === "finished" ? "tournaments.final" : heading[status]),
      rankingTable(board.ranking, board.ranked_by, { brief: true }),
    );
  }

  const ask = () => api.get(`${url}/board`, { session: query.get("session") });
  const trouble = await poll(ask, show, signal);
  const turning = setInterval(() => [tables, ranking].forEach((one) => one.turn()), TURN_MS);
  if (signal.aborted) clearInterval(turning);
  signal.addEventListener("abort", () => clearInterval(turning));
  return page(
    { title: name, subtitle, back: `/tournaments/${params.tournament}`, layout: "room" },
    trouble,
    h("div", { class: "hall" }, tables.element, ranking.element),
  );
}

/** Nobody scrolls a projector, so a pane turns its own pages, except while it has the focus. */
function pane() {
  const title = h("h2");
  const body = h("div", { class: "stack pane", role: "group", tabindex: 0 });
  return {
    element: h("section", { class: "stack" }, title, body),
    /** @type {(heading: string, content: import("../shell/dom.js").Child) => void} */
    show(heading, content) {
      const { scrollTop } = body;
      title.textContent = body.ariaLabel = heading;
      fill(body, content);
      body.scrollTop = scrollTop;
    },
    turn() {
      if (body.matches(":focus-within")) return;
      const atEnd = body.scrollTop + body.clientHeight >= body.scrollHeight - 1;
      body.scrollTo({ top: atEnd ? 0 : body.scrollTop + 0.75 * body.clientHeight });
    },
  };
}
