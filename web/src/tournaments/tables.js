// The organiser's desk: the draw, the tables as they play, and their sheets.

import { publishButton } from "../clubs/publishing.js";
import { api } from "../shell/api.js";
import { client } from "../shell/client.js";
import { button, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { empty, notice } from "../shell/page.js";
import { navigate, redraw } from "../shell/router.js";
import { changeSeats, drawSession, moveSession } from "./draw.js";
import { eveningPage, followEvening, linkButton, openEvening } from "./frame.js";
import { decidingButtons } from "./meetings.js";
import { absenceButton } from "./mishaps.js";
import { acceptsSheet, enterSheet, waitingSheet } from "./paper.js";
import { poll } from "../shell/poll.js";
import { progressOf, seating, sessionName, tableKey } from "./seating.js";
import { sheetDesk } from "./sheet-desk.js";

/** @import { TournamentSession, TournamentTable } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function tablesPage({ params, query, signal }) {
  const evening = await openEvening(params.tournament);
  const asked = evening.sessions.find(({ number }) => number === Number(query.get("session")));
  const number = asked?.number ?? evening.current_session;
  const earlier = h("div");
  // A sheet has only its table's number, and would be typed into the wrong session.
  function showEarlier() {
    const { sessions, organises } = evening;
    const own = sessions.find((one) => one.number === number);
    const open = sessions.find(
      (one) => organises && one.tables_playing && one.day === own?.day && one.number < own.number,
    );
    earlier.hidden = !open;
    /** @param {{number: number}} session */
    const link = ({ number }) =>
      h("a", { href: `#${evening.path}?session=${number}` }, t("room.earlier_open", { number }));
    fill(earlier, open && notice("warn", link(open)));
  }
  await followEvening(evening, signal, showEarlier);
  showEarlier();
  if (!number) {
    const nothing = empty("play", t("tournaments.no_draw"), nextDraw(evening, true));
    return eveningPage(evening, "tables", nothing);
  }
  const [head, content] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const ask = () => api.get(`${evening.url}/sessions/${number}`);
  /** @type {TournamentSession} */
  let shown;
  /** It stays while the tables are drawn again, with what is being typed. @type {ReturnType<typeof sheetDesk> | undefined} */
  let desk;
  /** @param {TournamentSession} session */
  function show(session) {
    shown = session;
    // The next poll says so where the server is out of reach.
    if (evening.organises) desk ??= sheetDesk(session, () => ask().then(show, () => {}));
    desk?.show(session);
    fill(head, sessionHead(evening, session), callNotice(evening, session));
    fill(
      content,
      seating(session, (table) => [waitingSheet(table), tableActions(evening, session, table)]),
      sessionFoot(evening, session),
    );
  }
  const trouble = await poll(ask, show, signal);
  client.subscribe((news) => news === "match" && show(shown), signal);
  return eveningPage(evening, "tables", trouble, head, earlier, desk?.element, content);
}

/**
 * @param {Evening} evening
 * @param {boolean} isDue
 */
function nextDraw(evening, isDue) {
  const number = evening.sessions.length + 1;
  return (
    evening.organises &&
    !evening.waits_for &&
    number <= evening.planned_sessions &&
    button(t("tournaments.draw_session", { number }), () => drawSession(evening, number), {
      kind: isDue ? "primary" : "",
      id: "draw",
    })
  );
}

/**
 * @param {Evening} evening
 * @param {TournamentSession} session
 */
function sessionHead(evening, session) {
  const options = evening.sessions.map(({ number, day }) => ({
    value: String(number),
    label: sessionName(
      number,
      evening.planned_sessions,
      (evening.league || day !== evening.day) && day,
    ),
  }));
  const sessions = select(options, String(session.number), {
    id: "session",
    class: "session-choice",
    "aria-label": t("tournaments.session"),
  });
  sessions.onchange = () => navigate(`${evening.path}?session=${sessions.value}`);
  const isOver = session.tables.every(
    ({ status, undecided }) => status !== "playing" && !undecided,
  );
  return h(
    "div",
    { class: "row spread" },
    h(
      "div",
      { class: "row" },
      sessions,
      h("h2", { class: "session-progress" }, progressOf(session)),
    ),
    nextDraw(evening, isOver),
  );
}

/**
 * Until a sheet is typed, only the organiser knows that a session on paper is over.
 * @param {Evening} evening
 * @param {TournamentSession} session
 */
function callNotice(evening, { number, can_be_called }) {
  const call = () => api.patch(`${evening.url}/sessions/${number}`, { current: true }).then(redraw);
  return (
    can_be_called &&
    notice(
      "info",
      h("p", {}, t("room.board_shows", { number: Number(evening.current_session) })),
      button(t("room.call", { number }), call, { kind: "small", id: "call" }),
    )
  );
}

/**
 * @param {Evening} evening
 * @param {TournamentSession} session
 */
function sessionFoot(evening, session) {
  const path = `${evening.path}/sessions/${session.number}`;
  const canChange =
    evening.organises &&
    session.number === evening.sessions.length &&
    session.tables.some(({ begun }) => !begun);
  return [
    h(
      "div",
      { class: "row" },
      linkButton(t("tournaments.seating_list"), `${path}/seating`, "print"),
      evening.organises && linkButton(t("tournaments.table_sheets"), `${path}/sheets`, "qr"),
      evening.organises &&
        button(t("tournaments.change_day"), () => moveSession(evening, session), {
          kind: "small",
          id: "change-day",
        }),
      evening.host.keeps && publishButton(evening.url),
      canChange &&
        button(t("tournaments.change_seats"), () => changeSeats(evening, session), {
          kind: "small",
          icon: "edit",
          id: "change-seats",
        }),
    ),
    h("small", {}, t(`tournaments.drawn_by_${session.method}`, { seed: String(session.seed) })),
  ];
}

/**
 * @param {Evening} evening
 * @param {TournamentSession} session
 * @param {TournamentTable} table
 */
function tableActions(evening, session, table) {
  const label =
    table.status === "finished" ? "tournaments.correct_sheet" : "tournaments.enter_sheet";
  const href = `#/matches/${table.match}`;
  return h(
    "div",
    { class: "row" },
    h("small", { class: "table-code" }, table.join_code),
    h(
      "a",
      { class: "button small plain", href, id: `open-${tableKey(table)}` },
      t("tournaments.open"),
    ),
    evening.organises && table.status !== "finished" && absenceButton(evening, session, table),
    acceptsSheet(table) &&
      button(t(label), () => enterSheet(evening, session, table), {
        kind: "small",
        id: `sheet-${tableKey(table)}`,
      }),
    evening.organises && decidingButtons(evening, session, table),
  );
}
