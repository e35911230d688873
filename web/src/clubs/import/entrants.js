// A tournament's entrants from a file. They are only written into the form, to be checked there.

import { api } from "../../shell/api.js";
import { field } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { loadMessages, t } from "../../shell/i18n.js";
import { notice } from "../../shell/page.js";
import { explain } from "../../shell/toast.js";
import { remarks } from "./remarks.js";

export const SHEET_FILES = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

/**
 * @param {string} url the tournament's
 * @param {HTMLTextAreaElement} names a line for each entrant
 */
export async function entrantsFile(url, names) {
  await loadMessages("import");
  const file = h("input", { type: "file", accept: SHEET_FILES });
  const outcome = h("div", { "aria-live": "polite" });
  file.onchange = async () => {
    if (!file.files?.length) return;
    try {
      /** @type {import("../../schema.js").EntrantList} */
      const { entrants, problems, notes } = await api.post(`${url}/entrants/read`, file.files[0]);
      const lines = entrants.map(({ players }) => players.map(({ name }) => name).join(" & "));
      names.value = [...new Set([...names.value.split("\n").filter(Boolean), ...lines])].join("\n");
      fill(outcome, problems.length + notes.length > 0 && remarks([...problems, ...notes]));
    } catch (error) {
      fill(outcome, notice("bad", explain(error)));
    }
    file.value = "";
  };
  return [
    field({ label: t("import.entrants_file"), hint: t("import.entrants_file_hint") }, file),
    outcome,
  ];
}
