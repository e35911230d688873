import { houseRules } from "../games/options.js";
import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { list, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { clubPage, openClub } from "./frame.js";
import { seasonsPanel } from "./seasons.js";

/** @import { GameDescription } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function settingsPage({ params }) {
  const club = await openClub(params.club);
  const zones = [...new Set([club.time_zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const confirms = h("input", { type: "checkbox", checked: club.confirms_results });
  const general = form(
    {
      submit: t("clubs.save"),
      onSubmit: (values) => save(club, { ...values, confirms_results: confirms.checked }),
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

/**
 * @param {OpenClub} club
 * @param {object} change
 */
async function save(club, change) {
  await api.patch(club.url, change);
  toast(t("clubs.saved"));
  await redraw();
}

/**
 * @param {OpenClub} club
 * @param {GameDescription} game
 */
function houseRulesRow(club, game) {
  const saved = club.house_rules[game.id] ?? {};
  function edit() {
    const options = { ...saved };
    const house_rules = { ...club.house_rules, [game.id]: options };
    dialog(game.name, (close) =>
      form(
        { submit: t("clubs.save"), onSubmit: () => save(club, { house_rules }).then(close) },
        houseRules(game, options, `/house_rules/${game.id}`),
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
