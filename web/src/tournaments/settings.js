import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { notice } from "../shell/page.js";
import { navigate, redraw } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { dayField, nameField } from "./fields.js";
import { eveningPage, openEvening } from "./frame.js";
import { sourceFields, tournamentsOf } from "./source-fields.js";
import { termsFields } from "./terms-fields.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function settingsPage({ params }) {
  const evening = await openEvening(params.tournament);
  if (!evening.host.keeps)
    return eveningPage(evening, "settings", notice("info", t("clubs.settings_not_yours")));
  const isOpen = evening.status === "open";
  const terms = termsFields(evening, isOpen ? "open" : "drawn");
  const others = isOpen && evening.entrants_from && (await tournamentsOf(evening.host));
  const sources = others
    ? sourceFields(
        others.filter(({ id }) => id !== evening.id),
        evening,
      )
    : undefined;

  /** @param {Record<string, string>} values */
  async function onSubmit({ name, day }) {
    const change = { name, day, ...terms.value(), ...sources?.value() };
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
            nameField(evening.name),
            dayField(evening.day),
            sources?.element,
          ),
          terms.element,
        ),
      ),
    ),
  );
}
