// When someone does not come to their table: a substitute, or a walkover.

import { api } from "../shell/api.js";
import { button, field, group, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { redraw } from "../shell/router.js";
import { namesOf } from "./frame.js";
import { putOffForm } from "./meetings.js";
import { tableKey, tableName } from "./seating.js";

/** @import { TournamentSession, TournamentTable } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @type {(evening: Evening, session: TournamentSession, table: TournamentTable) => Node} */
export function absenceButton(evening, session, table) {
  const url = `${evening.url}/sessions/${session.number}/tables/${table.number}/walkover`;
  const look = { kind: "small plain", id: `absence-${tableKey(table)}` };
  if (table.absent)
    return button(t("tournaments.play_after_all"), () => api.delete(url).then(redraw), look);
  const open = () =>
    dialog(tableName(table), (close) => {
      const done = () => redraw().then(close);
      return [
        substitution(evening, session, table, done),
        h("h3", {}, t("tournaments.walkover")),
        walkover(url, table, done),
        h("h3", {}, t("regulations.another_day")),
        putOffForm(evening, session, table, done),
      ];
    });
  return button(t("tournaments.someone_missing"), open, look);
}

/** @type {(evening: Evening, session: TournamentSession, table: TournamentTable, done: () => unknown) => Node} */
function substitution(evening, session, { entrants }, done) {
  const options = entrants.flatMap(({ number, players }) =>
    players.map(({ id, name }) => ({ value: `${number} ${id}`, label: name })),
  );
  /** @param {Record<string, string>} values */
  function onSubmit({ who, name, stays }) {
    const [number, in_place_of] = who.split(" ");
    const body = { player: { name }, in_place_of, session: stays ? undefined : session.number };
    return api.put(`${evening.url}/entrants/${number}/substitute`, body).then(done);
  }
  return form(
    { submit: t("tournaments.seat_substitute"), kind: "", onSubmit },
    field({ label: t("tournaments.in_place_of") }, select(options, null, { name: "who" })),
    field(
      {
        label: t("tournaments.substitute"),
        pointer: "/player",
        hint: t("tournaments.substitute_hint"),
      },
      h("input", { name: "name", autocomplete: "off", required: true }),
    ),
    field(
      { label: t("tournaments.substitute_stays") },
      h("input", { type: "checkbox", name: "stays", checked: !evening.league }),
    ),
  );
}

/** @type {(url: string, table: TournamentTable, done: () => unknown) => Node} */
const walkover = (url, { entrants }, done) =>
  form(
    {
      submit: t("tournaments.give_walkover"),
      kind: "danger",
      onSubmit: (ticked) => api.put(url, { absent: Object.keys(ticked).map(Number) }).then(done),
    },
    group(
      { label: t("tournaments.who_did_not_come"), pointer: "/absent" },
      entrants.map((entrant) =>
        field({ label: namesOf(entrant) }, h("input", { type: "checkbox", name: entrant.number })),
      ),
    ),
  );
