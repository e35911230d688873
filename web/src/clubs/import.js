// A file is tried as soon as it is chosen and after each answer, and stored only once its preview
// has been accepted.

import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { notice, panel } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { toast } from "../shell/toast.js";
import { asOptions } from "./frame.js";
import { SHEET_FILES } from "./import/entrants.js";
import { rowCount, ruled } from "./import/fates.js";
import { answeredNames, preview, summary } from "./import/preview.js";
import { questions } from "./import/questions.js";
import { place, remarks } from "./import/remarks.js";
import { shapeOf, sheetEditor } from "./import/sheet.js";
import { textFormat } from "./import/text-format.js";
import { localeOptions } from "./sheet-locales.js";

/** @import { ImportRemark, ImportReport, ImportSheetReading } from "../schema.js" */

/** The field that settles each thing that a file can leave open. */
const SETTLED_BY = { date: "/locale", number: "/locale", partners: "/partners" };
const [SHOWN_ROWS, MOST_SHOWN_ROWS] = [8, 50];
const [PREVIEWED, MOST_PREVIEWED] = [20, 1000];

/** What the user has said about one file. */
const nothingSaid = () => ({
  /** @type {Map<number, ImportSheetReading>} by the worksheet's place */
  sheets: new Map(),
  /** @type {Record<string, string[]>} */
  names: {},
  /** @type {Set<string>} */
  checked: new Set(),
  previewed: PREVIEWED,
  rows: { show_rows: SHOWN_ROWS, show_from: 1 },
  /** @type {number | undefined} */
  viewed: undefined,
});

/**
 * @param {import("./frame.js").OpenClub} club
 * @param {{name: string}[]} players
 */
