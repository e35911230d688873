// What an organiser notes about one entrant.

import { api } from "../shell/api.js";
import { group } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { labelled, listField, numberField, shownIf, tickField } from "./fields.js";
import { namesOf, poolName } from "./frame.js";

/** @import { TournamentEntrant } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @param {TournamentEntrant} entrant */
export const statusBadge = ({ status, annulled }) =>
  status &&
  status !== "active" &&
  badge("bad", t(`regulations.status_${annulled && status === "withdrawn" ? "annulled" : status}`));

/**
 * In a few words, what has been noted.
 * @param {TournamentEntrant} entrant
 */
export const marksOf = ({ pool, qualified, table, excused, second_life, lot }) =>
  [
    pool && poolName(pool),
    qualified &&
      (qualified.pool
        ? t("regulations.from_pool", { place: qualified.place, pool: poolName(qualified.pool) })
        : t("regulations.from_stage", { place: qualified.place })),
    table && t("regulations.keeps_table", { number: table }),
    excused && t("regulations.has_given_notice"),
    second_life && t("regulations.second_life"),
    lot && t("regulations.lot_number", { number: lot }),
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * @param {Evening} evening
 * @param {TournamentEntrant} entrant
 */
export function editMarks(evening, entrant) {
  const isOneOnOne = evening.format === "fixed_pairs" || evening.format === "singles";
  const hasSchedule = evening.league || evening.knockout;
  const status = listField(
    { label: t("regulations.status"), hint: isOneOnOne && t("regulations.status_hint") },
    labelled(["active", "withdrawn", "disqualified"], (one) => t(`regulations.status_${one}`)),
    entrant.status,
  );
  const annulled = tickField(
    { label: t("regulations.annul"), pointer: "/annulled" },
    entrant.annulled,
  );
  const excused = tickField({ label: t("regulations.has_given_notice") }, entrant.excused);
  const sessions = evening.sessions.map(({ number }) => ({
    number,
    ...tickField(
      { label: t("tournaments.session_number", { number }) },
      entrant.excused_sessions?.includes(number),
    ),
  }));
  const numbers = Array.from({ length: evening.pools ?? 0 }, (_, index) => String(index + 1));
  const pool = listField(
    { label: t("regulations.pool"), pointer: "/pool" },
    { 0: t("regulations.by_the_draw"), ...labelled(numbers, (one) => poolName(Number(one))) },
    String(entrant.pool),
  );
  const table = numberField(
    { label: t("regulations.kept_table"), pointer: "/table" },
    entrant.table,
  );
  const lot = numberField(
    { label: t("regulations.lot"), pointer: "/lot", hint: t("regulations.lot_hint") },
    entrant.lot,
  );
  const life = tickField({ label: t("regulations.second_life") }, entrant.second_life);
  const filler = tickField(
    { label: t("tournaments.filler"), hint: t("tournaments.filler_hint") },
    entrant.filler,
  );
  const hasLeft = () => status.value() !== "active";
  const change = () => ({
    status: status.value(),
    annulled: hasLeft() && annulled.value(),
    excused: excused.value(),
    // Whoever gives notice now is not there for the next draw.
    present: excused.value() && !entrant.excused ? false : undefined,
    excused_sessions: sessions.filter(({ value }) => value()).map(({ number }) => number),
    pool: Number(pool.value()) === entrant.pool ? undefined : Number(pool.value()),
    table: table.value() ?? 0,
    lot: lot.value() ?? 0,
    second_life: life.value(),
    filler: filler.value(),
  });
  const someSessions = group(
    { label: t("regulations.notice_for") },
    h(
      "div",
      { class: "row" },
      sessions.map(({ element }) => element),
    ),
  );
  dialog(namesOf(entrant), (close) =>
    form(
      {
        submit: t("clubs.save"),
        onSubmit: () =>
          api.patch(`${evening.url}/entrants/${entrant.number}`, change()).then(redraw).then(close),
      },
      status.element,
      isOneOnOne && !evening.knockout && shownIf(status.input, hasLeft, annulled.element),
      evening.knockout && !evening.knockout.second_life && life.element,
      !evening.knockout && excused.element,
      evening.ranking.excused_points != null &&
        sessions.length > 0 &&
        shownIf(excused.input, () => !excused.value(), someSessions),
      Boolean(evening.pools) && evening.status === "open" && pool.element,
      table.element,
      evening.status !== "open" && lot.element,
      (!hasSchedule || entrant.filler) && filler.element,
    ),
  );
}
