// One table by itself: putting it off, a deciding game, and who goes through.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
import { dayField } from "./fields.js";
import { namesOf } from "./frame.js";
import { tableKey, tableName } from "./seating.js";

/** @import { TournamentSession, TournamentTable } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @type {(evening: Evening, session: TournamentSession, table: TournamentTable) => string} */
const urlOf = (evening, session, table) =>
  `${evening.url}/sessions/${session.number}/tables/${table.number}`;

/** @type {(evening: Evening, session: TournamentSession, table: TournamentTable, done: () => unknown) => Node} */
export const putOffForm = (evening, session, table, done) =>
  form(
    {
      submit: t("regulations.put_off"),
      kind: "",
      onSubmit: (change) => api.patch(urlOf(evening, session, table), change).then(done),
    },
    dayField(table.day ?? session.day),
  );

/**
 * For a meeting whose games have given no winner.
 * @type {(evening: Evening, session: TournamentSession, table: TournamentTable) => import("../shell/dom.js").Child}
 */
export function decidingButtons(evening, session, table) {
  const url = urlOf(evening, session, table);
  const canName = table.undecided ? !evening.meeting?.first_to || table.absent : table.through;
  const name = () =>
    dialog(tableName(table), (close) => [
      h("p", {}, t("regulations.who_goes_through")),
      table.entrants.map((entrant) =>
        button(namesOf(entrant), () =>
          api.patch(url, { through: entrant.number }).then(redraw).then(close),
        ),
      ),
    ]);
  return [
    table.undecided &&
      !table.absent &&
      button(t("regulations.deciding_game"), () => api.post(`${url}/games`).then(redraw), {
        kind: "small primary",
        id: `game-${tableKey(table)}`,
      }),
    Boolean(evening.knockout && canName) &&
      session.number === evening.sessions.length &&
      button(t("regulations.who_goes_through"), name, {
        kind: "small",
        id: `through-${tableKey(table)}`,
      }),
  ];
}
