// Drawing a session, and changing it while its tables have not begun.

import { api } from "../shell/api.js";
import { button, choice, field, numberIn, select } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { notice } from "../shell/page.js";
import { navigate, redraw } from "../shell/router.js";
import { dayField, numberField } from "./fields.js";
import { entrantOptions } from "./frame.js";
import { isFirstGame } from "./seating.js";
import { DRAWS } from "./terms-fields.js";

/** @import { TournamentSession } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/**
 * @param {Evening} evening
 * @param {number} number the next session, or the last one again
 */
export async function drawSession(evening, number) {
  const url = `${evening.url}/sessions`;
  /** @type {[import("../schema.js").Tournament, TournamentSession | false]} */
  const [now, before] = await Promise.all([
    api.get(evening.url),
    number > 1 && api.get(`${url}/${number - 1}`),
  ]);
  const count = now.entrants.filter(({ present, status }) => present && !status).length;
  const missing = now.sessions
    .slice(0, number - 1)
    .reduce((sum, one) => sum + one.tables_playing, 0);
  const seed = h("input", { inputmode: "numeric", autocomplete: "off" });
  const usualDay = now.sessions[number - 1]?.day ?? (before ? before.day : now.day);
  const isOneOnOne = now.format === "fixed_pairs" || now.format === "singles";
  const methods = DRAWS.filter((one) =>
    one === "rotation" ? isOneOnOne : one === "lot" || number > 1,
  );
  const hasSchedule = now.league || Boolean(now.knockout);
  /** @type {string} */
  let method =
    [now.draw, before && before.method].find((one) => one && methods.includes(one)) || "lot";
  const usualLength =
    now.session_lengths?.[number - 1] ?? Number(now.options.target ?? now.options.rounds);
  const length = numberField(
    {
      label: now.options.target ? t("regulations.target") : t("regulations.deals"),
      pointer: "/length",
    },
    usualLength,
  );
  /** @param {Record<string, string>} values */
  function draw({ day }) {
    const how = hasSchedule ? {} : { method, seed: numberIn(seed) };
    const request = {
      number,
      ...how,
      length: (usualLength && length.value() !== usualLength && length.value()) || undefined,
      day: day === now.day && !evening.league ? undefined : day,
    };
    return number > evening.sessions.length
      ? api.post(url, request)
      : api.put(`${url}/${number}`, request);
  }
  const byChance = [
    h("p", {}, t("tournaments.present_count", { count })),
    missing > 0 && notice("warn", t("tournaments.sheets_missing", { count: missing })),
    methods.length > 1 &&
      choice({
        label: t("tournaments.method"),
        options: methods.map((value) => ({ value, label: t(`tournaments.by_${value}`) })),
        value: method,
        onChange: (chosen) => (method = chosen),
      }),
    field(
      { label: t("tournaments.seed"), pointer: "/seed", hint: t("tournaments.seed_hint") },
      seed,
    ),
  ];
  const shown = `${evening.path}?session=${number}`;
  dialog(t("tournaments.draw_session", { number }), (close) =>
    form(
      {
        submit: t("tournaments.draw"),
        onSubmit: (values) =>
          draw(values)
            .then(close)
            .then(() => navigate(shown)),
      },
      !hasSchedule && byChance,
      Boolean(usualLength) && length.element,
      dayField(usualDay),
    ),
  );
}

/** @type {(evening: Evening, session: TournamentSession) => unknown} */
export const moveSession = (evening, { number, day }) =>
  dialog(t("tournaments.change_day"), (close) =>
    form(
      {
        submit: t("clubs.save"),
        onSubmit: (change) =>
          api.patch(`${evening.url}/sessions/${number}`, change).then(close).then(redraw),
      },
      dayField(day),
    ),
  );

/**
 * @param {Evening} evening
 * @param {TournamentSession} session
 */
export function changeSeats(evening, session) {
  const url = `${evening.url}/sessions/${session.number}`;
  const begun = session.tables.filter((table) => table.begun).flatMap((table) => table.entrants);
  const inSession = [...session.tables.flatMap((table) => table.entrants), ...session.sitting_out];
  const movable = evening.entrants.filter(
    ({ number, present }) =>
      (present || inSession.some((other) => other.number === number)) &&
      begun.every((other) => other.number !== number),
  );
  const options = entrantOptions(movable);
  dialog(t("tournaments.change_seats"), (close) => {
    const again = () => drawSession(evening, session.number).then(close);
    async function takeBack() {
      const action = t("tournaments.take_back");
      if (!(await confirmed({ title: action, text: t("tournaments.take_back_text"), action })))
        return;
      await api.delete(url);
      close();
      navigate(evening.path);
    }
    /** @param {Record<string, string>} values */
    const onSubmit = ({ one, other }) =>
      api
        .put(url, swapped(evening, session, Number(one), Number(other)))
        .then(close)
        .then(redraw);
    return [
      h("p", { class: "muted" }, t("tournaments.swap_hint")),
      form(
        { submit: t("tournaments.swap"), onSubmit },
        field({ label: t("tournaments.swap_one") }, select(options, null, { name: "one" })),
        field(
          { label: t("tournaments.swap_other") },
          select(options, options[1].value, { name: "other" }),
        ),
      ),
      begun.length === 0 &&
        h(
          "div",
          { class: "row" },
          button(t("tournaments.draw_again"), again, { kind: "small" }),
          button(t("tournaments.take_back"), takeBack, { kind: "small danger" }),
        ),
    ];
  });
}

/**
 * Whoever gives up a seat to a late arrival sits out, unless they have gone home.
 * @param {Evening} evening
 * @param {TournamentSession} session
 * @param {number} one
 * @param {number} other
 */
function swapped(evening, session, one, other) {
  const swap = (/** @type {number} */ number) =>
    number === one ? other : number === other ? one : number;
  const tables = session.tables
    .filter(isFirstGame)
    .map(({ entrants }) => entrants.map(({ number }) => swap(number)));
  const seated = tables.flat();
  const hasPlace = (/** @type {import("../schema.js").TournamentEntrant} */ entrant) =>
    [one, other].includes(entrant.number)
      ? entrant.present
      : session.sitting_out.some(({ number }) => number === entrant.number);
  const waiting = evening.entrants.filter(hasPlace).map(({ number }) => number);
  return { tables, sitting_out: waiting.filter((number) => !seated.includes(number)) };
}
