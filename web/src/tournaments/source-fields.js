// Where a stage's entrants come from.

import { api } from "../shell/api.js";
import { button, group } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { formatDate, t } from "../shell/i18n.js";
import { labelled, listField, numberField, shownIf, tickField } from "./fields.js";

/** @import { TournamentSource, TournamentSummary } from "../schema.js" */

const MOST_LISTED = 500;

/**
 * The club's tournaments, the latest first.
 * @param {import("../clubs/frame.js").OpenClub} club
 * @returns {Promise<TournamentSummary[]>}
 */
export const tournamentsOf = async (club) =>
  (await api.get(`${club.url}/tournaments`, { limit: MOST_LISTED })).items;

/** @param {TournamentSummary[]} tournaments */
export const namesById = (tournaments) =>
  Object.fromEntries(tournaments.map(({ id, name, day }) => [id, `${name} · ${formatDate(day)}`]));

/**
 * @param {TournamentSummary[]} others the club's other tournaments
 * @param {{entrants_from?: TournamentSource[], entrants_not_in?: string | null}} terms
 */
export function sourceFields(others, { entrants_from = [], entrants_not_in }) {
  const names = namesById(others);
  let sources = entrants_from.filter(({ tournament }) => tournament in names);
  /** @type {ReturnType<typeof sourceField>[]} */
  let rows = [];
  const place = h("div", { class: "stack" });
  const values = () => rows.map(({ value }) => value());

  /** @param {TournamentSource[]} changed */
  function draw(changed) {
    sources = changed;
    rows = sources.map((source, index) => sourceField(names, source, index));
    const remove = (/** @type {number} */ index) =>
      rows.length > 1 &&
      button(t("regulations.remove_source"), () => draw(values().toSpliced(index, 1)), {
        kind: "small",
      });
    fill(
      place,
      rows.map(({ element }, index) => [element, remove(index)]),
    );
  }
  function add() {
    const [all, unused] = [
      values(),
      others.find(({ id }) => !sources.some((one) => one.tournament === id)),
    ];
    draw([...all, { ...all.at(-1), tournament: (unused ?? others[0]).id }]);
  }
  draw(sources);

  const siblings = others.filter(({ after }) =>
    sources.some((one) => after?.includes(one.tournament)),
  );
  const notIn = listField(
    { label: t("regulations.not_in"), pointer: "/entrants_not_in" },
    { ...(!entrants_not_in && { "": "–" }), ...namesById(siblings) },
    entrants_not_in,
  );
  return {
    element: [
      place,
      others.length > 1 &&
        h("div", {}, button(t("regulations.add_source"), add, { kind: "small", icon: "add" })),
      siblings.length > 0 && notIn.element,
    ],
    value: () => ({ entrants_from: values(), entrants_not_in: notIn.value() || undefined }),
  };
}

/**
 * @param {Record<string, string>} names
 * @param {TournamentSource} source
 * @param {number} index
 */
function sourceField(names, { tournament, places, count, percent, overall, best_of_next }, index) {
  const from = listField({ label: t("regulations.entrants_from") }, names, tournament);
  const kinds = labelled(["places", "percent"], (one) => t(`regulations.quota_${one}`));
  const kind = listField(
    { label: t("regulations.who_goes_on") },
    kinds,
    places || count ? "places" : "percent",
  );
  const first = numberField({ label: t("regulations.from_place") }, places?.[0] ?? 1);
  const last = numberField({ label: t("regulations.to_place") }, places?.[1] ?? count ?? 2);
  const share = numberField(
    { label: t("regulations.percent") },
    percent ?? (places || count ? 20 : 100),
  );
  const next = numberField({ label: t("regulations.best_of_next") }, best_of_next);
  const together = tickField({ label: t("regulations.overall") }, overall);
  const byPlaces = () => kind.value() === "places";
  return {
    element: group(
      {
        label: t("regulations.source_number", { number: index + 1 }),
        pointer: `/entrants_from/${index}`,
      },
      h(
        "div",
        { class: "stack" },
        from.element,
        h(
          "div",
          { class: "filters" },
          kind.element,
          shownIf(kind.input, byPlaces, first.element),
          shownIf(kind.input, byPlaces, last.element),
          shownIf(kind.input, () => !byPlaces(), share.element),
          next.element,
        ),
        together.element,
      ),
    ),
    /** @returns {any} what was typed, which the server checks */
    value: () => ({
      tournament: from.value(),
      ...(byPlaces()
        ? { places: [first.value() ?? 1, last.value() ?? 0] }
        : { percent: share.value() ?? 0 }),
      best_of_next: next.value() ?? undefined,
      overall: together.value(),
    }),
  };
}
