import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { navigate, redraw } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { nameAndDay, rankingFields, sessionsField } from "./fields.js";
import { eveningPage, openEvening } from "./frame.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function settingsPage({ params }) {
  const evening = await openEvening(params.tournament);
  const sessions = sessionsField(evening.planned_sessions);
  const ranking = rankingFields(evening.ranking);

  /** @param {Record<string, string>} values */
  async function onSubmit({ name, day }) {
    const change = { name, day, planned_sessions: sessions.value(), ranking: ranking.value() };
    await api.patch(evening.url, change);
    await redraw();
    toast(t("tournaments.saved"));
  }

  async function remove() {
    const text = t("tournaments.delete_warning");
    if (!(await confirmed({ title: evening.name, text, action: t("clubs.delete") }))) return;
    await api.delete(evening.url);
    navigate(`${evening.host.path}/tournaments`, { replace: true });
  }

  const beside = button(t("clubs.delete"), remove, { kind: "danger" });
  return eveningPage(
    evening,
    "settings",
    h(
      "div",
      { class: "panel" },
      form(
        { submit: t("clubs.save"), onSubmit, beside },
        h(
          "div",
          { class: "columns" },
          h(
            "div",
            { class: "stack" },
            nameAndDay(evening),
            sessions.element,
            h("small", {}, t("tournaments.end_early")),
          ),
          ranking.element,
        ),
      ),
    ),
  );
}
