import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { formatDate, t } from "../shell/i18n.js";
import { badge, list, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { dayInput } from "./filters.js";

/** @import { OpenClub } from "./frame.js" */

/** @param {OpenClub} club */
export function seasonsPanel(club) {
  const rows = club.seasons.map((season) => ({
    title: [season.name, " ", season.closed_at && badge("good", t("clubs.closed"))],
    detail: `${formatDate(season.from)} – ${formatDate(season.to)}`,
    end: button(t("clubs.edit", { name: season.name }), () => editSeason(club, season), {
      kind: "plain round",
      icon: "edit",
    }),
  }));
  const actions = button(t("clubs.add_season"), () => editSeason(club), {
    kind: "small",
    icon: "add",
  });
  return panel(
    { title: t("clubs.seasons"), actions },
    rows.length ? list(rows) : h("p", { class: "muted" }, t("clubs.no_seasons")),
  );
}

/**
 * @param {OpenClub} club
 * @param {import("../schema.js").Season} [season] nothing for a new one
 */
function editSeason(club, season) {
  const url = `${club.url}/seasons${season ? `/${season.id}` : ""}`;
  /** @type {(name: "from" | "to", label: string) => HTMLElement} */
  const day = (name, label) =>
    field(
      { label, pointer: `/${name}` },
      dayInput({ name, value: season?.[name], required: true }),
    );
  dialog(season?.name ?? t("clubs.add_season"), (close) => {
    const done = () => redraw().then(close);
    async function remove() {
      const text = `${t("clubs.delete_season_text")} ${t("clubs.season_links_end")}`;
      const question = { title: season?.name ?? "", text };
      if (await confirmed({ ...question, action: t("clubs.delete") }))
        await api.delete(url).then(done);
    }
    return form(
      {
        submit: t("clubs.save"),
        onSubmit: (values) => (season ? api.put : api.post)(url, values).then(done),
        beside: season && button(t("clubs.delete"), remove, { kind: "danger" }),
      },
      field(
        { label: t("clubs.name"), pointer: "/name" },
        h("input", { name: "name", value: season?.name, autocomplete: "off" }),
      ),
      h("div", { class: "filters" }, day("from", t("clubs.from")), day("to", t("clubs.to"))),
    );
  });
}
