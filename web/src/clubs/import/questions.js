// What a file leaves open, each with the controls that answer it.

import { button, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { form } from "../../shell/form.js";
import { t } from "../../shell/i18n.js";
import { notice } from "../../shell/page.js";
import { RULINGS } from "./fates.js";
import { place, places, remarks } from "./remarks.js";

/** @import { ImportRemark } from "../../schema.js" */
/** @import { OpenClub } from "../frame.js" */

const ROWS_QUOTED = 5;

/**
 * @typedef {object} Answers each one tries the file again
 * @property {(game: string) => void} game
 * @property {(names: Record<string, string[]>) => void} names
 * @property {(days: [ImportRemark, string][]) => void} days
 * @property {(where: ImportRemark[], ruling: import("./fates.js").Ruling) => void} rows
 * @property {(where: ImportRemark) => void} leaveSheetOut
 * @property {(where: ImportRemark) => void} view
 * @property {(where: ImportRemark) => string} cellsOf not an answer: the row as it stands
 * @property {(where: ImportRemark[]) => void} reading
 * @property {(doubts: ImportRemark[]) => void} checked
 */

/**
 * @param {OpenClub} club
 * @param {ImportRemark[]} open
 * @param {Answers} answer
 */
export function questions(club, open, answer) {
  /** @param {string[]} topics */
  const about = (...topics) =>
    open.filter(({ question }) => topics.includes(question?.about ?? ""));
  const [doubts, teams, odd] = [about("reading"), about("team"), about("totals", "column")];
  /** @param {import("../../shell/dom.js").Children} parts */
  const card = (...parts) => notice("warn", h("div", { class: "stack" }, parts));
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const choice = (label, action) => button(label, action, { kind: "small" });

  /** @param {ImportRemark} remark */
  function game({ question }) {
    const id = question?.suggestion?.[0] ?? "";
    const name = club.games.find((one) => one.id === id)?.name ?? id;
    return card(
      h("p", {}, t("import.which_game", { game: name })),
      h(
        "div",
        { class: "row" },
        choice(t("import.yes", { name }), () => answer.game(id)),
      ),
    );
  }

  /** @param {ImportRemark[]} undated */
  function days(undated) {
    const inputs = undated.map(() => h("input", { type: "date", required: undated.length === 1 }));
    const onSubmit = () =>
      answer.days(undated.flatMap((it, at) => (inputs[at].value ? [[it, inputs[at].value]] : [])));
    const asked = undated.map((remark, at) => {
      const text = remark.letter ? remark.detail : t("import.day_of_sheet");
      const label = [place({ ...remark, row: undefined }), text].filter(Boolean).join(": ");
      return field({ label }, inputs[at]);
    });
    return card(form({ submit: t("clubs.save"), kind: "small", onSubmit }, asked));
  }

  /** @param {ImportRemark} remark */
  const sheet = (remark) =>
    card(
      h("p", {}, [remark.sheet, remark.detail].filter(Boolean).join(": ")),
      h(
        "div",
        { class: "row" },
        choice(t("import.leave_sheet_out"), () => answer.leaveSheetOut(remark)),
        choice(t("import.show_sheet"), () => answer.view(remark)),
      ),
    );

  /** @param {ImportRemark[]} alike */
  const rows = (alike) =>
    card(
      h("p", {}, `${places(alike)}: ${alike[0].detail}`),
      alike
        .slice(0, ROWS_QUOTED)
        .map((remark) => h("p", { class: "muted" }, answer.cellsOf(remark))),
      h(
        "div",
        { class: "row" },
        RULINGS.toReversed().map((ruling) =>
          choice(t(`import.rule_${ruling}`), () => answer.rows(alike, ruling)),
        ),
      ),
    );

  /** @param {ImportRemark} remark */
  function player({ detail, question }) {
    const [written, name] = [question?.name ?? "", question?.suggestion?.[0] ?? ""];
    return card(
      h("p", {}, detail),
      h(
        "div",
        { class: "row" },
        choice(t("import.yes", { name }), () => answer.names({ [written]: [name] })),
        choice(t("import.is_new"), () => answer.names({ [written]: [written] })),
      ),
    );
  }

  const asked = new Set(
    doubts.map(({ sheet, column, detail }) =>
      [place({ sheet, column }), detail].filter(Boolean).join(": "),
    ),
  );
  return [
    doubts.length > 0 &&
      card(
        [...asked].map((text) => h("p", {}, text)),
        h(
          "div",
          { class: "row" },
          choice(t("import.is_right"), () => answer.reading(doubts)),
        ),
      ),
    about("sheet").map(sheet),
    about("date").length > 0 && days(about("date")),
    [
      ...Map.groupBy(about("row"), ({ sheet, detail }) => JSON.stringify([sheet, detail])).values(),
    ].map(rows),
    about("game").map(game),
    teams.length > 0 && card(teamForm(teams, answer.names)),
    about("player").map(player),
    odd.length > 0 &&
      card(
        remarks(odd),
        h(
          "div",
          { class: "row" },
          choice(t("import.as_written"), () => answer.checked(odd)),
        ),
      ),
  ];
}

/**
 * @param {ImportRemark[]} teams
 * @param {Answers["names"]} answer
 */
function teamForm(teams, answer) {
  const rows = teams.map(({ detail, question }) => {
    const team = question?.name ?? "";
    const inputs = [1, 2].map((number) =>
      h("input", {
        list: "import-players",
        required: number === 1,
        autocomplete: "off",
        "aria-label": t("import.player_of", { team, number }),
      }),
    );
    return { team, detail, inputs };
  });
  /** @param {HTMLInputElement[]} inputs */
  const names = (inputs) => inputs.map(({ value }) => value.trim()).filter(Boolean);
  const onSubmit = () =>
    answer(Object.fromEntries(rows.map(({ team, inputs }) => [team, names(inputs)])));
  return form(
    { submit: t("import.use_names"), kind: "small", onSubmit },
    rows.map(({ detail, inputs }) =>
      h(
        "fieldset",
        { class: "field" },
        h("legend", {}, detail),
        h("div", { class: "filters" }, inputs),
      ),
    ),
    h("p", { class: "muted" }, t("import.team_hint")),
  );
}
