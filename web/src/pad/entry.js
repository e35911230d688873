// The form for the next round.

import { allPassed } from "../round/bids.js";
import { roundForm } from "../round/form.js";
import { button, settle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/store.js";
import { toast } from "../shell/toast.js";
import { filledRows } from "./rows.js";

/** @import { Round } from "../schema.js" */

/** @param {import("../games/open-match.js").OpenMatch} open */
export function entry(open) {
  const { table } = open;
  const element = h("section", { class: "panel entry" });
  const key = `draft.${open.match.id}`;
  let shown = "";
  let saving = false;

  /** @param {Round & {number: number}} round */
  async function save(round) {
    if (saving) return;
    const { number } = round;
    saving = true;
    try {
      const fate = await open.record(round);
      if (fate === "saved") toast(t("pad.saved", { number }));
      if (fate === "waiting") toast(t("pad.kept", { number }));
    } finally {
      saving = false;
    }
    remember(key, null);
    if (open.signal.aborted) return;
    settle();
    startAfresh();
    open.onChange();
    scrollTo(0, 0);
    const heading = document.querySelector(".next h2");
    if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
  }

  function draw() {
    // A round that is half entered keeps its number. If another phone writes that round meanwhile,
    // saving shows the two side by side instead of counting the deal twice.
    const { next } = open;
    /** @type {{number: number, draft: Round, due?: number} | null} */
    const stored = recall(key);
    // Drafts are written late, so a killed browser can bring back one that was saved.
    const isSaved = open.kept.outbox.some(({ number, step }) => !step && number === stored?.number);
    const begun = (!isSaved && stored) || { number: next.number, draft: { dealer: next.dealer } };
    const { draft } = begun;
    // A refused round was discarded, or the last one struck, and the deal has gone back with it.
    const keepsToTheTurn =
      begun === stored && stored.number === next.number && draft.dealer === stored.due;
    if (begun.number > next.number || keepsToTheTurn) draft.dealer = next.dealer;
    const number = Math.min(begun.number, next.number);
    const dealer = draft.dealer ?? 0;
    const isOvertaken = number < next.number;
    overtaken.hidden = !isOvertaken;
    if (shown === `${number} ${dealer}`) return;
    shown = `${number} ${dealer}`;
    if (keepsToTheTurn) remember(key, { number, draft, due: next.dealer });

    const pass = () => save({ ...allPassed(table, draft.dealer ?? 0), number });
    fill(
      element,
      h(
        "div",
        { class: "row spread" },
        h(
          "hgroup",
          {},
          h("h2", { tabindex: -1 }, t("pad.round", { number })),
          h("p", {}, t("pad.deals", { name: table.names[dealer] })),
        ),
        allPassed(table, dealer) && button(t("pad.all_passed"), pass, { kind: "small" }),
      ),
      overtaken,
      roundForm({
        table,
        draft,
        submit: t("pad.save"),
        filled: () => filledRows(open.match, number),
        score: (round) =>
          open
            .trial({ action: "record_round", number, body: { ...round, number } })
            ?.rounds?.find((scored) => scored.number === number),
        onChange: () => remember(key, { number, draft, due: next.dealer }),
        onSave: (round) => save({ ...round, number }),
      }),
    );
  }

  const startAfresh = () => {
    remember(key, null);
    shown = "";
    draw();
  };
  const overtaken = h(
    "div",
    { class: "notice warn" },
    t("pad.overtaken"),
    button(t("pad.start_afresh"), startAfresh, { kind: "small" }),
  );

  return {
    element,
    draw,
    /** While a round is being saved, its form stays and the outbox is not shown. */
    get saving() {
      return saving;
    },
  };
}
