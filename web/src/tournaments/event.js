// The list over all stages of an event.

import { rankingActions } from "../clubs/publishing.js";
import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { empty, page, panel, table } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { addStageButton, dayAndGame, openEvening, stageTabs } from "./frame.js";
import { rankColumn } from "./standings.js";

/** @import { TournamentEventStanding } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function eventPage({ params }) {
  const evening = await openEvening(params.tournament);
  const { items, ranking, rule, final } = evening.event;
  const columns = [
    rankColumn(),
    {
      label: t("clubs.name"),
      cell: (/** @type {TournamentEventStanding} */ { players }) =>
        h("span", { class: "player" }, players.map(({ name }) => name).join(" & ")),
    },
    {
      label: t("regulations.stage"),
      cell: (/** @type {TournamentEventStanding} */ { stage }) => items[stage].name,
    },
  ];
  const action = t("regulations.close_stages");
  async function closeAll() {
    if (!(await confirmed({ title: action, text: t("clubs.close_text"), action }))) return;
    // The last stage first, so that nothing is closed while the final is still being played.
    for (const { id } of items.toReversed()) await api.post(`/v1/tournaments/${id}/close`);
    await redraw();
  }
  const canClose = !final && evening.host.role !== "member" && ranking.length > 0;
  return page(
    {
      title: items[0].name,
      subtitle: dayAndGame(evening.host, evening),
      back: `${evening.host.path}/tournaments`,
      layout: "wide",
    },
    stageTabs(evening, "event"),
    ranking.length === 0
      ? empty("trophy", t("tournaments.no_draw"))
      : panel(
          {
            title: final ? t("tournaments.final") : t("tournaments.so_far"),
            actions: rankingActions(`${evening.url}/stages`, {}, false),
          },
          h("div", { class: "ranking" }, table(t("regulations.all_stages"), columns, ranking)),
          h("small", {}, rule),
        ),
    h(
      "div",
      { class: "row screen-only" },
      addStageButton(evening),
      canClose && button(action, closeAll, { kind: "small" }),
    ),
  );
}
