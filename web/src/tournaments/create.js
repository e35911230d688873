// A new tournament, or with `?after=` the next stage of one.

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
import { dayField, listField, nameField } from "./fields.js";
import { sourceFields, tournamentsOf } from "./source-fields.js";
import { termsFields } from "./terms-fields.js";

/** @import { Series, Tournament, TournamentPreset } from "../schema.js" */
/** @import { OpenClub } from "../clubs/frame.js" */

/**
 * A way to play: one of the server's presets, or a starting point for the club's own.
 * @typedef {Partial<Omit<TournamentPreset, "terms">> & {name: string, terms: import("./terms-fields.js").Terms}} Kind
 */

/** @param {import("../shell/router.js").Visit} visit */
export default async function createPage({ params, query }) {
  const after = query.get("after");
  /** @type {[OpenClub, {items: TournamentPreset[]}, {items: Series[]}, Tournament | null]} */
  const [club, { items: presets }, { items: allSeries }, earlier] = await Promise.all([
    openClub(params.club),
    api.get("/v1/tournament-presets"),
    api.get(`/v1/clubs/${params.club}/series`),
    after ? api.get(`/v1/tournaments/${after}`) : null,
  ]);
  const kinds = earlier ? stageKinds(earlier) : [...presets, ...ownKinds()];
  const sources =
    earlier &&
    sourceFields(await tournamentsOf(club), {
      entrants_from: [{ tournament: earlier.id, places: [1, earlier.pools ? 2 : 4] }],
    });
  const open = allSeries.filter(({ closed_at }) => !closed_at);
  const series = listField(
    { label: t("regulations.counts_for"), pointer: "/series" },
    { "": "–", ...Object.fromEntries(open.map(({ id, name }) => [id, name])) },
    query.get("series"),
  );
  const options = { headers: { "Idempotency-Key": uuid() } };
  let terms = kindFields(club, kinds[0], Boolean(earlier));
  const place = h("div", {}, terms.element);

  /** @param {Record<string, string>} values */
  async function onSubmit({ name, day }) {
    const request = {
      name,
      day,
      ...terms.value(),
      ...sources?.value(),
      series: series.value() || undefined,
    };
    const { id } = await api.post(`${club.url}/tournaments`, request, options);
    navigate(`/tournaments/${id}/entrants`, { replace: true });
  }

  // Swedish writes a day as a date input wants it.
  const today = new Date().toLocaleDateString("sv", { timeZone: club.time_zone });
  const ways = choice({
    label: t("tournaments.kind"),
    options: kinds.map((kind) => ({ value: kind, label: kind.name })),
    value: kinds[0],
    onChange(kind) {
      terms = kindFields(club, kind, Boolean(earlier));
      fill(place, terms.element);
    },
  });
  const heading = earlier
    ? {
        title: t("regulations.add_stage"),
        subtitle: earlier.name,
        back: `/tournaments/${after}/ranking`,
      }
    : { title: t("tournaments.new"), subtitle: club.name, back: `${club.path}/tournaments` };
  return page(
    heading,
    h(
      "div",
      { class: "panel" },
      form(
        { submit: earlier ? t("regulations.create_stage") : t("tournaments.create"), onSubmit },
        nameField(undefined),
        dayField(earlier && earlier.day > today ? earlier.day : today),
        open.length > 0 && series.element,
        sources?.element,
        ways,
        place,
      ),
    ),
  );
}

/** @returns {Kind[]} */
const ownKinds = () => [
  {
    name: t("tournaments.league"),
    summary: t("tournaments.league_hint"),
    terms: { league: true, ranking: { by: "average", tie_breaks: ["wins", "difference"] } },
  },
  { name: t("regulations.pools"), terms: { pools: 4, league: true } },
  { name: t("tournaments.own_kind"), terms: {} },
];

/**
 * A stage begins with the game and the house rules of the one before.
 * @param {Tournament} earlier
 * @returns {Kind[]}
 */
function stageKinds({ game, options, format }) {
  const isOneOnOne = format === "fixed_pairs" || format === "singles";
  const same = { game, options, format };
  /** @type {Kind} */
  const knockout = {
    name: t("regulations.knockout"),
    terms: { ...same, knockout: { places: "third" } },
  };
  return [
    ...(isOneOnOne ? [knockout] : []),
    { name: t("tournaments.sessions"), terms: same },
    { name: t("regulations.pools"), terms: { ...same, pools: 2, league: isOneOnOne } },
  ];
}

/**
 * @param {OpenClub} club
 * @param {Kind} kind
 * @param {boolean} isStage
 */
function kindFields(club, { id: preset, any_game, summary, terms }, isStage) {
  const hasOneGame = isStage || (preset && !any_game);
  // A tournament's tables seat two or four.
  const games = club.games
    .filter(({ id }) => !hasOneGame || id === terms.game)
    .map((game) => ({ ...game, seats: game.seats.filter((seats) => seats !== 3) }));
  /** @param {string} game */
  function usual(game) {
    if (game !== terms.game) return club.house_rules[game];
    const rules = Object.entries(club.house_rules[game] ?? {}).filter(
      ([name]) => name !== "target",
    );
    return { ...Object.fromEntries(rules), ...terms.options };
  }
  const first = games.find(({ id }) => id === terms.game) ?? games[0];
  const seats = terms.format ? (terms.format === "singles" ? 2 : 4) : first.default_seats;
  const setup = { game: first.id, seats, options: { ...usual(first.id) } };
  /** The format, where the game has no partners. */
  function alone() {
    const { tables = [] } = games.find(({ id }) => id === setup.game) ?? {};
    if (!tables.some(({ seats, sides }) => seats === setup.seats && sides === seats))
      return undefined;
    return setup.seats === 2 ? "singles" : "four_singles";
  }
  const needsPairs = Boolean(terms.league || terms.knockout);
  /** @type {string} */
  let format = needsPairs || terms.format === "fixed_pairs" ? "fixed_pairs" : "drawn_partners";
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
  const onChange = () => (partners.hidden = isStage || needsPairs || Boolean(alone()));
  onChange();
  const fields = termsFields(terms, "new");
  const fit = () => fields.fitSitOut(setup.options);
  return {
    element: h(
      "div",
      { class: "stack", oninput: fit, onchange: fit, onclick: fit },
      summary && h("p", { class: "muted" }, summary),
      gamePicker({ games, setup, onChange, usual, compact: true }),
      partners,
      fields.element,
    ),
    value: () => ({
      preset,
      game: preset && !any_game ? undefined : setup.game,
      options: setup.options,
      format: alone() ?? format,
      league: terms.league,
      ...fields.value(),
    }),
  };
}
