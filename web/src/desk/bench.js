// Evidence on one side, and on the other the referee's report, renewed with every card.

import { fill, h } from "../shell/dom.js";
import { orEngine } from "../shell/engine.js";
import { clearErrors, showErrors } from "../shell/form.js";
import { json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { latest } from "../shell/latest.js";
import { empty, panel } from "../shell/page.js";
import { evidenceFields } from "./evidence.js";
import { reportOf, verdictOf } from "./report.js";

/** @import { Editor } from "../round/fields.js" */
/** @import { Report, Round } from "../schema.js" */

/**
 * @param {import("../games/table.js").Table} table
 * @param {Record<string, any>} draft changed in place; it may hold a `claimed_score`
 * @param {HTMLElement} root holds the fields that refusals may point at
 * @param {Round} [record] what is already known of the round
 * @param {(alone: () => Promise<Report>) => Promise<Report>} [ask] in a dispute, others have a say
 */
export function bench(table, draft, root, record, ask = (alone) => alone()) {
  const verdict = h("div", { role: "status" });
  const details = h("div", { class: "stack" });
  const judge = latest(
    async () => {
      if (!draft.tricks && !draft.piles) return null;
      const { claimed_score, ...evidence } = draft;
      const body = { ...table.setup, round: { ...record, ...evidence }, claimed_score };
      return ask(() => {
        const asked = send("POST", "/v1/referee", { body }).then(json);
        return orEngine(asked, "referee", body);
      });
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
      report ? reportOf(table, report, draft.tricks) : empty("referee", t("desk.hint")),
    );
    evidence.nameLeaders(report?.tricks ?? []);
  }

  /** @type {Editor} */
  const editor = {
    table,
    draft,
    set(name, value, typing) {
      if (value == null) delete draft[name];
      else draft[name] = value;
      judge(typing ? 500 : 150);
    },
  };
  const evidence = evidenceFields(editor);
  show(null);
  judge(0);
  return {
    editor,
    judge: () => judge(150),
    evidence: panel(t("desk.evidence"), evidence.element),
    report: panel(t("desk.report"), verdict, details),
  };
}
