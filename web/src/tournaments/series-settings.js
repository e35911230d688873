// A new series, or the settings of one.

import { openClub } from "../clubs/frame.js";
import { api } from "../shell/api.js";
import { button, field, group } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { uuid } from "../shell/store.js";
import {
  absenceField,
  folded,
  labelled,
  listField,
  nameField,
  numberField,
  numbersField,
  shownIf,
  tickField,
  tieBreakField,
} from "./fields.js";
import { namesById, tournamentsOf } from "./source-fields.js";

/** @import { Series, SeriesPart, SeriesSettings, TournamentSummary } from "../schema.js" */

const TIE_BREAKS = [
  "best_part",
  "last_part",
  "all_parts",
  "attended",
  "points",
  "match_points",
  "wins",
  "difference",
  "all_tricks",
];
/** Of the tournaments that are not parts, so many stand open. */
const RECENT = 12;

/** @param {import("../shell/router.js").Visit} visit */
export default async function seriesSettingsPage({ params }) {
  const club = await openClub(params.club);
  const url = `${club.url}/series${params.series ? `/${params.series}` : ""}`;
  /** @type {[TournamentSummary[], {items: Series[]}, Partial<SeriesSettings>]} */
  const [tournaments, { items: all }, series] = await Promise.all([
    tournamentsOf(club),
    api.get(`${club.url}/series`),
    params.series ? api.get(url) : {},
  ]);
  const others = all.filter(({ id }) => id !== params.series);
  const parts = partsField(series.parts ?? [], tournaments, others);
  const rules = rulesFields(series);
  const options = { headers: { "Idempotency-Key": uuid() } };

  /** @param {Record<string, string>} values */
  async function onSubmit({ name }) {
    const settings = { name, parts: parts.value(), ...rules.value() };
    const { id } = await (params.series
      ? api.put(url, settings)
      : api.post(url, settings, options));
    navigate(`${club.path}/series/${id}`, { replace: true });
  }

  async function remove() {
    const question = {
      title: series.name ?? "",
      text: t("regulations.delete_series"),
      action: t("clubs.delete"),
    };
    if (!(await confirmed(question))) return;
    await api.delete(url);
    navigate(`${club.path}/tournaments`, { replace: true });
  }

  const back = params.series ? `${club.path}/series/${params.series}` : `${club.path}/tournaments`;
  const beside = params.series && button(t("clubs.delete"), remove, { kind: "danger" });
  return page(
    { title: series.name ?? t("regulations.new_series"), subtitle: club.name, back },
    h(
      "div",
      { class: "panel" },
      form(
        { submit: t("clubs.save"), onSubmit, beside },
        nameField(series.name),
        rules.element,
        parts.element,
      ),
    ),
  );
}

/** @param {Partial<SeriesSettings>} series */
function rulesFields(series) {
  const kinds = {
    ...labelled(["points", "match_points"], (one) => t(`tournaments.criterion_${one}`)),
    scale: t("regulations.by_scale"),
    places: t("tournaments.places"),
  };
  const by = listField(
    { label: t("tournaments.rank_by") },
    kinds,
    series.points_by_rank?.length ? "scale" : series.by,
  );
  const byScale = () => by.value() === "scale";
  const scale = numbersField(
    {
      label: t("regulations.scale"),
      pointer: "/points_by_rank",
      hint: t("regulations.scale_hint"),
    },
    series.points_by_rank,
  );
  const lower = numberField(
    { label: t("regulations.lower_ranks"), pointer: "/lower_ranks" },
    series.lower_ranks,
  );
  const best = numberField(
    { label: t("regulations.best_parts"), pointer: "/best", hint: t("regulations.empty_for_all") },
    series.best,
  );
  const pairs = tickField({ label: t("regulations.of_pairs") }, series.pairs);
  const orders = { total: t("tournaments.total"), average: t("clubs.mean") };
  const order = listField({ label: t("tournaments.order") }, orders, series.order);
  const minimum = numberField(
    { label: t("regulations.min_parts"), pointer: "/min_parts" },
    series.min_parts,
  );
  const tieBreaks = tieBreakField("/tie_breaks", TIE_BREAKS, series.tie_breaks ?? ["best_part"]);
  const missed = absenceField(
    { label: t("regulations.missed_part"), pointer: "/missed_points" },
    t("regulations.nothing"),
    series.missed_points,
  );
  const excused = absenceField(
    { label: t("regulations.with_notice"), pointer: "/excused_points" },
    t("regulations.as_without_notice"),
    series.excused_points,
  );
  return {
    element: [
      by.element,
      shownIf(by.input, byScale, h("div", { class: "stack" }, scale.element, lower.element)),
      best.element,
      pairs.element,
      folded(t("tournaments.tab_ranking"), order.element, minimum.element, tieBreaks.element),
      folded(t("regulations.absence"), missed.element, excused.element),
    ],
    value: () => ({
      ...(byScale()
        ? { points_by_rank: scale.value(), lower_ranks: lower.value() }
        : { by: by.value() }),
      best: best.value(),
      pairs: pairs.value(),
      order: order.value(),
      min_parts: minimum.value(),
      min_played: series.min_played,
      tie_breaks: tieBreaks.value(),
      missed_points: missed.value(),
      excused_points: excused.value(),
    }),
  };
}

