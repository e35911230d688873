// For the projector: who sits where, which tables are still playing, and the ranking.

import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page, tabs } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { redraw } from "../shell/router.js";
import { bracket } from "./bracket.js";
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
    (stage) => `#/tournaments/${stage}/board`,
    path,
  );
}

/**
 * @param {() => Promise<TournamentBoard>} ask
 * @param {AbortSignal} signal
 * @param {(stage: string) => string} linkTo another stage's board
 * @param {string} [back]
 */
export async function boardOf(ask, signal, linkTo, back) {
  let name = "";
  const [subtitle, stages, tables, ranking] = [
    h("span"),
    h("div", { class: "stages" }),
    pane(),
    pane(),
  ];
  const hall = h("div", { class: "hall" }, tables.element, ranking.element);

  /** @param {TournamentBoard} board */
  function show({ session, status, planned_sessions: planned, ...board }) {
    // A public link moves on to the next stage by itself.
    if (name && name !== board.name) return void redraw();
    ({ name } = board);
    const links = board.stages.map(({ id, name }) => ({
      label: name,
      href: linkTo(id),
      current: id === board.id,
    }));
    stages.hidden = links.length < 2;
    fill(stages, tabs(t("regulations.stages"), links));
    fill(
      subtitle,
      session
        ? sessionName(session.number, planned, session.method === "league" && session.day)
        : t("tournaments.no_draw"),
    );
    // A bracket says who sits where.
    const entrants = board.ranking.map(({ entrant }) => entrant);
    tables.element.hidden = !session && !board.bracket;
    hall.classList.toggle("with-bracket", Boolean(board.bracket));
    if (board.bracket)
      tables.show(
        session ? progressOf(session) : t("regulations.bracket"),
        bracket(board.bracket, entrants),
      );
    else if (session) tables.show(progressOf(session), seating(session));
    const heading = status === "open" ? "tournaments.tab_entrants" : "tournaments.so_far";
    ranking.show(t(board.final ? "tournaments.final" : heading), [
      rankingTable(board.ranking, board.ranked_by, {
        brief: matchMedia("(min-width: 60rem)").matches,
        isKnockout: Boolean(board.bracket),
      }),
      h("small", {}, board.rule),
    ]);
  }

  const trouble = await poll(ask, show, signal);
  const turning = setInterval(() => [tables, ranking].forEach((one) => one.turn()), TURN_MS);
  if (signal.aborted) clearInterval(turning);
  signal.addEventListener("abort", () => clearInterval(turning));
  return page({ title: name, subtitle, back, actions: stages, layout: "room" }, trouble, hall);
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
