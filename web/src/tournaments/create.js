import { openClub } from "../clubs/frame.js";
import { gamePicker } from "../games/picker.js";
import { api } from "../shell/api.js";
import { choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { uuid } from "../shell/store.js";
import { nameAndDay, rankingFields, sessionsField } from "./fields.js";

/** @import { TournamentPreset } from "../schema.js" */
/** @import { OpenClub } from "../clubs/frame.js" */

const LEAGUE = /** @type {const} */ ("league");

/** @param {import("../shell/router.js").Visit} visit */
export default async function createPage({ params }) {
  /** @type {[OpenClub, {items: TournamentPreset[]}]} */
  const [club, { items: presets }] = await Promise.all([
    openClub(params.club),
    api.get("/v1/tournament-presets"),
  ]);
  const options = { headers: { "Idempotency-Key": uuid() } };
  let terms = termsFields(club, presets[0], false);
  const place = h("div", { class: "stack" }, terms.element);

  /** @param {Record<string, string>} values */
  async function onSubmit({ name, day }) {
    const { id } = await api.post(
      `${club.url}/tournaments`,
      { name, day, ...terms.value() },
      options,
    );
    navigate(`/tournaments/${id}/entrants`, { replace: true });
  }

  // Swedish writes a day as a date input wants it.
  const today = new Date().toLocaleDateString("sv", { timeZone: club.time_zone });
  const ways = choice({
    label: t("tournaments.kind"),
    options: [
      ...presets.map((preset) => ({ value: preset, label: preset.name })),
      { value: LEAGUE, label: t("tournaments.league") },
      { value: undefined, label: t("tournaments.own_kind") },
    ],
    value: /** @type {TournamentPreset | typeof LEAGUE | undefined} */ (presets[0]),
    onChange(way) {
      terms = termsFields(club, way === LEAGUE ? undefined : way, way === LEAGUE);
      fill(place, terms.element);
    },
  });
  return page(
    { title: t("tournaments.new"), subtitle: club.name, back: `${club.path}/tournaments` },
    h(
      "div",
      { class: "panel" },
      form({ submit: t("tournaments.create"), onSubmit }, nameAndDay({ day: today }), ways, place),
    ),
  );
}

/**
 * @param {OpenClub} club
 * @param {TournamentPreset | undefined} preset nothing for a game and house rules of the club's choice
 * @param {boolean} league
 */
function termsFields(club, preset, league) {
  // A tournament's tables seat two or four.
  const games = club.games.map((game) => ({ ...game, seats: game.seats.filter((n) => n !== 3) }));
  const usual = (/** @type {string} */ game) => club.house_rules[game];
  const [{ id: game, default_seats: seats }] = games;
  const setup = { game, seats, options: { ...usual(game) } };
  /** The format, where the game has no partners. */
  function alone() {
    const { tables = [] } = (!preset && games.find(({ id }) => id === setup.game)) || {};
    if (!tables.some(({ seats, sides }) => seats === setup.seats && sides === seats))
      return undefined;
    return setup.seats === 2 ? "singles" : "four_singles";
  }
  let format = league ? "fixed_pairs" : "drawn_partners";
  const partners = choice({
    label: t("tournaments.partners"),
    pointer: "/format",
    options: [
      { value: "drawn_partners", label: t("tournaments.drawn_partners") },
      { value: "fixed_pairs", label: t("tournaments.fixed_pairs") },
    ],
    value: format,
    onChange: (chosen) => (format = chosen),
  });
  const onChange = () => (partners.hidden = league || Boolean(alone()));
  onChange();
  const sessions = sessionsField(preset?.terms.planned_sessions ?? 3);
  const ranking = rankingFields(
    preset?.terms.ranking ?? (league ? { by: "average", tie_breaks: ["wins", "difference"] } : {}),
  );
  return {
    element: [
      preset
        ? h("p", { class: "muted" }, preset.summary)
        : gamePicker({ games, setup, onChange, usual, compact: true }),
      partners,
      league ? h("p", { class: "muted" }, t("tournaments.league_hint")) : sessions.element,
      h("details", {}, h("summary", {}, t("tournaments.tab_ranking")), ranking.element),
    ],
    value: () => ({
      ...(preset ? { preset: preset.id } : { game: setup.game, options: setup.options }),
      format: alone() ?? format,
      ...(league ? { league } : { planned_sessions: sessions.value() }),
      ranking: ranking.value(),
    }),
  };
}
