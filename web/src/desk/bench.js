// Evidence on one side, and on the other the referee's report, renewed with every card.

import { settle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { orEngine } from "../shell/engine.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { empty, panel } from "../shell/page.js";
import { evidenceFields, evidenceIn, tellsOfThePlay } from "./evidence.js";
import { reportOf, verdictOf } from "./report.js";

/** @import { Editor } from "../round/fields.js" */
/** @import { Report, Round } from "../schema.js" */

/**
 * @param {import("../games/table.js").Table} table
 * @param {Record<string, any>} draft changed in place; it may hold a `claimed_score`
 * @param {object} about
 * @param {HTMLElement} about.root holds the fields that refusals may point at
 * @param {() => void} about.onChange
 * @param {() => void} [about.onAnswer] an answer can change any field of the draft
 * @param {Round} [about.record] what is already known of the round
 * @param {string} [about.first] the kind of evidence to begin with
 * @param {(alone: () => Promise<Report>) => Promise<Report>} [about.ask] in a dispute, others have a say
 */
export function bench(table, draft, { root, onChange, onAnswer, record, first, ask }) {
  const verdict = h("div", { role: "status" });
  const details = h("div", { class: "stack" });
  const judge = latest(
    async () => {
      const told = evidenceIn(editor);
      if (!tellsOfThePlay(told)) return null;
      const round = { ...record, ...told };
      if (round.dealer == null) round.dealer_unknown = true;
      const body = { ...table.setup, round, claimed_score: draft.claimed_score };
      const alone = () =>
        orEngine(send("POST", "/v1/referee", { body }).then(json), "referee", body);
      return ask ? ask(alone) : alone();
    },
    show,
    (error) => {
      show(null);
      showErrors(root, error, "/round");
    },
  );

  /** @param {Report | null} report */
  function show(report) {
    clearErrors(root);
    fill(verdict, report && verdictOf(report));
    fill(
      details,
      report ? reportOf(table, report, draft.tricks, answer) : empty("referee", t("desk.hint")),
    );
    evidence.nameLeaders(report?.tricks ?? []);
  }

  /** @param {Round} fields */
  function answer(fields) {
    settle();
    for (const [name, value] of Object.entries(fields)) editor.set(name, value);
    evidence.draw();
    onAnswer?.();
  }

  /** @type {Editor} */
  const editor = {
    table,
    draft,
    set(name, value, typing) {
      if (value == null) delete draft[name];
      else draft[name] = value;
      onChange();
      judge(typing ? 500 : 150);
    },
  };
  const evidence = evidenceFields(editor, first);
  show(null);
  judge(0);
  return {
    editor,
    judge: () => judge(150),
    evidence: panel(t("desk.evidence"), evidence.element),
    report: panel(t("desk.report"), verdict, details),
  };
}
