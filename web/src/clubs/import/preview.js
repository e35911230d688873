// What a file would add to the club.

import { button } from "../../shell/controls.js";
import { h, spoken } from "../../shell/dom.js";
import { formatDate, formatNumber, t } from "../../shell/i18n.js";
import { list, notice, table } from "../../shell/page.js";
import { bySide } from "../../shell/people.js";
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
          { label: t("import.number"), cell: (row) => row.number },
          { label: t("clubs.day"), cell: (row) => dayIn(club, row.played_at) },
          { label: t("clubs.tab_players"), cell: sides },
          {
            label: t("games.points"),
            cell: result,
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
const namesBySide = ({ players, totals }) =>
  bySide(players, totals.length).map((side) => side.join(" & "));

/** @param {ImportedMatch} match */
const sides = (match) => namesBySide(match).join(" – ");

/** @param {ImportedMatch} match */
const result = (match) =>
  match.winner == null || match.totals.some(Boolean)
    ? match.totals.map((total) => formatNumber(total)).join(" : ")
    : t("import.won_by", { names: namesBySide(match)[match.winner] });

/**
 * Whom the file's names are taken for, by the user's word now or earlier.
 * @param {Record<string, string[]>} names
 * @param {(written: string) => void} askAgain
 */
export function answeredNames(names, askAgain) {
  const items = Object.entries(names)
    .filter(([, players]) => players.length > 0)
    .map(([written, players]) => ({
      title: written,
      detail: players.join(" & ") === written ? t("import.someone_new") : players.join(" & "),
      end: button([t("import.change"), spoken(`: ${written}`)], () => askAgain(written), {
        kind: "small",
      }),
    }));
  return items.length > 0 && [h("h3", {}, t("import.names")), list(items)];
}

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
