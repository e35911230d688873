// What a round seldom needs, or has no room for, lies one tap away: behind a row of buttons.

import { dialog } from "../shell/dialog.js";
import { fill, h, spoken } from "../shell/dom.js";
import { form, refuseUnfit } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { controlOf } from "./fields.js";
import { isContested } from "./melds.js";
import { briefly } from "./summary.js";

/** @import { FieldDescription } from "../schema.js" */
/** @import { Editor } from "./fields.js" */

/** The buttons that follow those of the contract. */
const LAST = ["melds", "bela", "trump"];

/** Fields that are settled by more than one tap. */
const LONGER = ["number_by_side", "seats", "melds"];

/**
 * Opens some fields in a sheet, which closes by itself on the tap that settles the last of them.
 * @param {Editor} editor
 * @param {FieldDescription[]} fields
 * @param {string} [question] why the rules need them now
 * @returns {Promise<boolean>} whether they were answered
 */
export function openFields(editor, fields, question) {
  const { table, draft } = editor;
  const isRare = !question && fields[0].place === "rare";
  const title = isRare ? t("round.more") : fields[fields.length - 1].label;
  /** @type {Editor["set"]} */
  function set(name, value, typing) {
    const hasGrown = Array.isArray(value) && value.length > (draft[name]?.length ?? 0);
    editor.set(name, value, typing);
    const isSettled =
      name === "melds"
        ? hasGrown && !isContested(table, draft.melds)
        : !typing && !LONGER.includes(table.field(name)?.kind ?? "");
    const isLast = isRare ? name !== "forfeit" || !table.field("kept_points") : name !== "declarer";
    if (isSettled && (isLast || fields.length === 1)) sheet.close("done");
  }
  function done() {
    refuseUnfit(sheet.querySelectorAll("input"));
    sheet.close("done");
  }
  const sheet = dialog(title, () =>
    form(
      { submit: t("round.done"), onSubmit: done },
      question && h("p", {}, question),
      fields.map((about) => controlOf({ ...editor, set }, about)),
    ),
  );
  sheet.classList.add("fields", question ? "asked" : "brief");
  return new Promise((resolve) =>
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "done")),
  );
}

/**
 * @param {Editor} editor
 * @param {FieldDescription[]} fields all that are not in sight
 */
export function tools(editor, fields) {
  const { table, draft } = editor;
  const rare = fields.filter(({ place }) => place === "rare").reverse();
  // A declarer who is only for the statistics goes with the trump.
  const declarer = fields.filter(({ name }) => name === "declarer");
  const turn = (/** @type {FieldDescription} */ { name }) => LAST.indexOf(name);
  const groups = fields
    .filter((about) => !rare.includes(about) && !declarer.includes(about))
    .sort((one, other) => turn(one) - turn(other))
    .map((about) => (about.name === "trump" ? [...declarer, about] : [about]));
  return h(
    "div",
    { class: "tools" },
    [...groups, rare].map((group) => {
      const { label, required } = group[group.length - 1];
      const value = h("b");
      const element = h(
        "button",
        { type: "button", class: "button", onclick: () => openFields(editor, group) },
        h("span", {}, group === rare ? t("round.more") : label),
        value,
      );
      function draw() {
        const given = group.filter(({ name }) => name !== "dealer" && draft[name] != null);
        const words = given.map((about) =>
          group === rare ? about.label : briefly(table, about, draft[about.name]),
        );
        fill(value, given.length > 0 && spoken(": "), words.at(-1));
        element.classList.toggle("given", given.length > 0);
        element.classList.toggle("wanted", required && given.length === 0);
      }
      draw();
      editor.watch?.(draw);
      return element;
    }),
  );
}
