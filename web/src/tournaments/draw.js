// Drawing a session, and changing it while its tables have not begun.

import { api } from "../shell/api.js";
import { button, choice, field, numberIn, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { navigate, redraw } from "../shell/router.js";
import { entrantOptions } from "./frame.js";

/** @import { TournamentSession } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/**
 * @param {Evening} evening
 * @param {number} number the next session, or the last one again
 */
export function drawSession(evening, number) {
  const url = `${evening.url}/sessions`;
  const count = evening.entrants.filter(({ present }) => present).length;
  const seed = h("input", { inputmode: "numeric", autocomplete: "off" });
  let method = "lot";
  function draw() {
    const request = { number, method, seed: numberIn(seed) };
    const isNew = number > evening.sessions.length;
    return isNew ? api.post(url, request) : api.put(`${url}/${number}`, request);
  }
  dialog(t("tournaments.draw_session", { number }), (close) =>
    form(
      {
        submit: t("tournaments.draw"),
        onSubmit: () =>
          draw()
            .then(close)
            .then(() => navigate(evening.path)),
      },
      h("p", {}, t("tournaments.present_count", { count })),
      number > 1 &&
        choice({
          label: t("tournaments.method"),
          options: [
            { value: "lot", label: t("tournaments.by_lot") },
            { value: "standing", label: t("tournaments.by_standing") },
          ],
          value: method,
          onChange: (chosen) => (method = chosen),
        }),
      field(
        { label: t("tournaments.seed"), pointer: "/seed", hint: t("tournaments.seed_hint") },
        seed,
      ),
    ),
  );
}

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
    const again = () => (close(), drawSession(evening, session.number));
    const takeBack = () =>
      api
        .delete(url)
        .then(close)
        .then(() => navigate(evening.path));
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
  const tables = session.tables.map(({ entrants }) => entrants.map(({ number }) => swap(number)));
  const seated = tables.flat();
  const hasPlace = (/** @type {import("../schema.js").TournamentEntrant} */ entrant) =>
    [one, other].includes(entrant.number)
      ? entrant.present
      : session.sitting_out.some(({ number }) => number === entrant.number);
  const waiting = evening.entrants.filter(hasPlace).map(({ number }) => number);
  return { tables, sitting_out: waiting.filter((number) => !seated.includes(number)) };
}
