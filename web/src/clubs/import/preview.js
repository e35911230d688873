// What a file would add to the club.

import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { formatDate, formatNumber, t } from "../../shell/i18n.js";
import { notice, table } from "../../shell/page.js";
import { dayIn } from "../frame.js";

/** @import { ImportReport, ImportedEvening, ImportedMatch } from "../../schema.js" */
/** @import { OpenClub } from "../frame.js" */

/** @param {ImportReport} report */
export function summary({ matches, rounds, skipped, evenings, skipped_evenings, new_players }) {
  const hasEvenings = evenings + skipped_evenings > 0;
  return notice(
    matches + evenings > 0 ? "good" : "info",
    (matches + skipped > 0 || !hasEvenings) &&
      h("p", {}, t("clubs.would_add", { matches, rounds, skipped })),
    hasEvenings && h("p", {}, t("import.evenings", { evenings, skipped: skipped_evenings })),
    new_players.length > 0 && h("p", {}, t("clubs.new_players", { names: new_players.join(", ") })),
  );
}

/**
 * @param {OpenClub} club
 * @param {ImportReport} report
 * @param {(() => void) | false} showMore
 */
export function preview(club, report, showMore) {
  /** @type {(shown: number, count: number) => import("../../shell/dom.js").Child} */
  const rest = (shown, count) =>
    shown < count &&
    h(
      "div",
      { class: "row" },
      h("p", { class: "muted" }, t("import.first_of", { shown, count })),
      showMore && button(t("import.show_more"), showMore, { kind: "small" }),
    );
  return [
    report.preview.length > 0 &&
      table(
        t("clubs.matches"),
        [
          { label: t("clubs.day"), cell: (row) => dayIn(club, row.played_at) },
          { label: t("clubs.tab_players"), cell: sides },
          {
            label: t("games.points"),
            cell: (row) => row.totals.map((total) => formatNumber(total)).join(" : "),
            numeric: true,
          },
        ],
        report.preview,
      ),
    rest(report.preview.length, report.matches),
    report.evening_preview.map(evening),
    rest(report.evening_preview.length, report.evenings),
  ];
}

/** @param {ImportedMatch} match */
const sides = ({ players, totals }) =>
  totals
    .map((_, side) => players.filter((_, seat) => seat % totals.length === side).join(" & "))
    .join(" – ");

/** @type {(evening: ImportedEvening, index: number) => HTMLElement} */
function evening({ day, entrants }, index) {
  const sessions = entrants[0].sessions.length > 1 ? entrants[0].sessions : [];
  /** @param {number | null} points */
  const written = (points) => (points === null ? "–" : formatNumber(points));
  return h(
    "details",
    { open: index === 0 },
    h("summary", {}, formatDate(day)),
    table(
      formatDate(day),
      [
        { label: t("clubs.player"), cell: (row) => row.players.join(" & ") },
        ...sessions.map((_, at) => ({
          label: at + 1,
          cell: (/** @type {typeof entrants[0]} */ row) => written(row.sessions[at]),
          numeric: true,
        })),
        { label: t("games.points"), cell: (row) => written(row.points), numeric: true },
      ],
      entrants,
    ),
  );
}
