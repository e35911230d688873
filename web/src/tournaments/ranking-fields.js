// How a tournament is ranked, and what absence is worth.

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import {
  absenceField,
  labelled,
  listField,
  numberField,
  shownIf,
  tickField,
  tieBreakField,
} from "./fields.js";

const FIRST = ["points", "wins", "match_points", "average"];
const USUAL = ["points", "wins", "difference", "best_session"];
const MORE = ["head_to_head", "opponents", "all_sessions", "games_won", "all_tricks", "lot"];

/** @param {import("../schema.js").RankingRules} rules */
export function rankingFields(rules) {
  /** @type {(name: string, label: string, hint?: string) => {label: string, pointer: string, hint?: string}} */
  const about = (name, label, hint) => ({ label, pointer: `/ranking/${name}`, hint });
  let first = String(rules.by ?? "points");
  const names = labelled(FIRST, (one) => t(`tournaments.criterion_${one}`));
  const by = listField({ label: t("tournaments.rank_by") }, names, first);
  const tieBreaks = tieBreakField(
    "/ranking/tie_breaks",
    [...new Set([...USUAL, ...FIRST, ...MORE])],
    (rules.tie_breaks ?? USUAL).filter((criterion) => criterion !== first),
  );
  // If the new first criterion was a tie-break, the old first one takes its place there.
  by.input.onchange = () => {
    for (const list of tieBreaks.lists)
      if (list.value === by.value()) list.value = first === "average" ? "" : first;
    first = by.value();
  };
  const given = { win: 2, draw: 1, loss: 0, bye: null, ...rules.match_points };
  const scale = Object.entries(given).map(([name, points]) => ({
    name,
    ...numberField(about(`match_points/${name}`, t(`regulations.for_${name}`)), points),
  }));
  const hasScale = () => [by.value(), ...tieBreaks.value()].includes("match_points");
  const best = numberField(
    about("best", t("regulations.best_sessions"), t("regulations.empty_for_all")),
    rules.best,
  );
  const dropWorst = tickField({ label: t("tournaments.drop_worst") }, rules.drop_worst);
  const minimum = numberField(about("min_played", t("clubs.min_played")), rules.min_played);
  const allTricks = tickField({ label: t("regulations.count_all_tricks") }, rules.all_tricks);

  const sitOut = numberField(
    about("sit_out_points", t("tournaments.sit_out_points"), t("tournaments.sit_out_hint")),
    rules.sit_out_points,
  );
  const sitOutOutcome = listField(
    { label: t("tournaments.sit_out_outcome") },
    labelled(["loss", "draw", "win"], (one) => t(`tournaments.outcome_${one}`)),
    rules.sit_out_outcome ?? "draw",
  );
  const sitOutTricks = numberField(
    about("sit_out_all_tricks", t("regulations.sit_out_all_tricks")),
    rules.sit_out_all_tricks,
  );
  const missed = absenceField(
    about("missed_points", t("regulations.missed_session")),
    t("regulations.nothing"),
    rules.missed_points,
  );
  const excused = absenceField(
    about("excused_points", t("regulations.with_notice")),
    t("regulations.as_without_notice"),
    rules.excused_points,
  );
  const scaleRow = h(
    "div",
    { class: "filters" },
    scale.map(({ element }) => element),
  );
  shownIf(tieBreaks.element, hasScale, shownIf(by.input, hasScale, scaleRow));
  return {
    ranking: [by, { element: scaleRow }, tieBreaks, best, dropWorst, minimum, allTricks].map(
      ({ element }) => element,
    ),
    absence: [sitOut, sitOutOutcome, sitOutTricks, missed, excused].map(({ element }) => element),
    sitOut: sitOut.input,
    value: () => ({
      by: by.value(),
      tie_breaks: tieBreaks.value(),
      match_points: hasScale()
        ? Object.fromEntries(
            scale.map(({ name, value }) => [name, value() ?? (name === "bye" ? null : 0)]),
          )
        : null,
      best: best.value() ?? 0,
      drop_worst: dropWorst.value(),
      min_played: minimum.value() ?? 0,
      all_tricks: allTricks.value(),
      sit_out_points: sitOut.value(),
      sit_out_outcome: sitOutOutcome.value(),
      sit_out_all_tricks: sitOutTricks.value() ?? 0,
      missed_points: missed.value(),
      excused_points: excused.value(),
    }),
  };
}
