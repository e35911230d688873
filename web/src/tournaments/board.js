// For the projector: who sits where, which tables are still playing, and the ranking.

import { api } from "../shell/api.js";
import { button, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { queryString } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { page, tabs } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { redraw } from "../shell/router.js";
import { bracket } from "./bracket.js";
import { finder } from "./finder.js";
import { progressOf, seating, sessionName } from "./seating.js";
import { boardRanking } from "./standings.js";

const TURN_MS = 8000;
/** Pages overlap, so that what one cuts off is whole on the next. */
const PAGE_SHARE = 0.75;
/** Browsers round scroll positions. */
const SCROLL_SLACK_PX = 2;
/** With more entrants, a phone shows the long lists only when they are asked for. */
const MOST_UNFOLDED = 16;

/** @import { TournamentBoard } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default function boardPage({ params, query, signal }) {
  const path = `/tournaments/${params.tournament}`;
  return boardOf(
    () => api.get(`/v1${path}/board`, { session: query.get("session") }),
    signal,
    (stage, session) => `#/tournaments/${stage}/board${queryString({ session })}`,
    { asked: query.get("session"), back: path },
  );
}

/**
 * @param {() => Promise<TournamentBoard>} ask
 * @param {AbortSignal} signal
 * @param {(stage: string, session?: string) => string} linkTo another stage's or session's board
 * @param {{asked: string | null, back?: string}} place without a session that was `asked` for, the
 *   board follows the room
 */
export async function boardOf(ask, signal, linkTo, { asked, back }) {
  let name = "";
  const [subtitle, stages, tables, ranking] = [
    h("span"),
    h("div", { class: "stages" }),
    pane(),
    pane(),
  ];
  const [own, sessions] = [finder(), h("div")];
  const hall = h("div", { class: "hall" }, tables.element, ranking.element);

  /** @param {TournamentBoard} board */
  function show(board) {
    const { session, status, planned_sessions: planned } = board;
    // A public link moves on to the next stage by itself.
    if (name && name !== board.name) return void redraw();
    if (!name && !isProjector() && board.ranking.length > MOST_UNFOLDED)
      for (const one of [tables, ranking]) one.fold();
    ({ name } = board);
    own.show(board);
    if (sessions.dataset.drawn !== String(board.drawn_sessions)) {
      sessions.dataset.drawn = String(board.drawn_sessions);
      fill(sessions, sessionChoice(board, asked, linkTo));
    }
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
    ranking.show(
      t(board.final ? "tournaments.final" : heading),
      boardRanking(board, isProjector()),
    );
  }

  const trouble = await poll(ask, show, signal);
  const turning = setInterval(() => [tables, ranking].forEach((one) => one.turn()), TURN_MS);
  if (signal.aborted) clearInterval(turning);
  signal.addEventListener("abort", () => clearInterval(turning));
  const heading = { title: name, subtitle, back, actions: [stages, sessions] };
  return page({ ...heading, layout: "room" }, trouble, own.element, hall);
}

const isProjector = () => matchMedia("(min-width: 60rem)").matches;

/** @type {(board: TournamentBoard, asked: string | null, linkTo: Parameters<typeof boardOf>[2]) => HTMLElement | false} */
function sessionChoice({ id, drawn_sessions: length }, asked, linkTo) {
  const options = Array.from({ length }, (_, index) => ({
    value: String(index + 1),
    label: t("tournaments.session_number", { number: index + 1 }),
  }));
  const choice = select([{ value: "", label: t("room.current_session") }, ...options], asked, {
    class: "session-choice",
    "aria-label": t("tournaments.session"),
  });
  choice.onchange = () => (location.hash = linkTo(id, choice.value || undefined));
  return length > 1 && choice;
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

  const head = h("div", { class: "row spread" }, title, position);
  return {
    element: h("section", { class: "stack" }, head, body),
    fold() {
      const toggle = button(t("room.show_all"), () => set(!body.hidden), { kind: "small" });
      /** @param {boolean} isFolded */
      function set(isFolded) {
        body.hidden = isFolded;
        toggle.ariaExpanded = String(!isFolded);
      }
      set(true);
      head.append(toggle);
    },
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
