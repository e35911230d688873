// For the projector: who sits where, which tables are still playing, and the ranking.

import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { progressOf, seating, sessionName } from "./seating.js";
import { rankingTable } from "./standings.js";

const TURN_MS = 8000;
/** Pages overlap, so that what one cuts off is whole on the next. */
const PAGE_SHARE = 0.75;
/** Browsers round scroll positions. */
const SCROLL_SLACK_PX = 2;

/** @import { TournamentBoard } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default function boardPage({ params, query, signal }) {
  const path = `/tournaments/${params.tournament}`;
  return boardOf(
    () => api.get(`/v1${path}/board`, { session: query.get("session") }),
    signal,
    path,
  );
}

/**
 * @param {() => Promise<TournamentBoard>} ask
 * @param {AbortSignal} signal
 * @param {string} [back]
 */
export async function boardOf(ask, signal, back) {
  let name = "";
  const [subtitle, tables, ranking] = [h("span"), pane(), pane()];

  /** @param {TournamentBoard} board */
  function show({ session, status, planned_sessions: planned, ...board }) {
    ({ name } = board);
    fill(
      subtitle,
      session
        ? sessionName(session.number, planned, session.method === "league" && session.day)
        : t("tournaments.no_draw"),
    );
    tables.element.hidden = !session;
    if (session) tables.show(progressOf(session), seating(session));
    const heading = status === "open" ? "tournaments.tab_entrants" : "tournaments.so_far";
    ranking.show(
      t(board.final ? "tournaments.final" : heading),
      rankingTable(board.ranking, board.ranked_by, {
        brief: matchMedia("(min-width: 60rem)").matches,
      }),
    );
  }

  const trouble = await poll(ask, show, signal);
  const turning = setInterval(() => [tables, ranking].forEach((one) => one.turn()), TURN_MS);
  if (signal.aborted) clearInterval(turning);
  signal.addEventListener("abort", () => clearInterval(turning));
  return page(
    { title: name, subtitle, back, layout: "room" },
    trouble,
    h("div", { class: "hall" }, tables.element, ranking.element),
  );
}

/** Nobody scrolls a projector, so a pane turns its own pages, except while it has the focus. */
function pane() {
  const title = h("h2");
  const position = h("span", { class: "pane-page" });
  const body = h("div", { class: "stack pane", role: "group", tabindex: 0 });
  const stride = () => PAGE_SHARE * body.clientHeight || 1;
  /** @param {number} top */
  const pageAt = (top) => 1 + Math.ceil(Math.max(top - SCROLL_SLACK_PX, 0) / stride());
  const lastPage = () => pageAt(body.scrollHeight - body.clientHeight);

  function showPosition() {
    const [number, count] = [pageAt(body.scrollTop), lastPage()];
    position.textContent = count > 1 ? t("tournaments.page_of", { number, count }) : "";
  }
  body.onscroll = showPosition;
  new ResizeObserver(showPosition).observe(body);

  return {
    element: h(
      "section",
      { class: "stack" },
      h("div", { class: "row spread" }, title, position),
      body,
    ),
    /** @type {(heading: string, content: import("../shell/dom.js").Child) => void} */
    show(heading, content) {
      const { scrollTop } = body;
      title.textContent = body.ariaLabel = heading;
      fill(body, content);
      body.scrollTop = scrollTop;
      showPosition();
    },
    turn() {
      if (body.matches(":focus-within")) return;
      body.scrollTo({ top: (pageAt(body.scrollTop) % lastPage()) * stride() });
    },
  };
}