/**
 * Every tournament and series of the club, to be ticked.
 * @param {SeriesPart[]} parts
 * @param {TournamentSummary[]} tournaments
 * @param {Series[]} series
 */
function partsField(parts, tournaments, series) {
  const names = namesById(tournaments);
  const partOf = (/** @type {string} */ id) =>
    parts.find((part) => (part.tournament ?? part.series) === id);
  const ofTournaments = tournaments.map(({ id, after }) => {
    const hasStages = Boolean(after) || tournaments.some((other) => other.after?.includes(id));
    return partField(names[id], { tournament: id }, partOf(id), hasStages);
  });
  const ofSeries = series.map(({ id, name }) => partField(name, { series: id }, partOf(id), false));
  const isShown = (/** @type {{isPart: boolean}} */ { isPart }, /** @type {number} */ at) =>
    isPart || at < RECENT;
  const earlier = ofTournaments.filter((one, at) => !isShown(one, at));
  const elements = (/** @type {{element: Node}[]} */ rows) => rows.map(({ element }) => element);
  const unlisted = parts.filter(({ tournament }) => tournament && !(tournament in names));
  return {
    element: group(
      { label: t("regulations.parts"), pointer: "/parts" },
      h("small", {}, t("regulations.parts_hint")),
      ofSeries.length > 0 && [h("h2", {}, t("regulations.series")), elements(ofSeries)],
      ofTournaments.length > 0 && h("h2", {}, t("clubs.tab_tournaments")),
      elements(ofTournaments.filter(isShown)),
      earlier.length > 0 && folded(t("tournaments.earlier"), elements(earlier)),
    ),
    // The oldest first, as the table's columns are.
    value: () => [
      ...unlisted,
      ...[...ofTournaments, ...ofSeries].toReversed().flatMap(({ value }) => value()),
    ],
  };
}

/**
 * @param {string} name
 * @param {SeriesPart} which
 * @param {SeriesPart | undefined} part as it is now, if it is one
 * @param {boolean} hasStages
 */
function partField(name, which, part, hasStages) {
  const tick = tickField({ label: name }, Boolean(part));
  const weight = h("input", {
    type: "number",
    min: 0.01,
    max: 100,
    step: 0.01,
    value: part?.weight ?? 1,
  });
  const always = tickField({ label: t("regulations.always_counts") }, part?.always);
  const stages = tickField({ label: t("regulations.with_all_stages") }, part?.all_stages);
  const details = h(
    "div",
    {
      class: "row part-details",
      role: "group",
      "aria-label": t("regulations.how_it_counts", { name }),
    },
    field({ label: t("regulations.weight") }, weight),
    always.element,
    hasStages && stages.element,
  );
  const chosen = () => ({
    ...which,
    weight: Number(weight.value || 1),
    always: always.value(),
    all_stages: stages.value(),
  });
  return {
    isPart: Boolean(part),
    element: h("div", {}, tick.element, shownIf(tick.input, tick.value, details)),
    value: () => (tick.value() ? [chosen()] : []),
  };
}
