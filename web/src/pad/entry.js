// The form for the next round.

import { same } from "../../../client/src/values.js";
import { allPassed } from "../round/bids.js";
import { roundForm } from "../round/form.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/store.js";
import { explain, toast } from "../shell/toast.js";
import { ANNOUNCED, announce, announcedIn } from "./announced.js";
import { filledRows } from "./rows.js";

/** @import { Editor } from "../round/fields.js" */
/** @import { Round } from "../schema.js" */

/**
 * A round that is half entered. `due` was the dealer in turn, and `redeals` how often a ruling had
 * struck its deal.
 * @typedef {{number: number, draft: Round, due?: number, redeals?: number}} Begun
 */

/**
 * @param {import("../games/open-match.js").OpenMatch} open
 * @param {() => void} onSaved
 */
export function entry(open, onSaved) {
  const { table } = open;
  const element = h("section", { class: "entry" });
  const key = `draft.${open.match.id}`;
  /** @type {Begun} */
  let begun = { number: 0, draft: {} };
  /** @type {Editor} */
  let editor;
  /** The steps that the draft has taken over. @type {Round} */
  let heard = {};
  /** Changes to the steps are written one after the other. */
  let announcing = Promise.resolve();
  let unannounced = 0;
  let saving = false;

  /** @param {number} number */
  const redealsOf = (number) =>
    (open.match.disputes ?? []).filter(
      ({ round, ruling }) => round === number && ruling?.decision === "strike",
    ).length;

  /** What only this phone knows: the steps are in the match already. */
  const typed = () =>
    Object.entries(begun.draft).filter(([name, value]) =>
      name === "dealer" ? value !== begun.due : !same(value, Reflect.get(heard, name)),
    );

  const keep = () => remember(key, typed().length > 0 ? begun : null);

  /** @param {boolean} [despiteTheDraft] takes the steps over although they have not changed */
  function hear(despiteTheDraft) {
    const now = unannounced === 0 && announcedIn(open, begun.number);
    if (!now || (same(now, heard) && !despiteTheDraft)) return;
    heard = now;
    for (const name of [...ANNOUNCED, /** @type {const} */ ("dealer")]) {
      // Steps that say nothing of trump and dealer leave them as they were entered.
      const isSaid = now[name] != null || name === "melds" || name === "bela";
      if (isSaid && !same(now[name], begun.draft[name])) editor.set(name, now[name]);
    }
    keep();
  }

  function tell() {
    const { number, draft } = begun;
    unannounced += 1;
    announcing = announcing
      .then(() => announce(open, number, draft))
      .catch((error) => toast(explain(error), "bad"))
      .then(() => {
        unannounced -= 1;
        hear(true);
      });
  }

  /** @param {Round} round */
  async function save(round) {
    if (saving) return;
    const { number } = begun;
    saving = true;
    try {
      await announcing;
      const fate = await open.record({ ...round, number });
      if (fate === "saved") toast(t("pad.saved", { number }));
      if (fate === "waiting") toast(t("pad.kept", { number }));
    } catch (error) {
      saving = false;
      // What another phone wrote meanwhile has not been drawn.
      open.onChange();
      throw error;
    }
    saving = false;
    remember(key, null);
    if (open.signal.aborted) return;
    startAfresh();
    onSaved();
  }

  async function pass() {
    const { draft } = begun;
    const question = { title: t("pad.all_passed"), text: t("pad.all_passed_text") };
    const isPlayed = [table.game.count_field, "all_tricks", "forfeit"].some((one) => one in draft);
    if (isPlayed && !(await confirmed({ ...question, action: t("pad.all_passed") }))) return;
    for (const name of ANNOUNCED) editor.set(name, undefined);
    await save({ ...allPassed(table, draft.dealer ?? 0) });
  }

  function draw() {
    const { next } = open;
    /** @type {Begun | null} */
    const stored = recall(key);
    // Drafts are written late, so a killed browser can bring back one that was saved.
    const isOver =
      !stored ||
      open.kept.outbox.some(({ number, step }) => !step && number === stored.number) ||
      (stored.number === next.number && redealsOf(next.number) > (stored.redeals ?? 0));
    // A round that is half entered keeps its number. If another phone writes that round meanwhile,
    // saving shows the two side by side instead of counting the deal twice.
    const number = isOver ? next.number : Math.min(stored.number, next.number);
    const isOvertaken = number < next.number;
    const due = isOvertaken ? stored?.due : next.dealer;
    const redeals = isOvertaken ? stored?.redeals : redealsOf(number);
    overtaken.hidden = !isOvertaken;
    if (!same([number, due, redeals], [begun.number, begun.due, begun.redeals])) {
      const draft = isOver ? {} : stored.draft;
      // A refused round was discarded, or the last one struck, and the deal has gone back with it.
      if (isOver || stored.number > number || draft.dealer === stored.due) draft.dealer = due;
      [begun, heard] = [{ number, draft, due, redeals }, {}];
      keep();
      drawForm(begun);
    }
    hear();
  }

  /** @param {Begun} begun */
  function drawForm({ number, draft }) {
    // A sheet that is still open belongs to the round before, and would write into nothing.
    for (const sheet of document.querySelectorAll("dialog")) {
      if (sheet.classList.contains("fields")) sheet.close();
    }
    const dealer = h("p");
    const nameTheDealer = () =>
      fill(dealer, t("pad.deals", { name: table.names[draft.dealer ?? 0] }));
    const form = roundForm({
      table,
      draft,
      submit: t("pad.save"),
      filled: () => filledRows(open.match, number),
      score: (round) =>
        open
          .trial({ action: "record_round", number, body: { ...round, number } })
          ?.rounds?.find((scored) => scored.number === number),
      onChange(name) {
        nameTheDealer();
        keep();
        const isInSteps = name === "dealer" || ANNOUNCED.some((one) => one === name);
        if (isInSteps && !same(Reflect.get(draft, name), Reflect.get(heard, name))) tell();
      },
      onSave: save,
    });
    editor = form.editor;
    nameTheDealer();
    fill(
      element,
      h(
        "div",
        { class: "row spread" },
        h("hgroup", {}, h("h2", { tabindex: -1 }, t("pad.round", { number })), dealer),
        allPassed(table, 0) && button(t("pad.all_passed"), pass, { kind: "small" }),
      ),
      overtaken,
      form,
    );
  }

  function startAfresh() {
    remember(key, null);
    begun = { number: 0, draft: {} };
    draw();
  }
  const overtaken = h(
    "div",
    { class: "notice warn" },
    t("pad.overtaken"),
    button(t("pad.start_afresh"), startAfresh, { kind: "small" }),
  );

  return {
    element,
    draw,
    save,
    get editor() {
      return editor;
    },
    /** While a round is being saved, its form stays and the outbox is not shown. */
    get saving() {
      return saving;
    },
  };
}
