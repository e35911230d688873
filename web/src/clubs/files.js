import { api, download } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { loadMessages, t } from "../shell/i18n.js";
import { panel } from "../shell/page.js";
import { clubPage, asOptions, openClub } from "./frame.js";
import { importPanel } from "./import.js";
import { earlierImports } from "./import/earlier.js";
import { likelyLocale, localeOptions } from "./sheet-locales.js";

/** @param {import("../shell/router.js").Visit} visit */
export default async function filesPage({ params }) {
  const [club] = await Promise.all([openClub(params.club), loadMessages("import")]);
  if (!club.keeps)
    return clubPage(club, "files", h("div", { class: "columns" }, exportPanel(club)));
  const [players, earlier] = await Promise.all([
    api.get(`${club.url}/players`),
    earlierImports(club),
  ]);
  return clubPage(
    club,
    "files",
    importPanel(club, players.items),
    h("div", { class: "columns" }, exportPanel(club), earlier),
  );
}

/** @param {import("./frame.js").OpenClub} club */
function exportPanel(club) {
  const url = `${club.url}/export`;
  const rows = select(
    [
      { value: "matches", label: t("clubs.matches") },
      { value: "rounds", label: t("clubs.rounds") },
      { value: "standings", label: t("clubs.tab_standings") },
    ],
    "matches",
  );
  const period = select(
    [{ value: "", label: t("clubs.all_time") }, ...asOptions(club.seasons)],
    "",
  );
  const game = select([{ value: "", label: t("clubs.all_games") }, ...asOptions(club.games)], "");
  const locale = select(localeOptions(), likelyLocale());
  /** @param {string} format */
  function sheet(format) {
    const chosen = { rows: rows.value, season: period.value, game: game.value };
    return download(url, { format, locale: locale.value, ...chosen });
  }
  return panel(
    t("clubs.export"),
    h(
      "div",
      { class: "filters" },
      field({ label: t("clubs.contents") }, rows),
      field({ label: t("clubs.period") }, period),
      field({ label: t("import.which_games") }, game),
    ),
    field({ label: t("clubs.sheet_locale"), hint: t("clubs.sheet_locale_hint") }, locale),
    h(
      "div",
      { class: "row" },
      button("Excel", () => sheet("xlsx"), { kind: "primary", icon: "download" }),
      button("CSV", () => sheet("csv"), { icon: "download" }),
    ),
    h("p", { class: "muted" }, t("clubs.whole_club_hint")),
    h(
      "div",
      { class: "row" },
      button(t("clubs.whole_club"), () => download(url, { format: "json" }), { icon: "download" }),
    ),
  );
}
