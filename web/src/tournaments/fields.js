// The parts of a tournament that can be set when it is created, and changed later.

import { dayInput } from "../clubs/filters.js";
import { field, group, numberIn, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { RankingRules } from "../schema.js" */

const CRITERIA = ["points", "wins", "difference", "best_session"];

/** @param {{name?: string, day?: string}} tournament */
export const nameAndDay = ({ name, day }) => [
  field(
    { label: t("clubs.name"), pointer: "/name" },
    h("input", { name: "name", value: name, autocomplete: "off" }),
  ),
  dayField(day),
];

/** @param {string | undefined} value */
export const dayField = (value) =>
  field(
    { label: t("tournaments.day"), pointer: "/day" },
    dayInput({ name: "day", value, required: true }),
  );

/** @param {number} planned */
export function sessionsField(planned) {
  const input = h("input", { inputmode: "numeric", value: planned, required: true });
  return {
    element: field({ label: t("tournaments.sessions"), pointer: "/planned_sessions" }, input),
    value: () => numberIn(input),
  };
}

/** @param {RankingRules} rules */
export function rankingFields(rules) {
  const criteria = CRITERIA.map((value) => ({ value, label: t(`tournaments.criterion_${value}`) }));
  let first = rules.by ?? "points";
  const by = select(
    [...criteria.slice(0, 2), { value: "average", label: t("tournaments.criterion_average") }],
    first,
  );
  const chosen = (rules.tie_breaks ?? CRITERIA).filter((criterion) => criterion !== first);
  const tieBreaks = [1, 2, 3].map((number) =>
    select([{ value: "", label: "–" }, ...criteria], chosen[number - 1], {
      "aria-label": t("tournaments.tie_break_number", { number }),
    }),
  );
  // What came first takes the place of the tie-break that now does.
  by.onchange = () => {
    for (const list of tieBreaks)
      if (list.value === by.value) list.value = first === "average" ? "" : first;
    first = /** @type {typeof first} */ (by.value);
  };
  const minimum = h("input", { inputmode: "numeric", value: rules.min_played });
  const dropWorst = h("input", { type: "checkbox", checked: rules.drop_worst });
  const sitOutPoints = h("input", { inputmode: "numeric", value: rules.sit_out_points });
  const sitOutOutcome = select(
    ["loss", "draw", "win"].map((value) => ({ value, label: t(`tournaments.outcome_${value}`) })),
    rules.sit_out_outcome ?? "draw",
  );
  const sitOut = {
    label: t("tournaments.sit_out_points"),
    hint: t("tournaments.sit_out_hint"),
    pointer: "/ranking/sit_out_points",
  };
  return {
    element: h(
      "div",
      { class: "stack" },
      field({ label: t("tournaments.rank_by") }, by),
      group(
        { label: t("tournaments.tie_breaks"), pointer: "/ranking/tie_breaks" },
        h("div", { class: "filters" }, tieBreaks),
      ),
      field({ label: t("clubs.min_played"), pointer: "/ranking/min_played" }, minimum),
      field({ label: t("tournaments.drop_worst") }, dropWorst),
      field(sitOut, sitOutPoints),
      field({ label: t("tournaments.sit_out_outcome") }, sitOutOutcome),
    ),
    value: () => ({
      by: by.value,
      tie_breaks: tieBreaks.map(({ value }) => value).filter(Boolean),
      min_played: numberIn(minimum) ?? 0,
      drop_worst: dropWorst.checked,
      sit_out_points: numberIn(sitOutPoints),
      sit_out_outcome: sitOutOutcome.value,
    }),
  };
}
