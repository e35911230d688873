// For the door: each name, in the order of the alphabet, with its table.

import { h } from "../shell/dom.js";
import { language, t } from "../shell/i18n.js";
import { table } from "../shell/page.js";
import { sittersOf } from "./frame.js";
import { openSession, printablePage } from "./printing.js";
import { isFirstGame, teamsOf } from "./seating.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function seatingListPage({ params }) {
  const [evening, session] = await openSession(params);
  const seated = session.tables.filter(isFirstGame).flatMap((place) =>
    teamsOf(place).flatMap((entrants) => {
      const team = entrants.flatMap(sittersOf);
      return team.map((name, index) => ({
        name,
        place: String(place.number),
        partner: team[1 - index],
      }));
    }),
  );
  const waiting = session.sitting_out
    .flatMap(({ players }) => players)
    .map(({ name }) => ({ name, place: t("tournaments.sitting_out"), partner: "" }));
  const rows = [...seated, ...waiting].sort((a, b) => a.name.localeCompare(b.name, language()));
  /** @type {(label: string, key: keyof typeof rows[0]) => any} */
  const column = (label, key) => ({ label, cell: (/** @type {any} */ row) => row[key] });
  const columns = [column(t("clubs.name"), "name"), column(t("tournaments.table"), "place")];
  if (seated.some(({ partner }) => partner))
    columns.push(column(t("tournaments.partner"), "partner"));
  const title = t("tournaments.seating_list");
  const names = h("div", { class: "panel seating-list" }, table(title, columns, rows));
  return printablePage(title, evening, session, names);
}
