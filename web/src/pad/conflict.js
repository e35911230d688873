// A waiting round that the server refused. Nothing is dropped or overwritten without asking.

import { roundForm } from "../round/form.js";
import { factsOf } from "../round/summary.js";
import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { changeUnsent, discard, flush } from "./outbox.js";

/**
 * @param {import("./open-match.js").OpenMatch} open
 * @param {import("./outbox.js").Unsent} item the first of the outbox
 */
export function conflict(open, { id, round, problem }) {
  const { match, table } = open;
  const { number } = round;
  const theirs =
    problem?.code === "round_conflict" && match.rounds?.find((one) => one.number === number);

  async function carryOn() {
    open.onChange();
    await flush(match.id);
  }

  function drop() {
    discard(match.id, id);
    return carryOn();
  }

  async function replace() {
    await open.amend("put", `/rounds/${number}`, { body: round, version: match.version });
    await drop();
  }

  function append() {
    changeUnsent(match.id, (items) =>
      items.map(({ id, round }, i) => ({ id, round: { ...round, number: match.next_round + i } })),
    );
    return carryOn();
  }

  function retry() {
    changeUnsent(match.id, (items) => items.map(({ id, round }) => ({ id, round })));
    return carryOn();
  }

  function edit() {
    dialog(t("pad.correct_round", { number }), (close) =>
      roundForm({
        table,
        draft: { ...round, bids: undefined },
        submit: t("pad.save"),
        onSave(edited) {
          changeUnsent(match.id, (items) =>
            items.map((item) => (item.id === id ? { id, round: { ...edited, number } } : item)),
          );
          close();
          return carryOn();
        },
      }),
    );
  }

  /** @type {(title: string, facts: Node | null, ...actions: (Node | false)[]) => Node} */
  const version = (title, facts, ...actions) =>
    h(
      "div",
      { class: "version" },
      h("h3", {}, title),
      facts,
      h("div", { class: "stack" }, actions),
    );
  const canAppend = match.status === "playing" && problem?.status === 409;
  return h(
    "section",
    { class: "panel conflict" },
    h(
      "h2",
      { tabindex: -1 },
      theirs ? t("pad.two_versions", { number }) : t("pad.refused", { number }),
    ),
    h("p", {}, theirs ? t("pad.which_version") : table.named(problem?.detail ?? "")),
    h(
      "div",
      { class: "columns" },
      theirs &&
        version(
          t("pad.on_server"),
          factsOf(table, theirs.entered.tricks || theirs.entered.piles ? theirs : theirs.entered),
          button(t("pad.keep_theirs"), drop),
        ),
      version(
        t("pad.on_this_phone"),
        factsOf(table, round),
        theirs ? button(t("pad.use_mine"), replace) : button(t("pad.discard"), drop),
        problem?.status === 422
          ? button(t("pad.correct"), edit, { kind: "primary" })
          : !theirs && button(t("app.retry"), retry),
      ),
    ),
    canAppend && button(t("pad.append", { number: match.next_round }), append),
  );
}
