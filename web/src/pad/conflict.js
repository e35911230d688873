// A waiting write that the server refused. Nothing is dropped or overwritten without asking.

import { roundForm } from "../round/form.js";
import { factsOf } from "../round/summary.js";
import { button } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { standingOf } from "./slate.js";

/** @import { Choice, Conflict } from "../../../client/src/conflict.js" */
/** @import { OpenMatch } from "../games/open-match.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * @param {OpenMatch} open
 * @param {Conflict} asked
 */
export function conflict(open, { about, write, problem, mine, theirs, choices }) {
  const { match, table } = open;
  const number = Number(write.number);

  /** @param {Choice} choice */
  async function choose(choice) {
    if (choice === "correct") return edit();
    const text = t(about === "match" ? "pad.discard_match_text" : "pad.discard_text");
    const action = t("pad.discard");
    if (choice === "discard" && !(await confirmed({ title: action, text, action }))) return;
    // The match goes on under another id, and this page would show that its own is gone.
    if (choice === "keep_apart") open.close();
    const id = await open.resolve(choice);
    if (id !== match.id) navigate(`/matches/${id}`, { replace: true });
  }
  const edit = () =>
    dialog(t("pad.correct_round", { number }), (close) =>
      roundForm({
        table,
        draft: { ...mine.round, ...{ reason: undefined } },
        submit: t("pad.save"),
        onSave: (round) => open.resolve("correct", round).then(close),
      }),
    );
  /** @type {Record<Choice, string>} */
  const labels = {
    append: about === "step" ? t("pad.add_step") : t("pad.append", { number: match.next_round }),
    correct: t("pad.correct"),
    discard: t("pad.discard"),
    insist: t("app.change_closed"),
    keep_apart: t("pad.keep_apart"),
    keep_theirs: t("pad.keep_theirs"),
    retry: t("app.retry"),
    use_mine: t("pad.use_mine"),
  };
  /** @param {Choice[]} offered */
  const buttons = (...offered) =>
    offered
      .filter((choice) => choices.includes(choice))
      .map((choice) =>
        button(labels[choice], () => choose(choice), {
          kind: ["correct", "keep_apart"].includes(choice) ? "primary" : "",
        }),
      );
  const own = buttons("use_mine", "discard", "correct", "retry", "insist");

  if (about !== "round") {
    const title =
      about === "match"
        ? t("pad.match_refused")
        : write.number || write.action === "rename_players"
          ? t("pad.entry_refused")
          : t("pad.result_refused");
    return question(
      title,
      problem.detail,
      h("p", {}, h("b", {}, summaryOf(open, write))),
      buttons("keep_apart", "append"),
      h("div", { class: "form-end" }, own),
    );
  }
  const mark = () => badge("info", t("pad.struck"));
  return question(
    theirs ? t("pad.two_versions", { number }) : t("pad.refused", { number }),
    theirs ? t("pad.which_version") : problem.detail,
    h(
      "div",
      { class: "columns" },
      theirs &&
        version(
          t("pad.on_server"),
          [
            theirs.struck && mark(),
            factsOf(table, theirs.entered.tricks || theirs.entered.piles ? theirs : theirs.entered),
          ],
          buttons("keep_theirs"),
        ),
      version(
        t("pad.on_this_phone"),
        [mine.struck && mark(), mine.round && factsOf(table, mine.round)],
        own,
      ),
    ),
    buttons("append"),
  );
}

/** @type {(open: OpenMatch, write: Conflict["write"]) => Child} */
function summaryOf({ table }, { action, number, body }) {
  if (action === "enter_totals") return standingOf(table, body);
  if (action === "rename_players") return body.join(", ");
  if (action === "resume_match") return t("pad.resume");
  if (action === "abandon_match") return t("pad.abandon");
  return (
    number && [t("pad.round", { number }), table.names[body?.seat]].filter(Boolean).join(" · ")
  );
}

/** @type {(title: string, text: string | undefined, ...rest: Child[]) => Node} */
const question = (title, text, ...rest) =>
  h(
    "section",
    { class: "panel conflict" },
    h("h2", { tabindex: -1 }, title),
    h("p", {}, text),
    rest,
  );

/** @type {(title: string, facts: Child, actions: Child) => Node} */
const version = (title, facts, actions) =>
  h(
    "div",
    { class: "version" },
    h("h3", {}, title),
    h("div", {}, facts),
    h("div", { class: "stack" }, actions),
  );