export function importPanel(club, players) {
  const fromFile = { value: "", label: t("clubs.from_file") };
  const file = h("input", { type: "file", accept: `${SHEET_FILES},.json` });
  const game = select([fromFile, ...asOptions(club.games)], "");
  const locale = select([fromFile, ...localeOptions()], "");
  const pairings = ["adjacent", "opposite"].map((value) => ({
    value,
    label: t(`clubs.partners_${value}`),
  }));
  const partners = select([fromFile, ...pairings], "");
  const outcome = h("div", { class: "stack" });
  const status = h("p", { class: "muted", role: "status" });
  let said = nothingSaid();
  const format = textFormat(() => {
    // Another encoding or separator can change rows and columns, so forget the answers so far.
    said = nothingSaid();
    tryAgain();
  });

  /** @param {boolean} dry_run */
  function send(dry_run) {
    const [first, ...others] = said.sheets.values();
    const sheets = [{ ...first, ...format.chosen() }, ...others];
    const reading = JSON.stringify({ sheets, names: said.names });
    const shown = dry_run && { ...said.rows, preview: said.previewed };
    const query = { dry_run, game: game.value, locale: locale.value, partners: partners.value };
    return api.post(`${club.url}/import`, file.files?.[0], {
      query: { ...query, file_name: file.files?.[0].name, reading, ...shown },
    });
  }

  /** @param {ImportReport} report */
  async function accept({ reading }) {
    // What is shown is no longer what would be stored.
    if (outcome.ariaBusy) return;
    // A reading that is sent is remembered, and with it the game.
    const sheets = reading?.sheets ?? [];
    if (sheets.length === 1) said.sheets.set(0, sheets[0]);
    const { matches, evenings } = await send(false);
    toast(matches > 0 ? t("clubs.imported", { count: matches }) : t("import.added"));
    navigate(matches === 0 && evenings > 0 ? `${club.path}/tournaments` : club.path);
  }

  /** @param {string} text */
  function working(text) {
    status.textContent = text;
    outcome.ariaBusy = text ? "true" : null;
  }

  const tryOut = latest(
    () => send(true),
    (report) => {
      working("");
      show(report);
    },
    (error) => {
      working("");
      fill(outcome);
      showErrors(box, error);
    },
  );
  function tryAgain() {
    clearErrors(box);
    if (!file.files?.length) return;
    working(t("clubs.reading"));
    tryOut(0);
  }

  /** @param {ImportReport} report */
  function show(report) {
    const { problems, notes, matches, evenings } = report;
    const open = [...problems, ...notes].filter(
      (it) => it.question && !said.checked.has(JSON.stringify(it)),
    );
    const faults = problems.filter(({ ambiguous, question }) => !ambiguous && !question);
    const plainNotes = notes.filter((note) => !open.includes(note));
    const more = () => {
      said.previewed = MOST_PREVIEWED;
      tryAgain();
    };
    const answer = answers(report);
    const unreadable = faults.filter((it) => it.row && fateOf(report, it) !== "heading");
    const scrolled = document.getElementById("import-sheet")?.scrollLeft ?? 0;
    fill(
      outcome,
      sheetPart(report),
      open.length > 0 && [h("h3", {}, t("import.questions")), questions(club, open, answer)],
      faults.length > 0 && [
        notice("bad", t("import.problems", { count: faults.length })),
        remarks(faults),
        unreadable.length > 0 &&
          h(
            "div",
            { class: "row" },
            button(t("import.leave_these_out"), () => answer.rows(unreadable, "leave_out"), {
              kind: "small",
            }),
          ),
      ],
      answeredNames(report.reading?.names ?? {}, (written) => answer.names({ [written]: [] })),
      problems.length === 0 && [summary(report), plainNotes.length > 0 && remarks(plainNotes)],
      preview(club, report, said.previewed < MOST_PREVIEWED && more),
      faults.length === 0 &&
        open.length > 0 &&
        h("p", { class: "muted" }, t("import.answer_first")),
      problems.length + open.length === 0 &&
        matches + evenings + report.new_players.length > 0 &&
        h(
          "div",
          { class: "form-end" },
          button(addLabel(report), () => accept(report), { kind: "primary" }),
        ),
    );
    document.getElementById("import-sheet")?.scrollTo(scrolled, 0);
    const errors = ambiguities(report);
    if (errors.length > 0) showErrors(box, new ApiError(422, { errors }));
  }

  /** @param {ImportReport} report */
  function sheetPart(report) {
    const readings = report.reading?.sheets ?? [];
    const asked = readings.findIndex(({ sheet }) =>
      report.problems.some((it) => it.sheet === sheet),
    );
    const first = asked >= 0 ? asked : readings.findIndex(({ layout }) => layout !== "none");
    const at = (said.viewed ??= Math.max(first, 0));
    if (!readings[at]) return false;
    const names = readings.map(({ sheet }, index) => ({ value: String(index), label: sheet }));
    const tabs = select(names, String(at), { id: "import-tab" });
    tabs.onchange = () => {
      said.viewed = Number(tabs.value);
      clearErrors(box);
      show(report);
    };
    return [
      h("p", { id: "import-count" }, h("strong", {}, rowCount(report.sheets))),
      readings.length > 1
        ? field({ label: t("import.sheet") }, tabs)
        : h("h3", {}, t("import.sheet")),
      readings.length > 1 && h("p", {}, rowCount([report.sheets[at]])),
      sheetEditor(
        report.sheets[at],
        readings[at],
        (change) => {
          say(report, at, change);
          tryAgain();
        },
        (row) => {
          said.rows = { show_rows: MOST_SHOWN_ROWS, show_from: row };
          tryAgain();
        },
      ),
    ];
  }

  /** @type {(report: ImportReport, at: number, change: ImportSheetReading) => void} */
  function say({ sheets }, at, change) {
    said.sheets.set(at, { ...said.sheets.get(at), sheet: sheets[at].sheet, ...change });
  }

  /** @type {(report: ImportReport) => import("./import/questions.js").Answers} */
  function answers(report) {
    const readings = report.reading?.sheets ?? [];
    const sheet = (/** @type {ImportRemark} */ remark) => sheetOf(report, remark);
    return {
      game(id) {
        game.value = id;
        tryAgain();
      },
      names(names) {
        said.names = { ...said.names, ...names };
        tryAgain();
      },
      days(days) {
        for (const [remark, date] of days) {
          const [at, { letter }] = [sheet(remark), remark];
          say(
            report,
            at,
            letter ? { dates: { ...said.sheets.get(at)?.dates, [letter]: date } } : { date },
          );
        }
        tryAgain();
      },
      rows(remarks, ruling) {
        for (const [at, alike] of Map.groupBy(remarks, sheet)) {
          const rows = alike.flatMap(({ row }) => row ?? []);
          say(report, at, ruled(said.sheets.get(at) ?? {}, rows, ruling));
        }
        tryAgain();
      },
      leaveSheetOut(remark) {
        say(report, sheet(remark), { layout: "none" });
        tryAgain();
      },
      view(remark) {
        said.viewed = sheet(remark);
        clearErrors(box);
        show(report);
        document.getElementById("import-layout")?.focus();
      },
      cellsOf(remark) {
        const shown = report.sheets[sheet(remark)].rows.find(({ row }) => row === remark.row);
        return Object.values(shown?.cells ?? {}).join(" · ");
      },
      reading(doubts) {
        // A reading is confirmed only where it is in view. It serves all sheets with its headings.
        const at = doubts.map(sheet).find((index) => index === said.viewed) ?? sheet(doubts[0]);
        if (at === said.viewed) say(report, at, shapeOf(readings[at]));
        if (at === said.viewed) partners.value ||= report.reading?.partners ?? "";
        said.viewed = at;
        tryAgain();
      },
      checked(doubts) {
        for (const doubt of doubts) said.checked.add(JSON.stringify(doubt));
        tryAgain();
      },
    };
  }

  const box = panel(
    t("clubs.import"),
    field({ label: t("clubs.file"), hint: t("clubs.file_hint") }, file),
    h(
      "div",
      { class: "filters" },
      field({ label: t("games.game"), pointer: "/game" }, game),
      field({ label: t("clubs.written_in"), pointer: "/locale" }, locale),
      field({ label: t("clubs.partners_of_four"), pointer: "/partners" }, partners),
    ),
    format.element,
    h(
      "datalist",
      { id: "import-players" },
      players.map(({ name }) => h("option", { value: name })),
    ),
    status,
    outcome,
  );
  // Choosing the same file again, once it has been put right, would not count as a change.
  file.onclick = () => {
    file.value = "";
    fill(outcome);
  };
  file.onchange = () => {
    said = nothingSaid();
    format.offerFor(file.files?.[0]);
    fill(outcome);
    tryAgain();
  };
  for (const list of [game, locale, partners]) list.onchange = tryAgain;
  return box;
}

/** @type {(report: ImportReport, remark: ImportRemark) => number} */
const sheetOf = ({ sheets }, remark) =>
  Math.max(
    sheets.findIndex(({ sheet }) => sheet === remark.sheet),
    0,
  );

/** @type {(report: ImportReport, remark: ImportRemark) => string | undefined} */
const fateOf = (report, remark) =>
  report.sheets[sheetOf(report, remark)]?.fates.find(({ row }) => row === remark.row)?.fate;

/** @param {ImportReport} report */
function addLabel({ matches, evenings }) {
  if (matches > 0 && evenings === 0) return t("clubs.add_matches", { count: matches });
  if (evenings > 0 && matches === 0) return t("import.add_evenings", { count: evenings });
  return t("import.add_all");
}

/**
 * In our words, since the server's name parameters that nobody sees here.
 * @param {ImportReport} report
 */
const ambiguities = ({ problems }) =>
  problems.flatMap(({ ambiguous, ...where }) =>
    ambiguous
      ? {
          pointer: SETTLED_BY[ambiguous],
          detail: t(`clubs.ambiguous_${ambiguous}`, { place: place(where) }),
        }
      : [],
  );
