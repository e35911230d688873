// The argument at the table, and the controls for it. The common ones have a short path each.

import { meldsField } from "../round/melds.js";
import { cardFace } from "../shell/cards.js";
import { button, choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { countFields } from "./count.js";
import { ABOUT_THE_PILES, PLAY, cardsOfMemory } from "./draft.js";
import { memoryFields } from "./memories.js";
import { mishapFields } from "./mishap.js";
import { pileFields } from "./piles.js";
import { renegeFields } from "./renege.js";
import { trickFields } from "./tricks.js";

/** @import { Editor } from "./draft.js" */

/**
 * @param {Editor} editor
 * @param {() => void} onView
 */
export function evidenceFields(editor, onView) {
  const { table, draft, set } = editor;
  const tricks = trickFields(editor);
  /** With the field of a round that each shows. */
  const views = [
    { id: "count", shows: "piles", ...countFields(editor) },
    { id: "melds", shows: "melds", draw: () => meldsField(editor) },
    { id: "renege", shows: "recalled", ...renegeFields(editor) },
    { id: "irregularities", shows: "irregularities", ...mishapFields(editor) },
    { id: "piles", shows: "piles", ...pileFields(editor) },
    { id: "tricks", shows: "tricks", ...tricks },
    { id: "recalled", shows: "recalled", ...memoryFields(editor) },
  ].filter(({ shows }) => table.field(shows));
  draft.view ??= PLAY.find((name) => draft[name]);
  const body = h("div", { class: "stack", "data-pointer": PLAY.map((one) => `/${one}`).join(" ") });
  const others = h("div", { class: "stack" });
  const current = () => views.find(({ id }) => id === draft.view);

  function draw() {
    fill(body, current()?.draw(draw));
    // The short path shows only its own memories, and the referee hears the others too.
    const hides = draft.view === "renege" && (draft.renege?.first ?? draft.recalled?.length) > 0;
    const unseen = [...PLAY, "melds"].filter(
      (name) => draft[name] && draft.view !== "melds" && (name !== current()?.shows || hides),
    );
    fill(others, unseen.map(alsoInForce));
    others.hidden = unseen.length === 0;
  }

  /** @param {string} name */
  function alsoInForce(name) {
    const cards = [draft[name]]
      .flat(2)
      .flatMap((one) => (typeof one === "string" ? one : one ? cardsOfMemory(one) : []))
      .filter(Boolean);
    const what = table.field(name)?.label ?? "";
    function remove() {
      const gone = { piles: ["counting", ...ABOUT_THE_PILES], recalled: ["renege"] }[name] ?? [];
      for (const one of [name, ...gone]) set(one, undefined);
      draw();
    }
    return h(
      "div",
      { class: "row spread also" },
      h(
        "div",
        { class: "row pile grow" },
        h("small", {}, t("desk.also", { what })),
        cards.map((card) => cardFace(card, table.pattern)),
      ),
      button(t("desk.remove", { what }), remove, { kind: "plain round", icon: "trash" }),
    );
  }

  draw();
  const argument = choice({
    label: t("desk.argument"),
    kind: "arguments",
    options: views.map(({ id }) => ({ value: id, label: t(`desk.kind_${id}`) })),
    value: draft.view,
    onChange(chosen) {
      set("view", chosen);
      draw();
      onView();
    },
  });
  return { argument, fields: [body, others], draw, nameLeaders: tricks.nameLeaders };
}
