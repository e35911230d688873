import { houseRules } from "../games/options.js";
import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { list, notice, panel } from "../shell/page.js";
import { navigate, redraw } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { clubPage, openClub } from "./frame.js";
import { seasonsPanel } from "./seasons.js";

/** @import { GameDescription } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function settingsPage({ params }) {
  const club = await openClub(params.club);
  if (!club.keeps) return clubPage(club, "settings", notice("info", t("clubs.settings_not_yours")));
  const zones = [...new Set([club.time_zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const confirms = h("input", { type: "checkbox", checked: club.confirms_results });
  const general = form(
    {
      submit: t("clubs.save"),
      onSubmit: (values) =>
        api.patch(club.url, { ...values, confirms_results: confirms.checked }).then(saidSaved),
      beside:
        club.role === "owner" &&
        button(t("clubs.delete_club"), () => deleteClub(club), { kind: "danger" }),
    },
    field(
      { label: t("clubs.club_name"), pointer: "/name" },
      h("input", { name: "name", value: club.name, autocomplete: "off" }),
    ),
    field(
      { label: t("clubs.time_zone"), pointer: "/time_zone", hint: t("clubs.time_zone_hint") },
      select(
        zones.map((value) => ({ value, label: value.replaceAll("_", " ") })),
        club.time_zone,
        { name: "time_zone" },
      ),
    ),
    field({ label: t("clubs.confirms"), hint: t("clubs.confirms_hint") }, confirms),
  );
  return clubPage(
    club,
    "settings",
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, panel(t("clubs.club"), general), seasonsPanel(club)),
      panel(
        t("games.house_rules"),
        h("p", { class: "muted" }, t("clubs.house_rules_hint")),
        list(club.games.map((game) => houseRulesRow(club, game))),
      ),
    ),
  );
}

async function saidSaved() {
  toast(t("clubs.saved"));
  await redraw();
}

/** @param {OpenClub} club */
function deleteClub(club) {
  /** @param {Record<string, string>} query */
  const onSubmit = (query) =>
    api
      .delete(club.url, undefined, { query, patient: true })
      .then(() => navigate("/clubs", { replace: true }));
  dialog(t("clubs.delete_club"), () =>
    form(
      { submit: t("clubs.delete"), kind: "danger", onSubmit },
      field(
        { label: t("clubs.club_name"), pointer: "/name", hint: t("clubs.delete_club_hint") },
        h("input", { name: "name", autocomplete: "off", required: true }),
      ),
    ),
  );
}

/**
 * @param {OpenClub} club
 * @param {GameDescription} game
 */
function houseRulesRow(club, game) {
  const saved = club.house_rules[game.id] ?? {};
  function edit() {
    const options = { ...saved };
    const onSave = () => api.put(`${club.url}/house-rules/${game.id}`, { options }).then(saidSaved);
    dialog(game.name, (close) =>
      form(
        { submit: t("clubs.save"), onSubmit: () => onSave().then(close) },
        houseRules(game, options),
      ),
    );
  }
  const changed = game.options.filter(({ name }) => name in saved).map(({ label }) => label);
  return {
    title: game.name,
    detail: changed.join(", ") || t("games.standard"),
    end: button(t("clubs.edit", { name: game.name }), edit, { kind: "plain round", icon: "edit" }),
  };
}
