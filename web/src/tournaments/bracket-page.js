// The bracket by itself, for the wall.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { bracket } from "./bracket.js";
import { openEvening } from "./frame.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function bracketPage({ params }) {
  const evening = await openEvening(params.tournament);
  /** @type {import("../schema.js").TournamentRanking} */
  const ranking = await api.get(`${evening.url}/ranking`);
  return page(
    {
      title: evening.name,
      subtitle: evening.event.items[0].id !== evening.id && evening.event.items[0].name,
      back: `${evening.path}/ranking`,
      actions: button(t("clubs.print"), () => print(), { kind: "primary", icon: "print" }),
      layout: "wide",
    },
    h("div", { class: "panel wall-bracket" }, bracket(ranking.bracket ?? [], evening.entrants)),
  );
}
