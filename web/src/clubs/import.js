// A file is tried as soon as it is chosen, and stored only once its preview has been accepted.

import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { formatNumber, t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { notice, panel, table } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { asOptions, dayIn } from "./frame.js";
import { localeOptions } from "./sheet-locales.js";

/** @import { ImportRemark, ImportReport } from "../schema.js" */
/** @import { OpenClub } from "./frame.js" */

/** The field that settles each thing that a file can leave open. */
const SETTLED_BY = { date: "/locale", number: "/locale", partners: "/partners" };
const ROWS_NAMED = 10;

/** @param {OpenClub} club */
export function importPanel(club) {
  const fromFile = { value: "", label: t("clubs.from_file") };
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.json" });
  const game = select([fromFile, ...asOptions(club.games)], "");
  const locale = select([fromFile, ...localeOptions()], "");
  const pairings = ["adjacent", "opposite"].map((value) => ({
    value,
    label: t(`clubs.partners_${value}`),
  }));
  const partners = select([fromFile, ...pairings], "");
  const outcome = h("div", { class: "stack", "aria-live": "polite" });

  /** @param {boolean} dry_run */
  const send = (dry_run) =>
    api.post(`${club.url}/import`, file.files?.[0], {
      query: { dry_run, game: game.value, locale: locale.value, partners: partners.value },
    });

  async function accept() {
    const { matches } = await send(false);
    toast(t("clubs.imported", { count: matches }));
    navigate(club.path);
  }

  const tryOut = latest(
    () => send(true),
    (report) => {
      fill(outcome, preview(club, report, accept));
      const errors = questions(report);
      if (errors.length > 0) showErrors(box, new ApiError(422, { errors }));
    },
    (error) => {
      fill(outcome);
      showErrors(box, error);
    },
  );
  const box = panel(
    t("clubs.import"),
    field({ label: t("clubs.file"), hint: t("clubs.file_hint") }, file),
    field({ label: t("games.game"), pointer: "/game" }, game),
    field({ label: t("clubs.written_in"), pointer: "/locale" }, locale),
    field({ label: t("clubs.partners_of_four"), pointer: "/partners" }, partners),
    outcome,
  );
  // Choosing the same file again, once it has been put right, would not count as a change.
  file.onclick = () => {
    file.value = "";
    fill(outcome);
  };
  box.onchange = () => {
    clearErrors(box);
    const chosen = Boolean(file.files?.length);
    fill(outcome, chosen && h("p", { class: "muted" }, t("clubs.reading")));
    if (chosen) tryOut(0);
  };
  return box;
}

/**
 * In our words, since the server's name parameters that nobody sees here.
 * @param {ImportReport} report
 */
const questions = ({ problems }) =>
  problems.flatMap(({ ambiguous, ...where }) =>
    ambiguous
      ? {
          pointer: SETTLED_BY[ambiguous],
          detail: t(`clubs.ambiguous_${ambiguous}`, { place: place(where) }),
        }
      : [],
  );

/**
 * @param {OpenClub} club
 * @param {ImportReport} report
 * @param {() => unknown} accept
 */
function preview(club, report, accept) {
  const { matches, rounds, skipped, new_players, problems, notes } = report;
  if (problems.length > 0) {
    const faults = problems.filter(({ ambiguous }) => !ambiguous);
    return (
      faults.length > 0 && [
        notice("bad", t("clubs.problems", { count: faults.length })),
        remarks(faults),
      ]
    );
  }
  return [
    notice(
      matches > 0 ? "good" : "info",
      h("p", {}, t("clubs.would_add", { matches, rounds, skipped })),
      new_players.length > 0 &&
        h("p", {}, t("clubs.new_players", { names: new_players.join(", ") })),
    ),
    notes.length > 0 && remarks(notes),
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
    matches > 0 &&
      h(
        "div",
        { class: "form-end" },
        button(t("clubs.add_matches", { count: matches }), accept, { kind: "primary" }),
      ),
  ];
}

/** @param {import("../schema.js").ImportedMatch} match */
const sides = ({ players, totals }) =>
  totals
    .map((_, side) => players.filter((_, seat) => seat % totals.length === side).join(" & "))
    .join(" – ");

/** @type {(place: import("../schema.js").ImportPlace, rows?: string) => string} */
const place = ({ sheet, row, column, pointer }, rows) =>
  [sheet, rows ?? (row && t("clubs.row", { row })), column, pointer].filter(Boolean).join(", ");

/**
 * What holds for many rows of a column is said once.
 * @param {ImportRemark[]} all
 */
function remarks(all) {
  const alike = Map.groupBy(all, ({ sheet, column, row, detail }) =>
    row ? JSON.stringify([sheet, column, detail]) : {},
  );
  /** @param {ImportRemark[]} group */
  function places(group) {
    const rows = group
      .slice(0, ROWS_NAMED)
      .map(({ row }) => row)
      .join(", ");
    const more = group.length > ROWS_NAMED ? " …" : "";
    return place(group[0], group.length > 1 ? t("clubs.rows", { rows: rows + more }) : undefined);
  }
  return table(
    t("clubs.remark"),
    [
      { label: t("clubs.place"), cell: places },
      { label: t("clubs.remark"), cell: ([{ detail }]) => detail },
    ],
    [...alike.values()],
  );
}
