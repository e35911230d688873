// Evidence on one side, and on the other the referee's report, renewed with every card. The
// verdict stays in sight between them.

import { client } from "../shell/client.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { empty, panel } from "../shell/page.js";
import { evidenceIn, tellsOfThePlay } from "./draft.js";
import { evidenceFields } from "./evidence.js";
import { contestOf, reportOf, scoreOf, verdictOf } from "./report.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Report, Round } from "../schema.js" */

/** All that a contest of melds depends on. */
const OF_MELDS = ["melds", "trump", "row", "declarer", "dealer"];

/**
 * @param {import("../games/table.js").Table} table
 * @param {Record<string, any>} draft changed in place; it may hold a `claimed_score`
 * @param {object} about
 * @param {HTMLElement} about.root holds the fields that refusals may point at
 * @param {() => void} about.onChange
 * @param {() => void} [about.onAnswer] an answer can change any field of the draft
 * @param {(report: Report | null) => Child} [about.onReport] gives what can be done about it
 * @param {Round} [about.record] what is already known of the round
 * @param {(alone: () => Promise<Report>) => Promise<Report>} [about.ask] in a dispute, others have a say
 * @param {boolean} [about.othersSpoke] there is a report before this draft has a card
 */
export function bench(table, draft, about) {
  const { root, onChange, onAnswer, onReport, record, ask, othersSpoke } = about;
  const [status, action] = [h("div", { role: "status" }), h("div", { class: "row" })];
  const verdict = h("div", { class: "verdict-bar" }, status, action);
  const details = h("div", { class: "stack" });
  const report = panel(t("desk.report"), details);
  let reveals = false;

  /** @param {Record<string, any>} round */
  function referee(round, claimed_score = draft.claimed_score) {
    if (round.dealer == null) round.dealer_unknown = true;
    const body = { ...table.setup, round, claimed_score };
    return client.rules.standIn(send("POST", "/v1/referee", { body }).then(json), "referee", body);
  }

  const judge = latest(
    async () => {
      const told = evidenceIn(editor);
      /** @type {Record<string, any>} */
      const round = { ...record, ...told };
      if (draft.view === "melds") {
        const contest = Object.fromEntries(OF_MELDS.map((name) => [name, round[name]]));
        return draft.melds ? referee(contest, null) : null;
      }
      if (!tellsOfThePlay(told) && !othersSpoke) return null;
      return ask ? ask(() => referee(round)) : referee(round);
    },
    show,
    (error) => {
      show(null);
      showErrors(root, error, "/round");
    },
  );

  /** @param {Report | null} heard */
  function show(heard) {
    clearErrors(root);
    const short = heard?.verdict !== "fault" && heard;
    const isContest = draft.view === "melds";
    fill(
      status,
      (isContest && short && contestOf(short)) ||
        (draft.view === "count" && short && scoreOf(short)) ||
        (heard && verdictOf(heard)),
    );
    const asks = heard?.question && button(t("desk.to_question"), scroll, { kind: "small" });
    fill(action, onReport?.(heard) || asks);
    fill(
      details,
      heard ? reportOf(table, heard, draft.tricks, answer) : empty("referee", t("desk.hint")),
      draft.answers?.length > 0 &&
        button(t("desk.take_back_answer"), takeBack, { kind: "small", icon: "undo" }),
    );
    verdict.hidden = !heard;
    report.hidden = !draft.view || (isContest && heard?.verdict !== "fault");
    evidence.nameLeaders(heard?.tricks ?? []);
    if (reveals && heard) scroll();
    reveals = false;
  }

  const scroll = () => report.scrollIntoView({ block: "start" });

  /** @type {(fields: Record<string, unknown>, answers: object[]) => void} */
  function answered(fields, answers) {
    for (const [name, value] of Object.entries(fields)) editor.set(name, value);
    editor.set("answers", answers);
    // The question must not be answered twice while the next is on its way.
    for (const stale of details.querySelectorAll("button")) stale.disabled = true;
    editor.reveal();
    evidence.draw();
    onAnswer?.();
  }

  /** @param {Round} fields */
  function answer(fields) {
    const before = Object.fromEntries(
      Object.keys(fields).map((name) => [name, draft[name] ?? null]),
    );
    answered(fields, [...(draft.answers ?? []), before]);
  }

  const takeBack = () => answered(draft.answers.at(-1), draft.answers.slice(0, -1));

  /** @type {import("./draft.js").Editor} */
  const editor = {
    table,
    draft,
    set(name, value, typing) {
      if (value == null) delete draft[name];
      else draft[name] = value;
      // Taking an answer back would now take this back too.
      if (name !== "answers" && draft.answers?.some((/** @type {object} */ one) => name in one)) {
        delete draft.answers;
      }
      onChange();
      // Nothing may be applied on the strength of an older report.
      fill(action);
      if (name === "trump" || name === "row") evidence.draw();
      judge(typing ? 500 : 150);
    },
    reveal: () => (reveals = true),
    trump() {
      const only = table.game.rows?.[draft.row - 1]?.trumps;
      return draft.trump ?? (only?.length === 1 ? only[0] : (record?.trump ?? undefined));
    },
  };
  const evidence = evidenceFields(editor, () => {
    cards.hidden = false;
    show(null);
  });
  const cards = panel(t("desk.evidence"), evidence.fields);
  cards.hidden = !draft.view;
  show(null);
  judge(0);
  return {
    editor,
    argument: h("div", { class: "panel" }, evidence.argument),
    cards,
    verdict,
    report,
  };
}
