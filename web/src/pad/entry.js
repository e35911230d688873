// The form for the next round.

import { roundForm } from "../round/form.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { ApiError } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/store.js";
import { toast } from "../shell/toast.js";
import { discard, enqueue, flush } from "./outbox.js";

/** @import { Round } from "../schema.js" */

/** After this long without an answer the table plays on, and the round waits in the outbox. */
const WAIT_MS = 2500;

/** @param {import("./open-match.js").OpenMatch} open */
export function entry(open) {
  const { table } = open;
  const element = h("section", { class: "panel entry" });
  const key = `draft.${open.match.id}`;
  let shown = "";
  let saving = false;

  /** @param {Round & {number: number}} round */
  async function save(round) {
    const { id } = open.match;
    const item = enqueue(id, round);
    const begun = recall(key);
    remember(key, null);
    saving = true;
    await Promise.race([flush(id), new Promise((done) => setTimeout(done, WAIT_MS))]);
    saving = false;
    const waiting = open.unsent.find((one) => one.id === item);
    if (waiting?.problem?.status === 422) {
      discard(id, item);
      remember(key, begun);
      open.onChange();
      throw new ApiError(422, waiting.problem);
    }
    const { number } = round;
    if (!waiting) toast(t("pad.saved", { number }));
    else if (!waiting.problem) toast(t("pad.kept", { number }));
    if (open.signal.aborted) return;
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
    /** @type {{number: number, draft: Round}} */
    const begun = recall(key) ?? { number: next.number, draft: { dealer: next.dealer } };
    const { draft } = begun;
    // A waiting round was taken back.
    if (begun.number > next.number) draft.dealer = next.dealer;
    const number = Math.min(begun.number, next.number);
    const dealer = draft.dealer ?? 0;
    const isOvertaken = number < next.number;
    overtaken.hidden = !isOvertaken;
    if (shown === `${number} ${dealer}`) return;
    shown = `${number} ${dealer}`;

    const passes = table.layout.passes_to_redeal;
    const allPassed = () => {
      const first = (draft.dealer ?? 0) + 1;
      const seats = Array.from({ length: passes ?? 0 }, (_, i) => (first + i) % table.names.length);
      const bids = seats.map((seat) => ({ seat, call: /** @type {const} */ ("pass") }));
      return save({ number, dealer: draft.dealer, bids });
    };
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
        Boolean(passes) && button(t("pad.all_passed"), allPassed, { kind: "small" }),
      ),
      overtaken,
      roundForm({
        table,
        draft,
        submit: t("pad.save"),
        onChange: () => remember(key, { number, draft }),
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
